input()
numbers = list(map(int, input().split()))
best = ending_here = numbers[0]
for number in numbers[1:]:
    # The bug: a negative number ends the run, though what follows may make up for it.
    ending_here = ending_here + number if ending_here > 0 and number >= 0 else number
    best = max(best, ending_here)
print(best)
