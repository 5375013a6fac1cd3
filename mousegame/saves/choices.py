"""How the user corrected the reading of each file. The files themselves are left as they are."""

import os
from collections.abc import Callable
from pathlib import Path

from mousegame.folders import user_folder
from mousegame.formats.readings import Flags
from mousegame.saves.save_file import SaveFile, Table

MOST_REMEMBERED = 1000


def _is_valid(path: str, choice: object) -> bool:
    return isinstance(choice, dict) and all(isinstance(value, str) for value in choice.values())


class Choices:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._file = SaveFile(user_folder() / "readings.json", _is_valid, tell)

    def of(self, path: Path) -> Flags:
        return dict(self._file.read().get(os.path.realpath(path), {}))

    def remember(self, path: Path, choice: Flags) -> None:
        """An empty choice forgets the file."""

        def with_it_last(table: Table) -> Table:
            table.pop(key := os.path.realpath(path), None)
            return dict([*table.items(), (key, dict(choice))][-MOST_REMEMBERED:]) if choice else table

        self._file.update(with_it_last)
