"""Tests the built add-on in the real Godot, outside the checkout. It needs a display."""

import re
import shutil
import subprocess
import tempfile
import unittest
import wave
from pathlib import Path

from project import (BUILT, GODOT, HERE, ROOT, SAMPLES, cli, export_game, godot, import_files,
                     make_project)

RUN_SCRIPTS = ("--fixed-fps", 60, "-s", "run_tests.gd", "--")


class AddonTest(unittest.TestCase):
    scratch: Path
    project: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.project = make_project(cls.scratch)
        import_files(cls.project)

    def assert_no_errors(self, output: str) -> None:
        self.assertNotRegex(output, r"ERROR|leaked|WARNING(?!: Could not set V-Sync)")

    def run_scripts(self, names: list[str], *options: str) -> str:
        output = godot(self.project, *options, *RUN_SCRIPTS, *(f"res://tests/{n}" for n in names))
        self.assertRegex(output, r"\n[1-9]\d* passed, 0 failed\n")
        self.assertNotIn("leaked", output)
        return output

    def test_scripts(self) -> None:
        self.run_scripts([file.name for file in (HERE / "project/tests").glob("*_test.gd")])

    def test_drawing_with_vulkan(self) -> None:
        output = self.run_scripts(["drawing_test.gd"], "--rendering-method", "forward_plus",
                                  "--rendering-driver", "vulkan")
        self.assertIn("Forward+", output)

    def test_editor(self) -> None:
        project = shutil.copytree(self.project, self.scratch / "edited")
        shutil.copytree(HERE / "editor_test", project / "addons/editor_test")
        with (project / "project.godot").open("a") as settings:
            settings.write('\n[editor_plugins]\nenabled=["res://addons/editor_test/plugin.cfg"]\n')
        output = godot(project, "--headless", "--editor")
        self.assertEqual(re.findall(r"found (.*)", output), [
            "type: KinespritePack", "offered: [true, false]", "plays: true",
            "scene is steady: true", "child: (-30.0, 12.0)", "offered: [false, true]",
            'replays: ["hit", (0.0, 0.0)]'], output)
        self.assertNotIn("Kinesprite (addons", output)

    def test_first_example_of_the_manual(self) -> None:
        page = (ROOT / "docs/programmers/godot.md").read_text()
        script, printed = re.findall(r"```(?:gdscript|text)\n(.*?)```", page, re.DOTALL)[:2]
        project = self.scratch / "new"
        project.mkdir()
        (project / "project.godot").write_text("config_version=5\n")
        cli("export", SAMPLES / "quickfire/quickfire.kinesprite", "--format", "godot",
            "--install-addon", "-o", project / "quickfire.kspack")
        (project / "plane.gd").write_text(script)
        (project / "plane.tscn").write_text("""[gd_scene format=3]
[ext_resource type="Script" path="res://plane.gd" id="1"]
[ext_resource type="KinespritePack" path="res://quickfire.kspack" id="2"]
[node name="Plane" type="KinespriteSprite"]
pack = ExtResource("2")
animation = "plane"
script = ExtResource("1")
""")
        import_files(project)
        output = godot(project, "--headless", "--no-header", "--max-fps", 60, "--quit-after", 210,
                       "plane.tscn")
        self.assertEqual(output, printed)

    def film_demo(self, folder: Path, program: Path) -> list[bytes]:
        """Its pictures until the first explosion has died away, which must have been heard."""
        film = folder.with_name(folder.name + "-film")
        film.mkdir()
        self.assert_no_errors(godot(folder, "--fixed-fps", 8, "--quit-after", 36,
                                    "--write-movie", film / "demo.png",
                                    program=program))
        with wave.open(str(film / "demo.wav")) as sound:
            self.assertTrue(any(sound.readframes(sound.getnframes())), "The demo is silent")
        return [picture.read_bytes() for picture in sorted(film.glob("*.png"))]

    def test_exported_demo(self) -> None:
        demo = shutil.copytree(BUILT / "demo", self.scratch / "demo")
        game = export_game(demo, self.scratch / "game")
        expected = self.film_demo(demo, GODOT)
        self.assertEqual(len(set(expected)), 36)
        shutil.rmtree(demo)
        self.assertTrue(self.film_demo(game.parent, game) == expected, "The game looks different")

    def test_windows_library_needs_only_windows(self) -> None:
        headers = subprocess.check_output(
            ["objdump", "-p", BUILT / "addons/kinesprite/bin/kinesprite-godot.dll"], text=True)
        needed = set(re.findall(r"DLL Name: (\S+)", headers))
        self.assertEqual(needed, {"KERNEL32.dll", "msvcrt.dll"})
        self.assertIn("kinesprite_godot_init", headers)


if __name__ == "__main__":
    unittest.main(verbosity=2)
