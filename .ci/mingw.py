#!/usr/bin/env python3
"""Type-checks the files that only Windows compiles. Usage: mingw.py BUILD_FOLDER

It uses this system's headers of Qt, so it needs no Qt for Windows.
"""

import subprocess
import sys
from pathlib import Path

from sources import MINGW, find_sources

COMPILER = [f"{MINGW}-g++-posix", "-std=c++20", "-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic",
            "-Werror"]


def main() -> int:
    if len(sys.argv) != 2:
        print(__doc__, file=sys.stderr)
        return 2
    target = f"--target={MINGW}"
    results = [subprocess.run([*COMPILER, *sorted(source.flags - {target}), str(source.path)])
               for source in find_sources(Path(sys.argv[1]).resolve()) if target in source.flags]
    passed = sum(result.returncode == 0 for result in results)
    print(f"mingw: {passed} of {len(results)} sources compile for Windows")
    return 0 if results and passed == len(results) else 1


if __name__ == "__main__":
    sys.exit(main())
