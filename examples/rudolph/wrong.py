"""루돌프의 반란, with one bug. It passes the official example."""

N, M, P, C, D = map(int, input().split())
rudolph = tuple(map(int, input().split()))
board = [[0] * (N + 1) for _ in range(N + 1)]
pos = [None] * (P + 1)
for _ in range(P):
    number, r, c = map(int, input().split())
    pos[number] = (r, c)
    board[r][c] = number
score = [0] * (P + 1)
wakes = [0] * (P + 1)


def inside(r, c):
    return 1 <= r <= N and 1 <= c <= N


def distance(r, c):
    return (r - rudolph[0]) ** 2 + (c - rudolph[1]) ** 2


def land(santa, r, c, dr, dc):
    if not inside(r, c):
        pos[santa] = None
        return
    if board[r][c]:
        land(board[r][c], r + dr, c + dc, dr, dc)
    board[r][c] = santa
    pos[santa] = (r, c)


def collide(santa, dr, dc, power, turn):
    score[santa] += power
    wakes[santa] = turn + 2
    r, c = pos[santa]
    board[r][c] = 0
    land(santa, rudolph[0] + dr * power, rudolph[1] + dc * power, dr, dc)


def walk(santa, turn):
    r, c = pos[santa]
    best, way = 10**9, None
    for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
        if inside(r + dr, c + dc) and not board[r + dr][c + dc] and distance(r + dr, c + dc) < best:
            best, way = distance(r + dr, c + dc), (dr, dc)
    if way is None:
        return
    if best == 0:
        collide(santa, -way[0], -way[1], D, turn)
    else:
        board[r][c] = 0
        land(santa, r + way[0], c + way[1], 0, 0)


for turn in range(1, M + 1):
    left = [cell for cell in pos if cell]
    if not left:
        break
    tr, tc = min(left, key=lambda cell: (distance(*cell), -cell[0], -cell[1]))
    dr = (tr > rudolph[0]) - (tr < rudolph[0])
    dc = (tc > rudolph[1]) - (tc < rudolph[1])
    rudolph = (rudolph[0] + dr, rudolph[1] + dc)
    if board[rudolph[0]][rudolph[1]]:
        collide(board[rudolph[0]][rudolph[1]], dr, dc, C, turn)
    for santa in range(1, P + 1):
        if pos[santa] and wakes[santa] <= turn:
            walk(santa, turn)
    for santa in range(1, P + 1):
        if pos[santa]:
            score[santa] += 1

print(*score[1:])
