"""Words for the user, in both languages."""

from typing import Literal, NamedTuple

Lang = Literal["ko", "en"]


class Text(NamedTuple):
    """One message in Korean and in English. There is no fallback: both are always given."""

    ko: str
    en: str

    def say(self, lang: Lang) -> str:
        return self.ko if lang == "ko" else self.en

    def __and__(self, other: "Text") -> "Text":
        """This sentence, and then another."""
        return joined(" ", self, other)

    def format(self, *values: object, **named: object) -> "Text":
        """Fill in the `{}`s. A value that is itself a `Text` stands in each language as that language has it."""

        def fill(lang: Lang) -> str:
            def said(value: object) -> object:
                return value.say(lang) if isinstance(value, Text) else value

            return self.say(lang).format(*map(said, values), **{name: said(value) for name, value in named.items()})

        return Text(fill("ko"), fill("en"))


def same(words: str) -> Text:
    """A name, number or formula that reads alike in both languages."""
    return Text(words, words)


def joined(separator: str, *parts: Text) -> Text:
    return Text(separator.join(part.ko for part in parts), separator.join(part.en for part in parts))


def count(number: int, noun: str, plural: str | None = None) -> str:
    """An English count: "1 santa", "2 santas"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
