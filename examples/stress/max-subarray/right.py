input()
numbers = list(map(int, input().split()))
best = ending_here = numbers[0]
for number in numbers[1:]:
    ending_here = max(ending_here + number, number)
    best = max(best, ending_here)
print(best)
