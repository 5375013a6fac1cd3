"""Taking the events that wait in SDL's queue."""

import os

import pygame
from pygame import Event


def waiting_events() -> list[Event]:
    """pygame fails on a dropped file whose name is not UTF-8, but its error holds the bytes of the name."""
    try:
        return pygame.event.get()
    except (SystemError, UnicodeDecodeError) as error:
        failure = error.__cause__ or error
        if not isinstance(failure, UnicodeDecodeError):
            raise
        name = os.fsdecode(failure.object)
        return [Event(pygame.DROPFILE, file=name)] if os.path.lexists(name) else []
