def balanced(text):
    # The bug: each kind is counted by itself, so pairs may cross.
    depth = {"(": 0, "[": 0}
    for letter in text:
        if letter in "([":
            depth[letter] += 1
        else:
            depth["(" if letter == ")" else "["] -= 1
        if min(depth.values()) < 0:
            return False
    return not any(depth.values())


for _ in range(int(input())):
    print("YES" if balanced(input()) else "NO")
