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
# These folders are each about one rival or thing. They mix the kinds, and each borrows the look of a world.
THEMES = {
    "bolt": "cellar",
    "crumbs": FEAST_WORLD,
    "curly": "garden",
    "snoot": PUZZLE_WORLD,
    "pairs": AMBUSH_WORLD,
}


def listed_levels(list_file: str) -> list[Path]:
    """The files that a list in levels/ names, one on each line."""
    return [
        BUNDLED_LEVELS / name for name in (BUNDLED_LEVELS / list_file).read_text(encoding="utf-8").split()
    ]


def bundled_levels() -> dict[str, Path]:
    """Every bundled level's file by its name, in the order of All levels."""
    paths = [*listed_levels("campaign.list"), *listed_levels("puzzles.list")]
    stops = {path: stop for stop, path in enumerate(listed_levels("journey.list"))}
    for theme in THEMES:
        # A theme has no list. Its levels come as they do on the journey, and any others by name after them.
        files = (BUNDLED_LEVELS / theme).glob("*.txt")
        paths += sorted(files, key=lambda path: (stops.get(path, len(stops)), path.name))
    return {path.stem: path for path in paths}


def user_folder() -> Path:
    from platformdirs import user_data_path  # only the window needs it

    moved = os.environ.get("MOUSEGAME_HOME")
    return Path(moved).expanduser().absolute() if moved else user_data_path("mousegame", appauthor=False)


def user_levels() -> Path:
    return user_folder() / "levels"
