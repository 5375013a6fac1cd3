"""Renaming and deleting in My levels. A deleted level is only moved, so that it can come back."""

import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mousegame.editor.save_target import file_stem, save_into, unused_path
from mousegame.folders import user_folder
from mousegame.formats.readings import Flags, read_as_chosen
from mousegame.library.watched_file import stamp
from mousegame.maze import LevelError
from mousegame.phrases import say


def ending(path: Path) -> str:
    return "" if path.is_dir() else path.suffix


def rename(path: Path, name: str, choice: Flags) -> Path:
    """Name the file after the level, and write the name into it if its form has a place for one."""
    target = path.with_name(file_stem(name) + ending(path))
    if stamp(target) and not target.samefile(path):
        raise LevelError(say("There is already a file called {name}.", name=target.name))
    with suppress(LevelError):  # a pack, a PNG or a broken file goes by its file's name
        save_into(replace(read_as_chosen(path, {}, choice).level, name=name), path, {}, choice)
    return path.rename(target)


def bin_folder() -> Path:
    return user_folder() / "deleted"


def delete(path: Path) -> None:
    """Each goes into a numbered folder of its own, and so keeps its name and its turn."""
    last = last_deleted()
    number = int(last.parent.name) + 1 if last else 1
    folder = bin_folder() / str(number)
    folder.mkdir(parents=True, exist_ok=True)
    shutil.move(path, folder / path.name)


def last_deleted() -> Path | None:
    deleted = [path for path in bin_folder().glob("*/[!.]*") if path.parent.name.isdecimal()]
    return max(deleted, key=lambda path: int(path.parent.name), default=None)


def restore(deleted: Path, folder: Path) -> Path:
    suffix = ending(deleted)
    target = unused_path(folder, deleted.name.removesuffix(suffix), suffix)
    shutil.move(deleted, target)
    with suppress(OSError):  # the system may have left a hidden file in it
        deleted.parent.rmdir()
    return target
