#!/usr/bin/env python3
"""Derives two languages from lupdate's list of texts. Usage: derive.py TEXTS ENGLISH PSEUDO

English needs only its plurals. The sources spell one as tr("%n frames", "%n frame", count).

The pseudo-language is English with accents, in brackets and about a fifth longer. So text that
cannot be translated, a sentence that is glued from pieces and a label that is cut off all show.
"""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

ACCENTS = str.maketrans("aeiouAEIOU", "åéïöüÅÉÏÖÜ")
# Placeholders, the letters that open menus and the patterns of files must stay as they are.
FIXED = re.compile(r"(%L?(?:n|\d+)|&.|\[\*\])")
FILE_PATTERNS = re.compile(r" \((?:\*[^)]*|%1)\)$")


def pseudo(text: str) -> str:
    patterns = FILE_PATTERNS.search(text)
    words, ending = (text[:patterns.start()], patterns[0]) if patterns else (text, "")
    parts = FIXED.split(words)
    parts[::2] = [part.translate(ACCENTS) for part in parts[::2]]
    return f"«{''.join(parts)}{'·' * (len(words) // 5)}»{ending}"


def derive(texts: Path, translate: Callable[[str], str], plurals_only: bool) -> bytes:
    root = ElementTree.parse(texts).getroot()
    root.set("language", "en")
    for context in root.iterfind("context"):
        for message in context.findall("message"):
            source = message.findtext("source", "")
            for old in message.findall("translation"):
                message.remove(old)
            translation = ElementTree.SubElement(message, "translation")
            if message.get("numerus") == "yes":
                for form in (message.findtext("comment") or source, source):
                    ElementTree.SubElement(translation, "numerusform").text = translate(form)
            elif plurals_only:
                context.remove(message)
            else:
                translation.text = translate(source)
    return bytes(ElementTree.tostring(root, encoding="utf-8"))


def write_if_changed(path: Path, content: bytes) -> None:
    """Most edits change no text, and then nothing further need be built."""
    if not path.exists() or path.read_bytes() != content:
        path.write_bytes(content)


def main() -> int:
    if len(sys.argv) != 4:
        print(__doc__, file=sys.stderr)
        return 2
    texts, english, pseudo_language = map(Path, sys.argv[1:])
    write_if_changed(english, derive(texts, str, plurals_only=True))
    write_if_changed(pseudo_language, derive(texts, pseudo, plurals_only=False))
    return 0


if __name__ == "__main__":
    sys.exit(main())
