"""Holds the manual's account of a pack's pixels, and the frozen packs' variety, to the runtime.

Usage: pixels_test.py RUNTIME_LIBRARY ZSTD_LIBRARY
"""

import ctypes
import sys
import unittest
from pathlib import Path

from pack_reading import METHODS, Block, Page, read_pages, unzip_with

FROZEN = Path(__file__).resolve().parent / "fixtures/v1"
# Python would be slow over large-frame.
PROJECTS = ("every-coding", "every-node", "every-option", "quickfire", "soldier", "title-screen",
            "turrets")
# The exporter never both mirrors and aligns a block, and never aligns a modelled one.
UNALIGNED = {"plain", "transposed", "mirrors", "transposed mirrors"}
ARRANGEMENTS = UNALIGNED | {"aligned", "transposed aligned"}


def pages_of(pack: Path) -> list[Page]:
    return read_pages(pack.read_bytes(), unzip_with(sys.argv[2]))


def blocks_of(pattern: str) -> list[Block]:
    return [block for pack in FROZEN.glob(pattern) for page in pages_of(pack)
            for block in page.blocks]


class Pixels(unittest.TestCase):
    def pages_from_runtime(self, path: Path) -> list[bytes]:
        runtime, pack, data = ctypes.CDLL(sys.argv[1]), ctypes.c_void_p(), path.read_bytes()
        result = runtime.ks_pack_load(data, ctypes.c_size_t(len(data)), ctypes.byref(pack), None)
        self.assertEqual(result, 0)
        self.addCleanup(runtime.ks_pack_destroy, pack)
        pages = []
        for page in range(runtime.ks_pack_count(pack, 0)):
            width, height = ctypes.c_int32(), ctypes.c_int32()
            runtime.ks_pack_page_size(pack, page, ctypes.byref(width), ctypes.byref(height))
            rgba = ctypes.create_string_buffer(width.value * height.value * 4)
            result = runtime.ks_pack_read_page(pack, page, 0, rgba, ctypes.c_size_t(len(rgba)))
            self.assertEqual(result, 0)
            pages.append(rgba.raw)
        return pages

    def test_the_manual_decodes_what_the_runtime_does(self) -> None:
        for name in PROJECTS:
            for file in (f"{name}.kspack", f"{name}-smallest.kspack"):
                with self.subTest(file):
                    pack = FROZEN / name / file
                    real = self.pages_from_runtime(pack)
                    self.assertTrue(real)
                    self.assertTrue([page.rgba() for page in pages_of(pack)] == real)

    def test_smallest_packs_use_every_method_and_arrangement(self) -> None:
        blocks = blocks_of("every-coding/*-smallest.kspack")
        self.assertEqual({block.method for block in blocks}, set(METHODS))
        self.assertEqual({block.arrangement() for block in blocks}, ARRANGEMENTS)

    def test_each_method_is_frozen_in_each_of_its_forms(self) -> None:
        every_block = blocks_of("every-coding/*.kspack")
        for method in METHODS:
            with self.subTest(method):
                blocks = [block for block in every_block if block.method == method]
                self.assertEqual({block.arrangement() for block in blocks},
                                 UNALIGNED if method == "modelled" else ARRANGEMENTS)
                if method == "colours":
                    self.assertEqual({block.filters for block in blocks}, set(range(8)))
                elif method != "modelled":
                    # Palettes of under, exactly and over 256 colours are each spelt their own way.
                    sizes = {min(max(block.colours, 255), 257) for block in blocks}
                    self.assertEqual(sizes, {255, 256, 257})

    def test_a_frozen_frame_is_cut_into_bands(self) -> None:
        [page] = pages_of(FROZEN / "large-frame/large-frame-smallest.kspack")
        self.assertGreater(sum(len(block.cutouts) for block in page.blocks), len(page.places))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
