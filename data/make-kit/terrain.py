"""The 47 tiles of a terrain, each put together from four quarters of one template.

A template is two tiles wide and three high. Its first row holds a lone cell and a cell with four
inner corners; below them lies a patch of two by two cells.
"""

from itertools import product

from pixels import Picture, crop, join

# Whether the terrain goes on, clockwise from the top as in Tiled: odd places are corners.
WangId = tuple[int, ...]


def wang_ids() -> list[WangId]:
    """The cases in which every corner has both its edges; the lone cell is first."""
    return [
        wang_id
        for wang_id in product((0, 1), repeat=8)
        if all(wang_id[i] <= min(wang_id[i - 1], wang_id[(i + 1) % 8]) for i in (1, 3, 5, 7))
    ]


def quarter(template: Picture, wang_id: WangId, right: int, low: int) -> Picture:
    half = len(template[0]) // 4
    beside = wang_id[2 if right else 6]
    beyond = wang_id[4 if low else 0]
    corner = wang_id[((7, 1), (5, 3))[low][right]]
    if not beside and not beyond:
        x, y = right, low
    elif beside and beyond and not corner:
        x, y = 2 + right, low
    else:
        x = 2 - right if beside else 3 * right
        y = 4 - low if beyond else 2 + 3 * low
    return crop(template, x * half, y * half, half)


def tile(template: Picture, wang_id: WangId) -> Picture:
    return join([quarter(template, wang_id, right, low) for low in (0, 1) for right in (0, 1)], 2)
