"""Sending a level: the Share button, which puts its code on the clipboard."""

from dataclasses import replace

import pygame

from mousegame.formats.code import Challenge, encode
from mousegame.library.playable import Playable
from mousegame.maze import Level
from mousegame.phrases import say
from mousegame.ui.kit.widgets import Action
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work


def share_action(app: Host, playable: Playable, challenge: Challenge | None = None) -> Action:
    return Action(say("Share"), lambda: share(app, level_with_title(playable), challenge), "ctrl+c", "copy")


def level_with_title(playable: Playable) -> Level:
    """An endless round has no name of its own, so it takes the title that the player sees."""
    return replace(playable.level, name=playable.title) if playable.round else playable.level


def share(app: Host, level: Level, challenge: Challenge | None = None) -> None:
    def copy(code: str) -> None:
        try:
            pygame.scrap.put_text(code)
        except pygame.error as error:
            app.notify(say("The clipboard cannot be used: {reason}", reason=str(error)))
        else:
            advice = say("Send it to a friend, who presses Ctrl+V on the title screen.")
            app.notify(say("{copied} {advice}", copied=_what_is_copied(challenge), advice=advice))

    work(app, say("Making the code"), lambda progress: encode(level, challenge), copy)


def _what_is_copied(challenge: Challenge | None) -> str:
    if challenge is None:
        return say("The level's code is copied.")
    if challenge.run:
        return say("The level's code is copied, with your run to race against.")
    return say("The level's code is copied, with your score to beat.")
