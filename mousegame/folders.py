"""Where the game's own files and the user's files live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries assets/ and levels/ inside the package; a checkout has them beside it.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ASSETS = _DATA / "assets"
BUNDLED_LEVELS = _DATA / "levels"
BUNDLED_CHALLENGES = BUNDLED_LEVELS / "workshop"

# A world is a folder of levels and a folder of sprites.
WORLDS = ("pantry", "cellar", "garden")  # of plain races
FEAST_WORLD, MUD_WORLD, PUZZLE_WORLD, AMBUSH_WORLD = "banquet", "marsh", "warehouse", "attic"


def listed_levels(list_file: str) -> list[Path]:
    """The files that a list in levels/ names, one on each line."""
    return [
        BUNDLED_LEVELS / name for name in (BUNDLED_LEVELS / list_file).read_text(encoding="utf-8").split()
    ]


def bundled_levels() -> dict[str, Path]:
    """Every bundled level's file by its name, world by world: those with a clock, and then the puzzles."""
    return {path.stem: path for name in ("campaign.list", "puzzles.list") for path in listed_levels(name)}


def user_folder() -> Path:
    from platformdirs import user_data_path  # only the window needs it

    moved = os.environ.get("MOUSEGAME_HOME")
    return Path(moved).expanduser().absolute() if moved else user_data_path("mousegame", appauthor=False)


def user_levels() -> Path:
    return user_folder() / "levels"
