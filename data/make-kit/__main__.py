"""Builds the kit from its text source: python3 data/make-kit [--check]."""

import argparse
import sys
from pathlib import Path

import pixels
import sounds
import tilesets
from source import SourceError

DATA = Path(__file__).resolve().parent.parent
TILESETS = ("kit", "large", "iso")


def build(source: Path) -> dict[str, bytes]:
    """Every file of the kit, by its path in the kit's folder."""
    palette = pixels.read_palette(source / "palette.txt")
    files: dict[str, bytes] = {}
    for name in TILESETS:
        tileset = tilesets.read(source / name)
        files[f"{name}.tsx"] = tileset.tsx()
        files[f"{name}.png"] = pixels.png(tileset.sheet(), palette)
    for name, sound in sounds.read(source / "sounds").items():
        files[f"sounds/{name}.wav"] = sound.wav()
    return files


def is_current(path: Path, content: bytes) -> bool:
    if not path.exists():
        return False
    if path.suffix == ".png":  # Builds of zlib differ in the bytes that they write.
        return pixels.png_content(path.read_bytes()) == pixels.png_content(content)
    return path.read_bytes() == content


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only name the stale files")
    parser.add_argument("--source", type=Path, default=DATA / "kit-source")
    parser.add_argument("--out", type=Path, default=DATA / "tilestep-kit-1")
    options = parser.parse_args()
    try:
        files = build(options.source)
    except SourceError as error:
        print(error, file=sys.stderr)
        return 1
    stale = [name for name in files if not is_current(options.out / name, files[name])]
    for name in stale:
        path = options.out / name
        if options.check:
            print(f"{path}: differs from its source", file=sys.stderr)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name])
    return 1 if options.check and stale else 0


sys.exit(main())
