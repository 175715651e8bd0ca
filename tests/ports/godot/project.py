"""Makes a Godot project outside the checkout, with the built add-on and the packs of the tests."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
BUILT = ROOT / "build/ports/godot"
GODOT = BUILT / "engine/godot"
SAMPLES = ROOT / "resources/samples"
BACKGROUND = "#406080"


def cli(*arguments: object) -> str:
    result = subprocess.run([ROOT / "build/bin/kinesprite-cli", *map(str, arguments)],
                            capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stderr


def godot(project: Path, *arguments: object, program: Path = GODOT) -> str:
    """Runs Godot with settings of its own, and returns what it printed."""
    home = str(project.parent / "home")
    environment = {**os.environ, "HOME": home, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home,
                   "XDG_CACHE_HOME": home}
    result = subprocess.run(
        [program, "--audio-driver", "Dummy", *map(str, arguments)], cwd=project,
        env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=300)
    assert result.returncode == 0, f"Godot ended with {result.returncode}:\n{result.stdout}"
    return result.stdout


def import_files(project: Path) -> str:
    # Godot aborts at exit if a run this short is also the one that finds an extension.
    (project / ".godot").mkdir(exist_ok=True)
    (project / ".godot/extension_list.cfg").write_text(
        "res://addons/kinesprite/kinesprite.gdextension\n")
    return godot(project, "--headless", "--import")


def export_game(project: Path, folder: Path) -> Path:
    """Exports it as the demo's preset says, and returns the program."""
    template = BUILT / "engine/root/usr/bin/godot-template-release"
    presets = (BUILT / "demo/export_presets.cfg").read_text()
    (project / "export_presets.cfg").write_text(
        presets.replace('release=""', f'release="{template}"'))
    import_files(project)
    folder.mkdir()
    godot(project, "--headless", "--export-release", "Linux", folder / "game")
    return folder / "game"


def write_planes(folder: Path) -> Path:
    """The Quickfire sample, with the animations that the tests need."""
    shutil.copytree(SAMPLES / "quickfire", folder)
    file = folder / "quickfire.kinesprite"
    planes = json.loads(file.read_text())
    planes["animations"] += json.loads((HERE / "animations.json").read_text())
    file.write_text(json.dumps(planes))
    return file


def write_changed(planes: Path) -> Path:
    """What the artist makes of it next: a moved child, a new animation, and one fewer."""
    changed = json.loads(planes.read_text())
    by_name = {animation["name"]: animation for animation in changed["animations"]}
    by_name["patrol"]["root"]["children"][1]["offset"] = [-30, 12]
    by_name["lunge"]["name"] = "charge"
    file = planes.with_name("changed.kinesprite")
    file.write_text(json.dumps(changed))
    return file


def film(source: Path, name: str, file: Path, *options: object) -> dict[str, object]:
    """Has `render` draw ten moments, 50 ms apart, and says where each lies in the picture."""
    notes = cli("render", source, name, "-o", file, "--format", "sheet", "--fps", 20,
                "--from", "25ms", "--to", "525ms", "--background", BACKGROUND, *options)
    found = re.search(r"cells of (\d+) x (\d+), (\d+) to a row, with the pivot at (\S+), (-?\d+)",
                      notes)
    assert found, notes
    width, height, columns, x, y = map(int, found.groups())
    return {"size": [width, height], "columns": columns, "pivot": [x, y], "background": BACKGROUND}


def make_project(scratch: Path) -> Path:
    project = scratch / "a game ñ"
    shutil.copytree(HERE / "project", project)
    shutil.copytree(BUILT / "addons", project / "addons", dirs_exist_ok=True)
    planes = write_planes(scratch / "planes")
    hero = SAMPLES / "adventurer/adventurer.kinesprite"
    cli("export", planes, "--format", "godot", "-o", project / "art/planes.kspack")
    cli("export", hero, "--format", "godot", "-o", project / "art/hero.kspack")
    cli("export", planes, "--only", "plane", "--only", "bullet", "--only", "cloud-large",
        "--format", "godot4", "-o", project / "art/flipbooks.tres")
    cli("export", hero, "--wear", "weapon/Sword", "--format", "godot4",
        "-o", project / "art/hero.tres")

    # Godot leaves this folder alone, and the tests read it as plain files.
    given = project / "given"
    subprocess.run([HERE.parent / "fixtures", given], check=True)
    (given / ".gdignore").touch()
    cli("export", write_changed(planes), "-o", given / "changed.kspack")
    released = ROOT / "tests/released/fixtures"
    shutil.copy(released / "v1/every-option/every-option.kspack", given)
    shutil.copy(released / "scene-hashes.txt", given / "every-option.hashes.txt")
    films = {name: film(planes, name, given / f"{name}.png")
             for name in ("plane", "lunge", "wreck", "flashing", "blends")}
    films["lunge-x3"] = film(planes, "lunge", given / "lunge-x3.png", "--scale", 3)
    films["hero"] = film(hero, "hero", given / "hero.png", "--wear", "cape/Teal", "--wear",
                         "weapon/Sword", "--facing", 180, "--fire", "0:attack")
    films["attack"] = film(hero, "attack", given / "attack.png", "--wear", "weapon/Sword",
                           "--facing", 90)
    (given / "films.json").write_text(json.dumps(films))
    return project
