"""Pictures as rows of palette letters, the ways to vary them, and their PNG form."""

import struct
import zlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from source import SourceError, read_entries

Picture = list[str]
CLEAR = "."
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def read_palette(path: Path) -> dict[str, bytes]:
    """Each letter's red, green, blue and alpha."""
    entries = read_entries(path)
    return {entry.keyword: bytes.fromhex(entry.words[0].ljust(8, "f")) for entry in entries}


def flip(picture: Picture) -> Picture:
    return [row[::-1] for row in picture]


def turn(picture: Picture) -> Picture:
    """A quarter turn clockwise."""
    return ["".join(column) for column in zip(*reversed(picture))]


def swap(picture: Picture, old: str, new: str) -> Picture:
    return [row.translate(str.maketrans(old, new)) for row in picture]


def lift(picture: Picture, rows: str) -> Picture:
    return picture[int(rows) :] + picture[: int(rows)]


FILTERS: dict[str, Callable[..., Picture]] = {
    "flip": flip,
    "turn": turn,
    "swap": swap,
    "lift": lift,
}


def evaluate(expression: str, pictures: Mapping[str, Picture]) -> Picture:
    """`name|filter|filter,argument,argument`."""
    name, *filters = expression.split("|")
    picture = pictures[name]
    for call in filters:
        function, *arguments = call.split(",")
        picture = FILTERS[function](picture, *arguments)
    return picture


def crop(picture: Picture, x: int, y: int, side: int) -> Picture:
    return [row[x : x + side] for row in picture[y : y + side]]


def join(pictures: Sequence[Picture], columns: int) -> Picture:
    """Lays pictures of one size out in rows."""
    return [
        "".join(parts)
        for first in range(0, len(pictures), columns)
        for parts in zip(*pictures[first : first + columns])
    ]


def png(picture: Picture, palette: Mapping[str, bytes]) -> bytes:
    if unknown := set("".join(picture)) - set(palette):
        raise SourceError(f"the palette has no colour {' or '.join(sorted(unknown))}")
    rows = b"".join(b"\0" + b"".join(palette[letter] for letter in row) for row in picture)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", len(picture[0]), len(picture), 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(rows, 9),
        b"IEND",
    )
    return PNG_SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def png_content(data: bytes) -> bytes:
    """The header and the unpacked rows of a file that png() wrote."""
    header, _, rest = data.partition(b"IDAT")
    return header[:-4] + zlib.decompressobj().decompress(rest)
