"""A plain solver that shares no code with the reference: the santa list is scanned for each move."""


def solve(text):
    numbers = iter(map(int, text.split()))
    n, m, p, c, d, rr, rc = (next(numbers) for _ in range(7))
    santas = sorted([next(numbers), next(numbers), next(numbers)] for _ in range(p))
    score, stunned, alive = [0] * (p + 1), [0] * (p + 1), [True] * (p + 1)

    def santa_at(row, column, other_than):
        for santa in santas:
            if alive[santa[0]] and santa is not other_than and santa[1] == row and santa[2] == column:
                return santa
        return None

    def throw(santa, dr, dc, far):
        santa[1] += dr * far
        santa[2] += dc * far
        if not (1 <= santa[1] <= n and 1 <= santa[2] <= n):
            alive[santa[0]] = False
        elif under := santa_at(santa[1], santa[2], santa):
            throw(under, dr, dc, 1)

    def collide(santa, dr, dc, power):
        score[santa[0]] += power
        stunned[santa[0]] = 2
        throw(santa, dr, dc, power)

    for _ in range(m):
        left = [santa for santa in santas if alive[santa[0]]]
        if not left:
            break
        _, tr, tc = min(left, key=lambda s: ((s[1] - rr) ** 2 + (s[2] - rc) ** 2, -s[1], -s[2]))
        steps = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
        dr, dc = min(steps, key=lambda s: (rr + s[0] - tr) ** 2 + (rc + s[1] - tc) ** 2)
        rr, rc = rr + dr, rc + dc
        if santa := santa_at(rr, rc, None):
            collide(santa, dr, dc, c)

        for santa in santas:
            if not alive[santa[0]] or stunned[santa[0]]:
                continue
            best, chosen = (santa[1] - rr) ** 2 + (santa[2] - rc) ** 2, None
            for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
                row, column = santa[1] + dr, santa[2] + dc
                if 1 <= row <= n and 1 <= column <= n and not santa_at(row, column, santa):
                    gap = (row - rr) ** 2 + (column - rc) ** 2
                    if gap < best:
                        best, chosen = gap, (dr, dc)
            if chosen:
                santa[1] += chosen[0]
                santa[2] += chosen[1]
                if best == 0:
                    collide(santa, -chosen[0], -chosen[1], d)

        for number in range(1, p + 1):
            score[number] += alive[number]
            stunned[number] = max(stunned[number] - 1, 0)
    return " ".join(map(str, score[1:]))
