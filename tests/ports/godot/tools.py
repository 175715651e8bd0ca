"""Usage: tools.py lint | benchmark"""

import shutil
import sys
import tempfile
from pathlib import Path

from project import BUILT, HERE, export_game, godot, import_files, make_project

# Godot's analyser is the linter and the type checker, once its warnings are errors.
STRICT = ["untyped_declaration", "unused_variable", "unused_local_constant", "unused_parameter",
          "unused_private_class_variable", "unused_signal", "shadowed_variable",
          "shadowed_variable_base_class", "shadowed_global_identifier", "unreachable_code",
          "standalone_expression", "incompatible_ternary", "integer_division",
          "narrowing_conversion", "redundant_await", "confusable_local_declaration"]
STRICT_TYPES = ["unsafe_property_access", "unsafe_method_access", "unsafe_cast",
                "unsafe_call_argument"]
LOAD_ALL = """extends SceneTree

func _initialize() -> void:
\tfor file: String in OS.get_cmdline_user_args():
\t\tload(file)
\tquit()
"""


def lint(project: Path, warnings: list[str]) -> bool:
    with (project / "project.godot").open("a") as settings:
        settings.write("\n[debug]\n\n" + "".join(f"gdscript/warnings/{w}=2\n" for w in warnings))
    scripts = [f"res://{file.relative_to(project)}" for file in project.rglob("*.gd")]
    (project / "load_all.gd").write_text(LOAD_ALL)
    import_files(project)
    output = godot(project, "--headless", "--no-header", "-s", "load_all.gd", "--", *scripts)
    print(output or f"gdscript: {len(scripts)} scripts are clean")
    return not output


def main(job: str, scratch: Path) -> bool:
    project = make_project(scratch)
    if job == "lint":
        shutil.copytree(HERE / "editor_test", project / "editor_test")
        demo = shutil.copytree(BUILT / "demo", scratch / "demo")
        return all([lint(project, STRICT), lint(demo, STRICT + STRICT_TYPES)])
    # The editor's build of Godot has checks that would make its own nodes look slow.
    game = export_game(project, scratch / "game")
    ways: dict[str, list[str]] = {"Without drawing": ["--headless"], "With drawing": []}
    for title, options in ways.items():
        print(title)
        print(godot(game.parent, *options, "--no-header", "--fixed-fps", 60, program=game))
    return True


if __name__ == "__main__":
    if sys.argv[1:] not in (["lint"], ["benchmark"]):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if main(sys.argv[1], Path(folder)) else 1)
