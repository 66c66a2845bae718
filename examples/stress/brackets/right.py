def balanced(text):
    awaited = []
    for letter in text:
        if letter in "([":
            awaited.append(")" if letter == "(" else "]")
        elif not awaited or awaited.pop() != letter:
            return False
    return not awaited


for _ in range(int(input())):
    print("YES" if balanced(input()) else "NO")
