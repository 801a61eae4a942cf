"""Reads a folder of pictures and tiles, and writes it as Tiled writes a tileset."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pixels
import source
import terrain
from pixels import Picture
from source import Entry

# Short names in the source for the properties that most tiles have.
ALIASES = {name: f"palette.{name}" for name in ("label", "group", "mode", "layer", "joins")}


def add_properties(tile: Element, settings: dict[str, str]) -> None:
    if not settings:
        return
    properties = SubElement(tile, "properties")
    for name, value in sorted((ALIASES.get(key, key), text) for key, text in settings.items()):
        kind = {"type": "int"} if value.isdigit() else {}
        SubElement(properties, "property", {"name": name, **kind, "value": value})


def add_shape(tile: Element, points: str) -> None:
    group = SubElement(tile, "objectgroup", draworder="index", id="2")
    SubElement(SubElement(group, "object", id="1", x="0", y="0"), "polygon", points=points)


@dataclass
class Tileset:
    name: str
    side: int = 16
    columns: int = 16
    isometric: bool = False
    defaults: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, Picture] = field(default_factory=dict)
    cells: dict[int, Picture] = field(default_factory=dict)
    tiles: dict[int, Element] = field(default_factory=dict)
    wang_sets: list[Element] = field(default_factory=list)

    def read_grid(self, entry: Entry) -> None:
        """`grid SIDE COLUMNS [isometric]`."""
        self.side, self.columns = int(entry.words[0]), int(entry.words[1])
        self.isometric = "isometric" in entry.words

    def read_pictures(self, entry: Entry) -> None:
        """`picture NAME...`, over as many grids side by side."""
        for name, rows in zip(entry.words, zip(*entry.body, strict=True), strict=True):
            if len({len(row) for row in rows}) != 1:
                raise ValueError(f"the rows of {name} differ in length")
            self.pictures[name] = list(rows)

    def read_palette(self, entry: Entry) -> None:
        """`palette name=value...`: settings for the labelled tiles that follow."""
        self.defaults = entry.settings

    def read_tile(self, entry: Entry) -> None:
        """`tile ID PICTURE[:MILLISECONDS]... name=value...`; new frames take the next ids."""
        first = int(entry.words[0])
        frames = [word.partition(":") for word in entry.words[1:]]
        looks = list(dict.fromkeys(look for look, _, _ in frames))
        for offset, look in enumerate(looks):
            self.place(first + offset, pixels.evaluate(look, self.pictures))
        tile = self.describe(first, entry.settings)
        if len(frames) > 1:
            animation = SubElement(tile, "animation")
            for look, _, time in frames:
                tile_id = first + looks.index(look)
                SubElement(animation, "frame", tileid=str(tile_id), duration=str(int(time)))

    def read_terrain(self, entry: Entry) -> None:
        """`terrain ID TEMPLATE COLOUR name=value...`: 47 tiles and their Wang set."""
        first, template, colour = entry.words
        name = entry.settings["label"]
        shared = {key: value for key, value in entry.settings.items() if key == "type"}
        wang_set = Element("wangset", name=name, type="mixed", tile=first)
        SubElement(wang_set, "wangcolor", name=name, color=colour, tile=first, probability="1")
        for tile_id, wang_id in enumerate(terrain.wang_ids(), int(first)):
            self.place(tile_id, terrain.tile(pixels.evaluate(template, self.pictures), wang_id))
            if any(wang_id):
                self.describe(tile_id, shared)
                marks = ",".join(map(str, wang_id))
                SubElement(wang_set, "wangtile", tileid=str(tile_id), wangid=marks)
        self.describe(int(first), entry.settings | {"palette.terrain": name})
        self.wang_sets.append(wang_set)

    def place(self, tile_id: int, picture: Picture) -> None:
        if tile_id in self.cells:
            raise ValueError(f"the id {tile_id} is taken")
        if (len(picture), len(picture[0])) != (self.side, self.side):
            raise ValueError(f"a tile must be {self.side} by {self.side} pixels")
        self.cells[tile_id] = picture

    def describe(self, tile_id: int, settings: dict[str, str]) -> Element:
        settings = (self.defaults if "label" in settings else {}) | settings
        tile = self.tiles[tile_id] = Element("tile", id=str(tile_id))
        if "type" in settings:
            tile.set("type", settings.pop("type"))
        shape = settings.pop("shape", None)
        add_properties(tile, settings)
        if shape:
            add_shape(tile, shape)
        return tile

    @property
    def rows(self) -> int:
        return max(self.cells) // self.columns + 1

    def sheet(self) -> Picture:
        blank = [pixels.CLEAR * self.side] * self.side
        cells = [self.cells.get(tile_id, blank) for tile_id in range(self.rows * self.columns)]
        return pixels.join(cells, self.columns)

    def tsx(self) -> bytes:
        side = str(self.side)
        root = Element("tileset", version="1.8", tiledversion="1.8.2", name=self.name)
        root.attrib |= {"tilewidth": side, "tileheight": side}
        root.attrib |= {"tilecount": str(self.rows * self.columns), "columns": str(self.columns)}
        if self.isometric:
            SubElement(
                root, "grid", orientation="isometric", width=side, height=str(self.side // 2)
            )
        width, height = str(self.columns * self.side), str(self.rows * self.side)
        SubElement(root, "image", source=f"{self.name}.png", width=width, height=height)
        root.extend(t for _, t in sorted(self.tiles.items()) if len(t) or "type" in t.attrib)
        if self.wang_sets:
            SubElement(root, "wangsets").extend(self.wang_sets)
        ElementTree.indent(root, " ")
        text = ElementTree.tostring(root, "unicode").replace(" />", "/>")
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def read(folder: Path) -> Tileset:
    tileset = Tileset(folder.name)
    handlers = {
        "grid": tileset.read_grid,
        "picture": tileset.read_pictures,
        "palette": tileset.read_palette,
        "tile": tileset.read_tile,
        "terrain": tileset.read_terrain,
    }
    source.run(folder, handlers)
    return tileset
