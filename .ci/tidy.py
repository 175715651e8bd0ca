#!/usr/bin/env python3
"""Runs clang-tidy on all C and C++. Usage: tidy.py BUILD_FOLDER [PART_OF_A_TARGET_NAME...]

Most of clang-tidy's time goes on Qt's headers, so each target is read as one file. A target is
skipped while its sources, the project headers that they include and the settings are unchanged.
"""

import hashlib
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from sources import ROOT, clang_flags, find_sources, output_of

TIDY = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "kinesprite-tidy"


@dataclass
class Unit:
    """Files that are read together."""

    name: str
    sources: list[Path] = field(default_factory=list)
    flags: frozenset[str] = frozenset()


def find_units(build: Path) -> list[Unit]:
    units: dict[str, Unit] = {}
    for source in find_sources(build):
        unit = units.setdefault(source.target, Unit(source.target))
        unit.sources.append(source.path)
        unit.flags |= source.flags
    return sorted(units.values(), key=lambda unit: -len(unit.sources))


def fingerprint(joined: Path, flags: list[str], settings: str) -> str:
    rules = output_of(["clang-19", "-MM", *flags, str(joined)])
    read = [Path(word) for word in shlex.split(rules.replace("\\\n", " "))[2:]]
    digest = hashlib.sha256((settings + " ".join(flags)).replace(str(ROOT), "").encode())
    for path in read:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def check(unit: Unit, scratch: Path, settings: str) -> bool:
    suffix = unit.sources[0].suffix
    joined = scratch / (re.sub(r"\W", "_", unit.name) + suffix)
    joined.write_text("".join(f'#include "{source}"\n' for source in sorted(unit.sources)))
    flags = clang_flags(joined, unit.flags)
    passed = CACHE / fingerprint(joined, flags, settings)
    if passed.exists():
        return True
    result = subprocess.run([*TIDY, str(joined), "--", *flags], capture_output=True, text=True)
    if result.returncode == 0:
        passed.touch()
        print(f"clang-tidy: {unit.name} is clean", flush=True)
    else:
        print(f"clang-tidy: {unit.name} FAILED\n{result.stdout}{result.stderr}", flush=True)
    return result.returncode == 0


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    build = Path(sys.argv[1]).resolve()
    wanted = sys.argv[2:] or [""]
    units = [unit for unit in find_units(build) if any(part in unit.name for part in wanted)]
    scratch = build / "tidy"
    scratch.mkdir(exist_ok=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    settings = output_of([TIDY[0], "--version"]) + (ROOT / ".clang-tidy").read_text()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: check(unit, scratch, settings), units))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
