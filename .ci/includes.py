#!/usr/bin/env python3
"""Compiles each source alone. Usage: includes.py BUILD_FOLDER [PART_OF_A_PATH...]

In a unity build a source sees the includes of those before it, which hides any that it lacks.
Here it gets only its tier's precompiled header, as it does in a plain build.
"""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sources import ROOT, Source, clang_flags, find_sources

CLANG = ["clang-19", "-w", "-ferror-limit=3"]


def precompile(prefix: Path, sources: list[Source], output: Path) -> list[str]:
    """Returns the flags that use the result."""
    shared = frozenset.intersection(*(each.flags for each in sources if each.prefix == prefix))
    subprocess.run([*CLANG, *clang_flags(prefix, shared), "-fpch-instantiate-templates",
                    "-x", "c++-header", str(prefix), "-o", str(output)], check=True)
    return ["-include-pch", str(output)]


def check(source: Source, precompiled: dict[Path, list[str]]) -> bool:
    flags = clang_flags(source.path, source.flags)
    if source.prefix:
        flags += precompiled[source.prefix]
    result = subprocess.run([*CLANG, "-fsyntax-only", *flags, str(source.path)],
                            capture_output=True, text=True)
    if result.returncode != 0:
        print(f"includes: {source.path.relative_to(ROOT)} FAILED\n{result.stderr}", flush=True)
    return result.returncode == 0


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    wanted = sys.argv[2:] or [""]
    sources = [source for source in find_sources(Path(sys.argv[1]).resolve())
               if any(part in str(source.path.relative_to(ROOT)) for part in wanted)]
    prefixes = sorted({source.prefix for source in sources if source.prefix})
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = {prefix: pool.submit(precompile, prefix, sources, Path(scratch, f"{number}.pch"))
                for number, prefix in enumerate(prefixes)}
        precompiled = {prefix: job.result() for prefix, job in jobs.items()}
        results = list(pool.map(lambda source: check(source, precompiled), sources))
    print(f"includes: {sum(results)} of {len(results)} sources compile alone")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
