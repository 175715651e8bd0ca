#!/usr/bin/env python3
"""Runs clang-tidy on all C and C++. Usage: tidy.py BUILD_FOLDER [PART_OF_A_TARGET_NAME...]

Most of clang-tidy's time goes on Qt's headers, so each target is read as one file. A target is
skipped while its sources, the project headers that they include and the settings are unchanged.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "kinesprite-tidy"


@dataclass
class Unit:
    """Files that are read together."""

    name: str
    sources: list[Path] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)


def output_of(command: list[str]) -> str:
    return subprocess.check_output(command, cwd=ROOT, text=True)


def preprocessor_flags(command: str) -> set[str]:
    words = shlex.split(command.replace("-isystem ", "-isystem"))
    return {word for word in words if word.startswith(("-D", "-I", "-isystem"))} - {"-DNDEBUG"}


def sources_in(compiled: Path) -> set[Path]:
    """A unity build compiles generated files, which include the real ones."""
    if compiled.parent.name != "Unity":
        return {compiled.resolve()}
    return {Path(name).resolve() for name in re.findall(r'#include "(.+)"', compiled.read_text())}


def find_units(build: Path) -> list[Unit]:
    sources = {ROOT / name for name in output_of(["git", "ls-files", "*.c", "*.cpp"]).splitlines()}
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        found = sources & sources_in(Path(entry["file"]))
        target = re.search(r" -o \S*CMakeFiles/([^/]+)\.dir/", entry["command"])
        if found and target:
            sources -= found
            unit = units.setdefault(target[1], Unit(target[1]))
            unit.sources += found
            unit.flags |= preprocessor_flags(entry["command"])
    # Files that only other builds compile, such as the fuzzer's main, get the tests' flags.
    flags = units["ks_test_support"].flags
    others = [Unit(str(source.relative_to(ROOT)), [source], flags) for source in sorted(sources)]
    return sorted([*units.values(), *others], key=lambda unit: -len(unit.sources))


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
    flags = ["-std=c99" if suffix == ".c" else "-std=c++20", "-fPIC", *sorted(unit.flags)]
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
