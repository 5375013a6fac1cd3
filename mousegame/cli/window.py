"""What the commands that open a window share."""

import argparse
from dataclasses import replace

from mousegame.cli import importing
from mousegame.cli.levels import (
    STDIN,
    find_level,
    level_flags,
    names_pack,
    needs_no_file,
    read_level,
    read_named,
)
from mousegame.cli.status import BAD_INPUT, DONE
from mousegame.cli.terminal import note
from mousegame.formats import Reading
from mousegame.formats.readings import Correctable
from mousegame.maze import LevelError
from mousegame.ui.request import Request


def require_pygame_ce() -> None:
    cure = "run “pip uninstall -y pygame pygame-ce”, then “pip install pygame-ce”"
    try:
        import pygame
    except ImportError as error:
        raise LevelError(f"pygame-ce cannot be loaded ({error}); {cure}") from None
    if not getattr(pygame, "IS_CE", False):
        raise LevelError(f"plain pygame is installed in place of pygame-ce; {cure}")


def read_for_window(args: argparse.Namespace) -> Reading | None:
    """None if the window is to read the file: as the user once corrected it, or by asking now."""
    if args.level == STDIN:
        raise LevelError("a window cannot follow standard input; save the level and name the file")
    from mousegame.saves.choices import Choices  # `export` uses this file, and has no need of saves

    if needs_no_file(args.level):
        return read_level(args.level, args)
    if Choices(note).of(find_level(args.level)):
        return None
    try:
        return read_level(args.level, args)
    except Correctable as refusal:
        note(str(refusal))  # there may be no display
        return None


def read_unless_pack(args: argparse.Namespace) -> Reading | None:
    if not names_pack(args.level):
        return read_for_window(args)
    from mousegame.library.packs import open_pack

    open_pack(find_level(args.level))  # a bad one is refused before a window opens
    return None


def launch(request: Request, args: argparse.Namespace) -> int:
    """Open the window, with the level's path and flags added so that it can reload the file."""
    if args.level is not None and needs_no_file(args.level):
        request = replace(request, named=read_named(args.level, args))
    elif args.level is not None:
        request = replace(request, path=find_level(args.level))
    return show_window(replace(request, flags=level_flags(args)))


def show_window(request: Request) -> int:
    with importing():
        require_pygame_ce()
        from mousegame.ui.launch import NoWindow, open_window

    try:
        open_window(request)
    except NoWindow as error:
        note(str(error))
        return BAD_INPUT
    return DONE
