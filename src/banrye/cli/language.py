"""Which language this run speaks. Help texts need it before Typer has parsed anything."""

import os
import sys

from banrye.core.text import Lang, Text


def system_language() -> Lang:
    for variable in ("BANRYE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return "ko" if value.lower().startswith("ko") else "en"
    if sys.platform == "win32":
        import ctypes

        korean = 0x12
        return "ko" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == korean else "en"
    return "en"


def chosen_language(arguments: list[str]) -> Lang:
    for argument, following in zip(arguments, [*arguments[1:], ""]):
        if argument == "--lang=ko" or (argument, following) == ("--lang", "ko"):
            return "ko"
        if argument == "--lang=en" or (argument, following) == ("--lang", "en"):
            return "en"
    return system_language()


LANG = chosen_language(sys.argv[1:])


def say(text: Text) -> str:
    return text.say(LANG)
