"""Where the game's own files and the user's files live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries assets/ and levels/ inside the package; a checkout has them beside it.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ASSETS = _DATA / "assets"
BUNDLED_LEVELS = _DATA / "levels"

# A world is a folder of levels and a folder of sprites.
WORLDS = ("pantry", "cellar", "garden")  # of plain races
FEAST_WORLD, MUD_WORLD, PUZZLE_WORLD, AMBUSH_WORLD = "banquet", "marsh", "warehouse", "attic"


def bundled_levels() -> dict[str, Path]:
    """The campaign's files by name, in playing order: the races, and then the puzzles."""
    lists = sorted(BUNDLED_LEVELS.glob("*.list"))
    names = [name for path in lists for name in path.read_text(encoding="utf-8").split()]
    return {Path(name).stem: BUNDLED_LEVELS / name for name in names}


def user_folder() -> Path:
    from platformdirs import user_data_path  # only the window needs it

    moved = os.environ.get("MOUSEGAME_HOME")
    return Path(moved).expanduser().absolute() if moved else user_data_path("mousegame", appauthor=False)


def user_levels() -> Path:
    return user_folder() / "levels"
