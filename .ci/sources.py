"""Finds how a build compiles each of the project's C and C++ sources."""

import json
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MINGW = "x86_64-w64-mingw32"


@dataclass(frozen=True)
class Source:
    path: Path
    target: str
    flags: frozenset[str]
    # The header of Qt's and the standard library's headers that the build precompiles for it.
    prefix: Path | None


def output_of(command: list[str]) -> str:
    return subprocess.check_output(command, cwd=ROOT, text=True)


def clang_flags(path: Path, flags: frozenset[str]) -> list[str]:
    return ["-std=c99" if path.suffix == ".c" else "-std=c++20", "-fPIC", *sorted(flags)]


def preprocessor_flags(command: str) -> frozenset[str]:
    words = shlex.split(command.replace("-isystem ", "-isystem"))
    prefixes = ("-D", "-I", "-isystem", "--target=", "--sysroot=")
    kept = frozenset(word for word in words if word.startswith(prefixes))
    return kept - {"-DNDEBUG"}


def prefix_header(command: str) -> Path | None:
    headers = [word for word in shlex.split(command) if word.endswith("/cmake_pch.hxx")]
    return Path(headers[0]) if headers else None


def sources_in(compiled: Path) -> set[Path]:
    """A unity build compiles generated files, which include the real ones."""
    if compiled.parent.name != "Unity":
        return {compiled.resolve()}
    return {Path(name).resolve() for name in re.findall(r'#include "(.+)"', compiled.read_text())}


def compile_commands(build: Path) -> list[dict[str, str]]:
    """Those of the editor's build, and then those of the ports."""
    folders = [build, build / "ports/native/linux", build / "ports/native/wasm"]
    files = [folder / "compile_commands.json" for folder in folders]
    return [entry for file in files if file.exists() for entry in json.loads(file.read_text())]


def windows_flags(build: Path) -> frozenset[str]:
    """tests/installer/windows/runtime links the headers that this system lacks into that folder."""
    return frozenset({f"--target={MINGW}", f"-isystem{build}/windows/include"})


def find_sources(build: Path) -> list[Source]:
    left = {ROOT / name for name in output_of(["git", "ls-files", "*.c", "*.cpp"]).splitlines()}
    sources = []
    for entry in compile_commands(build):
        command = entry["command"]
        found = left & sources_in(Path(entry["file"]))
        target = re.search(r" -o \S*CMakeFiles/([^/]+)\.dir/", command)
        if found and target:
            left -= found
            flags, prefix = preprocessor_flags(command), prefix_header(command)
            sources += [Source(path, target[1], flags, prefix) for path in sorted(found)]
    # Files that only other builds compile, such as the fuzzer's main, get the tests' flags.
    support = [source for source in sources if source.target == "ks_test_support"]
    flags = frozenset(flag for source in support for flag in source.flags)
    for path in sorted(left):
        own = windows_flags(build) if path.stem.endswith("_windows") else frozenset()
        sources.append(Source(path, str(path.relative_to(ROOT)), flags | own, None))
    return sources
