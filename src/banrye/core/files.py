"""Reading files as people really save them, and writing without overwriting theirs."""

import codecs
import itertools
import sys
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.text import Text

MAX_BYTES = 16 * 1024 * 1024  # the largest valid case, a full-size puzzle, is under 5 MiB


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or CP949 bytes, with no BOM and with `\\n` line ends."""
    text = data.decode(_encoding(data), errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # UTF-16 with no BOM: code and numbers are mostly ASCII, so every other byte is 0.
    if data[1::2].count(0) > len(data) / 4:
        return "utf-16-le"
    if data[::2].count(0) > len(data) / 4:
        return "utf-16-be"
    for encoding in ("utf-8", "cp949"):
        try:
            data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return encoding
    return "utf-8"


def read_text(path: Path) -> str:
    """The text of a file, or of stdin for the path `-`."""
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise BanryeError(Text(ko=f"파일이 없습니다: {path}", en=f"No such file: {path}")) from None
    except OSError as error:
        why = error.strerror
        raise BanryeError(Text(ko=f"읽을 수 없습니다: {path} ({why})", en=f"Cannot read {path} ({why})")) from None
    if len(data) > MAX_BYTES:
        limit = MAX_BYTES >> 20
        raise BanryeError(Text(ko=f"{path}: 너무 큽니다 (최대 {limit} MiB)", en=f"{path}: larger than {limit} MiB"))
    return decode(data)


def save_new(path: Path, text: str) -> Path:
    """Write to `path`, or to `name-2.ext`, `name-3.ext`... if it is taken. A file with this very text is reused."""
    data = text.encode()
    stem, suffix = path.stem, path.suffix
    numbered = (path.with_name(f"{stem}-{number}{suffix}") for number in itertools.count(2))
    while True:
        try:
            if not path.exists() and not path.is_symlink():
                with path.open("xb") as file:
                    file.write(data)
                return path
            if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
                return path
        except FileExistsError:
            pass  # another process took the name just now
        except OSError as error:
            why = error.strerror
            raise BanryeError(
                Text(ko=f"저장할 수 없습니다: {path} ({why})", en=f"Cannot write {path} ({why})")
            ) from None
        path = next(numbered)
