"""The syntax that all of the kit's source shares: a line of words, then an indented body."""

import shlex
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path


class SourceError(Exception):
    """A mistake in the source, with its file and line."""


@dataclass
class Entry:
    """`keyword word... name=value...`, and the words of each indented line below it."""

    place: str
    keyword: str
    words: list[str]
    settings: dict[str, str]
    body: list[list[str]] = field(default_factory=list)


def read_entries(path: Path) -> list[Entry]:
    entries: list[Entry] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        if line.startswith(" ") and entries:
            entries[-1].body.append(line.split())
            continue
        keyword, *rest = shlex.split(line)
        words = [word for word in rest if "=" not in word]
        settings = dict(word.split("=", 1) for word in rest if "=" in word)
        entries.append(Entry(f"{path}:{number}", keyword, words, settings))
    return entries


def run(folder: Path, handlers: Mapping[str, Callable[[Entry], None]]) -> None:
    """Hands each entry of the folder's files, in order of name, to the handler of its keyword."""
    for path in sorted(folder.glob("*.txt")):
        for entry in read_entries(path):
            try:
                handlers[entry.keyword](entry)
            except KeyError as error:
                raise SourceError(f"{entry.place}: {error} is unknown or missing") from error
            except (ValueError, IndexError, TypeError) as error:
                raise SourceError(f"{entry.place}: {error}") from error
