"""Reads a pack's pages as pack-format.md and pack-pixels.md describe them.

It shares no code with the runtime. Method 3 is decoded by the program that the manual prints.
"""

import ctypes
import re
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

MANUAL = Path(__file__).resolve().parents[2] / "docs/programmers/pack-pixels.md"
METHODS = ("colours", "indices", "runs", "modelled")
BLOCK_PIXELS = 1 << 20

Colour = tuple[int, ...]
Tiles = list[tuple[int, int]]
Unzip = Callable[[bytes], bytes]
CLEAR: Colour = (0, 0, 0, 0)


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def printed_decoder() -> Callable[[bytes, Tiles], list[Colour]]:
    [program] = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    names: dict[str, Any] = {}
    exec(compile(program, MANUAL.name, "exec"), names)
    decoder: Callable[[bytes, Tiles], list[Colour]] = names["decode_modelled"]
    return decoder


def unzip_with(library: str) -> Unzip:
    zstd = ctypes.CDLL(library)
    zstd.ZSTD_getFrameContentSize.restype = ctypes.c_uint64
    zstd.ZSTD_decompress.restype = ctypes.c_size_t

    def unzip(frame: bytes) -> bytes:
        length = ctypes.c_size_t(len(frame))
        size = zstd.ZSTD_getFrameContentSize(frame, length)
        plain = ctypes.create_string_buffer(size)
        if zstd.ZSTD_decompress(plain, ctypes.c_size_t(size), frame, length) != size:
            raise ValueError("not a zstd frame")
        return plain.raw

    return unzip


@dataclass
class Reader:
    data: bytes
    unzip: Unzip
    at: int = 0

    def take(self, count: int) -> bytes:
        self.at += count
        if self.at > len(self.data):
            raise ValueError("the data ends early")
        return self.data[self.at - count:self.at]

    def number(self) -> int:
        [byte] = self.take(1)
        return byte if byte < 128 else byte - 128 + 128 * self.number()

    def stream(self) -> bytes:
        size, zipped = divmod(self.number(), 2)
        return self.unzip(b"\x28\xb5\x2f\xfd" + self.take(size)) if zipped else self.take(size)

    def change(self) -> int:
        folded = self.number()
        return (folded >> 1) ^ -(folded & 1)

    def table(self, columns: int, named: bool = False) -> list[tuple[int, ...]]:
        """The rows of a table of ints. A first column of names is skipped."""
        rows = self.number()
        forms = self.number() if 0 < rows < 256 else -1
        values = []
        for column in range(columns):
            form = forms >> 2 * column & 3
            stored = (0, 1, 1, rows)[form]
            if named and column == 0:
                for _ in range(stored):
                    self.take(self.number())
                continue
            read = list(accumulate(self.change() for _ in range(stored))) or [0]
            values.append(read if form == 3 else [read[0] + row * (form == 2)
                                                  for row in range(rows)])
        return list(zip(*values))[:rows]


def neighbours(tiles: Tiles, cells: list[int]) -> Iterator[tuple[int, int, int, int]]:
    """W, N, NW and NE of each cell. The caller appends that cell before it asks for the next."""
    for width, height in tiles:
        for y in range(height):
            for x in range(width):
                yield (cells[-1] if x else 0, cells[-width] if y else 0,
                       cells[-width - 1] if x and y else 0,
                       cells[1 - width] if y and x + 1 < width else 0)


def decode_colours(filters: int, data: bytes, tiles: Tiles) -> list[Colour]:
    count = len(data) // 4
    planes = [list(data[n * count:(n + 1) * count] if filters & 1 else data[n::4])
              for n in range(4)]
    if filters & 2:
        for n in (0, 2):
            planes[n] = [(own + green) % 256 for own, green in zip(planes[n], planes[1])]
    if filters & 4:
        for n, changes in enumerate(planes):
            planes[n] = []
            for change, (west, north, corner, _) in zip(changes, neighbours(tiles, planes[n])):
                guess = sorted((west, north, west + north - corner))[1]
                planes[n].append((change + guess) % 256)
    return list(zip(*planes))


def decode_runs(tokens: bytes, symbols: list[int], tiles: Tiles) -> list[int]:
    steps: list[str] = []
    for token in tokens:
        steps += ["first"] * (token // 2)
        if token < 255:
            steps.append("second" if token % 2 else "symbol")
    step, symbol = iter(steps), iter(symbols)
    cells: list[int] = []
    for west, north, corner, north_east in neighbours(tiles, cells):
        first = west if north == corner else north
        second = west if west != first else north if north != west else north_east
        kind = next(step, "first")
        cells.append(first if kind == "first" else second if kind == "second" else next(symbol))
    return cells


@dataclass
class Block:
    cutouts: list[Rect]
    method: str
    transposed: bool
    mirrors: int | None = None
    row_length: int = 0
    indents: list[int] = field(default_factory=list)
    filters: int = 0
    colours: int = 0
    colour_data: bytes = b""
    symbols: list[int] = field(default_factory=list)
    # The tokens of method 2, or the coded bits of method 3.
    data: bytes = b""

    def arrangement(self) -> str:
        used = {"transposed": self.transposed, "mirrors": self.mirrors is not None,
                "aligned": bool(self.indents)}
        return " ".join(name for name in used if used[name]) or "plain"

    def tiles(self) -> Tiles:
        sizes = [(h, w) if self.transposed else (w, h) for _, _, w, h in self.cutouts]
        return [(self.row_length or width, height) for width, height in sizes]

    def cells(self) -> list[Colour]:
        if self.method == "modelled":
            return printed_decoder()(self.data, self.tiles())
        if self.method == "colours":
            return decode_colours(self.filters, self.colour_data, self.tiles())
        palette = [CLEAR, *decode_colours(self.filters, self.colour_data, [(self.colours - 1, 1)])]
        mark = 255 if self.colours == 256 else self.colours
        unused = iter(range(1, self.colours))
        indices = [next(unused, mark) if symbol == mark else symbol for symbol in self.symbols]
        if self.method == "runs":
            indices = decode_runs(self.data, indices, self.tiles())
        return [palette[index] for index in indices]

    def paint(self, rows: list[list[Colour]]) -> None:
        cells, first = self.cells(), 0
        for number, (cutout, (width, height)) in enumerate(zip(self.cutouts, self.tiles())):
            start = first + (self.indents[number] if self.indents else 0)
            across, down = (width, 1) if self.transposed else (1, width)
            for y in range(cutout.height):
                row = [cells[start + x * across + y * down] for x in range(cutout.width)]
                if (self.mirrors or 0) >> number & 1:
                    row.reverse()
                rows[cutout.y + y][cutout.x:cutout.x + cutout.width] = row
            first += width * height


def read_block(reader: Reader, all_cutouts: list[Rect]) -> Block:
    cutouts = []
    for _ in range(reader.number()):
        first = reader.number()
        cutouts += all_cutouts[first:first + reader.number()]
    flags = reader.number()
    block = Block(cutouts, METHODS[flags & 3], bool(flags & 4))
    if flags & 8:
        block.mirrors = int.from_bytes(reader.take((len(cutouts) + 7) // 8), "little")
    if flags & 16:
        block.row_length = reader.number()
        block.indents = [reader.number() for _ in cutouts]
    if block.method == "modelled":
        block.data = reader.take(reader.number())
        return block
    if block.method != "colours":
        block.colours = reader.number() + 1
    block.filters = reader.number()
    block.colour_data = reader.stream()
    if block.method != "colours":
        block.symbols = list(reader.stream())
    if block.colours > 256:
        block.symbols = [low + 256 * high for low, high in zip(block.symbols, reader.stream())]
    if block.method == "runs":
        block.data = reader.stream()
    return block


@dataclass
class Page:
    width: int
    height: int
    places: list[Rect]
    extrusion: int
    blocks: list[Block]

    def rgba(self) -> bytes:
        rows = [[CLEAR] * self.width for _ in range(self.height)]
        for block in self.blocks:
            block.paint(rows)
        for left, top, width, height in self.places:
            right, bottom = left + width - 1, top + height - 1
            reach = self.extrusion
            for y in range(max(top - reach, 0), min(bottom + reach + 1, self.height)):
                nearest = rows[min(max(y, top), bottom)]
                for x in range(max(left - reach, 0), min(right + reach + 1, self.width)):
                    rows[y][x] = nearest[min(max(x, left), right)]
        return bytes(channel for row in rows for colour in row for channel in colour)


def read_page(reader: Reader, width: int, height: int, places: list[Rect]) -> Page:
    cutouts = [Rect(x, y + top, w, min(BLOCK_PIXELS // w, h - top))
               for x, y, w, h in places for top in range(0, h, BLOCK_PIXELS // w)]
    page = Page(width, height, places, reader.number(), [])
    while sum(len(block.cutouts) for block in page.blocks) < len(cutouts):
        page.blocks.append(read_block(reader, cutouts))
    if reader.at != len(reader.data):
        raise ValueError("a page goes on after its last block")
    return page


def read_pages(pack: bytes, unzip: Unzip) -> list[Page]:
    container = Reader(pack, unzip, 16)
    tables, bodies = Reader(b"", unzip), []
    while container.at < len(pack):
        tag, size = struct.unpack("<4sI", container.take(8))
        body = container.take(size)
        if tag == b"PAGE":
            bodies.append(body)
        elif tag in (b"TABL", b"TABZ"):
            tables.data = unzip(body) if tag == b"TABZ" else body
    tables.change()  # the frame rate
    sizes = tables.table(2)
    tables.table(7, named=True)  # the frames
    regions = tables.table(7)
    pages = []
    for number, ((width, height), body) in enumerate(zip(sizes, bodies)):
        places = dict.fromkeys(Rect(*row[1:5]) for row in regions if row[0] == number and row[3])
        pages.append(read_page(Reader(body, unzip), width, height, list(places)))
    return pages
