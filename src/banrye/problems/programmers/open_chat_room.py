"""오픈채팅방: find each user's last nickname, and only then write the messages."""

from banrye.author import *

WORD, NICKNAME = Str("a-zA-Z0-9", 1, 10), Str("A-Za-z0-9", 1, 10)
LINE = Either(
    Joined("Enter {user} {nickname}", user=WORD, nickname=NICKNAME),
    Joined("Leave {user}", user=WORD),
    Joined("Change {user} {nickname}", user=WORD, nickname=NICKNAME),
)
MESSAGES = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
Lines = list[list[str]]


@programmers(42888, Text(ko="오픈채팅방", en="Open Chat Room"), level=2, checked_against=23, room=3000)
@example(
    ["Enter uid1234 Muzi", "Enter uid4567 Prodo", "Leave uid1234", "Enter uid1234 Prodo", "Change uid4567 Ryan"],
    answer=["Prodo님이 들어왔습니다.", "Ryan님이 들어왔습니다.", "Prodo님이 나갔습니다.", "Prodo님이 들어왔습니다."],
)
@rule("messages")
def solution(record: Annotated[list[str], List(LINE, 1, 100_000)]) -> list[str]:
    """Enter와 Leave마다 메시지가 하나 남고, 지난 메시지에도 그 유저의 마지막 닉네임이 보입니다.
    Each Enter and Leave makes one message, and even the old ones show that user's last nickname."""
    lines = [line.split() for line in record]
    nicknames = last_nicknames(lines)
    for user, nickname in nicknames.items():
        tell(user, nickname, ko="유저 {}의 마지막 닉네임: {}", en="The last nickname of user {} is {}.")
    return [nicknames[line[1]] + MESSAGES[line[0]] for line in lines if line[0] in MESSAGES]


@rule("nickname")
def last_nicknames(lines: Lines) -> dict[str, str]:
    """닉네임은 Change로도, 다시 Enter할 때도 바뀝니다. 유저는 아이디로만 구별하며, 대소문자도 가립니다.
    A nickname changes by Change, and by entering again. Users are told apart by id alone, in which case matters."""
    return {line[1]: line[2] for line in lines if line[0] != "Leave"}


@mistake(last_nicknames)
def entering_again_keeps_name(lines: Lines) -> dict[str, str]:
    """나갔다가 다른 닉네임으로 다시 들어와도 닉네임을 바꾸지 않습니다.
    A user who comes back under another nickname keeps the old one."""
    return last_nicknames(lines[::-1]) | last_nicknames([line for line in lines if line[0] == "Change"])


@mistake(last_nicknames)
def change_beats_later_enter(lines: Lines) -> dict[str, str]:
    """Enter를 모두 처리한 뒤에 Change를 처리해서, 나중의 Enter가 앞선 Change에 덮입니다.
    Every Change is applied after every Enter, so an earlier Change overrides a later Enter."""
    return last_nicknames(sorted(lines, key=lambda line: line[0] == "Change"))


@mistake(last_nicknames, languages=("java",))
def leaving_erases_name(lines: Lines) -> dict[str, str]:
    """유저가 나가면 닉네임을 지워서, 돌아오지 않은 유저의 메시지에 null이 나옵니다.
    A nickname is deleted when its user leaves, so the messages of one who never returns show null."""
    gone = {user for user, action in {line[1]: line[0] for line in lines}.items() if action == "Leave"}
    return last_nicknames(lines) | dict.fromkeys(gone, "null")


@mistake("messages")
def old_messages_stay(record: list[str]) -> list[str]:
    """메시지를 그때의 닉네임으로 만들고, 닉네임이 바뀌어도 고치지 않습니다.
    A message keeps the nickname of its own time, whatever changes later."""
    nicknames, shown = dict[str, str](), []
    for action, user, *nickname in map(str.split, record):
        nicknames[user] = nickname[0] if nickname else nicknames[user]
        shown += [nicknames[user] + MESSAGES[action]] if action in MESSAGES else []
    return shown


@mistake("messages")
def rewrites_on_every_change(record: list[str], answer: list[str]) -> list[str]:
    """닉네임이 바뀔 때마다 지난 메시지를 모두 훑습니다. 기록이 10만 줄이라서 마지막에 한 번만 만들어야 합니다.
    All the past messages are scanned at each change of name. With 100,000 lines, write them once at the end."""
    if len(record) * len(answer) > 2 * 10**8:
        raise Hang
    return answer


LEFT_FOR_GOOD = situation(
    "nickname",
    lambda record: "Leave" in {line[1]: line[0] for line in map(str.split, record)}.values(),
    ko="나간 뒤 돌아오지 않는 유저가 있을 때",
    en="a user leaves and never returns",
)


@limit
def actions_are_possible(record: list[str]) -> bool:
    """방 밖의 유저만 Enter를, 방 안의 유저만 Leave와 Change를 할 수 있습니다.
    Only a user outside the room can Enter, and only one inside can Leave or Change."""
    last: dict[str, str] = {}
    for line in map(str.split, record):
        if (line[0] == "Enter") != (last.get(line[1], "Leave") == "Leave"):
            return False
        last[line[1]] = line[0]
    return True


@generator
def chat(draw: Draw) -> tuple[list[str]]:
    count = draw.length(1, 100_000)
    users, nicknames = ([draw.value(shape) for _ in range(1 + count // 2)] for shape in (WORD, NICKNAME))
    last: dict[str, str] = {}
    record = []
    for user, nickname in zip(draw.rng.choices(users, k=count), draw.rng.choices(nicknames + users[:1], k=count)):
        last[user] = "Enter" if last.get(user, "Leave") == "Leave" else draw.rng.choice(("Leave", "Change"))
        record.append(f"Leave {user}" if last[user] == "Leave" else f"{last[user]} {user} {nickname}")
    return (record,)


@worst(100_000)
def all_renamed(n: int) -> tuple[list[str]]:
    """모두 들어왔다가, 닉네임을 바꾸고, 나갔다가, 다시 들어오는 기록 {n:,}줄
    {n:,} lines in which everybody enters, changes name, leaves and comes back"""
    rounds = "Enter uid{0} A{0}", "Change uid{0} B{0}", "Leave uid{0}", "Enter uid{0} C{0}"
    return ([line.format(user) for line in rounds for user in range(n // len(rounds))],)
