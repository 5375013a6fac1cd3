"""The end of a chapter, and the end of the journey."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

import pygame
from pygame import FRect

from mousegame.library.journey import CHAPTER_WORLDS, END, Journey, chapter_of, stops_of
from mousegame.phrases import say
from mousegame.race.pacing import MOST_STARS
from mousegame.ui import screens
from mousegame.ui.board.sprites import sprite
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_top, grid
from mousegame.ui.kit.painter import Painter
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.picture_cache import cached_picture
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.journey.map_view import draw_stop
from mousegame.ui.scenes.journey.road import HEIGHT, WIDTH, draw_chapter
from mousegame.ui.scenes.menus.level_cards import WORLD_NAMES

_CONFETTI_SECONDS = 3.2  # after this, the last piece has fallen
_PIECES = 90
_COLOURS = (theme.GOLD, theme.PLAYER, theme.RIVAL, theme.CREAM, theme.GOOD, "#b577f2")


def _draw_confetti(ui: Painter, area: FRect, seconds: float) -> None:
    """Each piece's place follows from the time since the shower began, so there is nothing to update."""
    dice = Random(0)
    for _ in range(_PIECES):
        across, delay, phase, colour = dice.random(), dice.random(), dice.random(), dice.choice(_COLOURS)
        fallen = (seconds - delay) / dice.uniform(1.3, _CONFETTI_SECONDS - 1)
        if not 0 < fallen < 1:
            continue
        flutter = math.tau * (phase + 2 * fallen)
        centre = pygame.Vector2(area.width * across + 14 * math.sin(flutter), area.height * fallen)
        width = 1 + 3 * abs(math.cos(2 * flutter))  # it turns over as it falls
        corners = (
            centre + area.topleft + pygame.Vector2(x * width, y * 6).rotate_rad(flutter)
            for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        )
        pygame.draw.polygon(ui.surface, colour, [corner * ui.scale for corner in corners])


_JUMP_SECONDS = _CONFETTI_SECONDS / 8
_STORY = {  # one line at the end of each chapter, which leads to the next
    "pantry": say("A smell of cheese drifts under the door. You follow it down the cellar steps."),
    "cellar": say("No cheese here, but a crack of daylight. The smell comes from outside."),
    "garden": say("The wind blows it over the fence. Beyond the fence, the ground is wet."),
    "marsh": say("Muddy to the ears, you find cart tracks. A huge cheese came this way."),
    "warehouse": say("One crate is empty, and its label says: for the banquet."),
    "banquet": say("The guests are gone, and so is the great cheese. Wheel marks lead upstairs."),
    "attic": say("The round window is open. The great cheese is out on the roof."),
}
_roof = cached_picture(partial(draw_chapter, chapter_of(END)))


class _Celebration(Scene):
    """A fanfare, and a few seconds of confetti and jumping. After that it is still."""

    def __init__(self, app: Host, journey: Journey) -> None:
        super().__init__(app)
        self.journey = journey
        self.seconds = _CONFETTI_SECONDS if app.calm else 0.0
        app.audio.play("fanfare")

    def update(self, seconds: float) -> bool:
        before, self.seconds = self.seconds, min(self.seconds + seconds, _CONFETTI_SECONDS)
        return self.seconds != before

    def draw_mouse(self, ui: Ui, area: FRect) -> None:
        jump = abs(math.sin(math.pi * self.seconds / _JUMP_SECONDS)) * area.height / 7
        ui.image(sprite("journey/mouse-cheering", round(area.height * ui.scale)), area.move(0, -jump).center)


class ChapterEndDialog(_Celebration):
    overlay = True

    def __init__(self, app: Host, journey: Journey, chapter: int) -> None:
        super().__init__(app, journey)
        self.chapter = chapter

    def draw(self, ui: Ui) -> None:
        world, stops = CHAPTER_WORLDS[self.chapter], stops_of(self.chapter)
        _draw_confetti(ui, ui.bounds, self.seconds)  # behind the panel, so that its words can be read
        inside = centred(ui.bounds, 500, 330).move(0, 36)
        ui.box(inside.inflate(48, 40), theme.PANEL, 18)
        self.draw_mouse(ui, FRect(inside.centerx - 75, inside.top - 128, 140, 140))
        cut_top(inside, 14)
        title = say("Chapter {number} complete!", number=self.chapter + 1)
        ui.text(title, cut_top(inside, 44), 30, theme.GOLD, "bold", "centre")
        stars = sum(self.journey.stars[stop] for stop in stops)
        score = say(
            "{world}: {stars} of {most} stars",
            world=WORLD_NAMES[world],
            stars=stars,
            most=MOST_STARS * len(stops),
        )
        ui.text(score, cut_top(inside, 26, 14), 17, weight="bold", align="centre")
        for area, stop in zip(grid(cut_top(inside, 54, 42), len(stops)), stops, strict=True):
            draw_stop(ui, area.center, area.height, stop, self.journey)
        onward = Action(say("Continue"), self.back, "enter", "play", primary=True)
        ui.button(centred(cut_bottom(inside, 46, 14), 240, 46), onward, 18)
        ui.caption(_STORY[world], inside, 16, theme.MUTED)


class EndingScene(_Celebration):
    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        ui.text(say("The End"), header, theme.HEADING, weight="bold")
        zoom = min(body.width / WIDTH, (body.height - 112) / HEIGHT)
        body = centred(body, body.width, HEIGHT * zoom + 112)
        picture = centred(cut_top(body, HEIGHT * zoom, 10), WIDTH * zoom, HEIGHT * zoom)
        ui.box(picture.inflate(8, 8), theme.GOLD, 6)
        ui.image(_roof(ui.pixels(picture).size), picture.center)

        def spot(x: float, y: float, size: float) -> FRect:
            return FRect(picture.left + x * zoom, picture.top + y * zoom, size * zoom, size * zoom)

        for name, area in (("journey/rival-beaten", spot(20, 178, 150)), ("crate", spot(160, 262, 74))):
            ui.image(sprite(name, round(area.width * ui.scale)), area.center)
        self.draw_mouse(ui, spot(340, 58, 140))
        _draw_confetti(ui, picture.inflate(-30, -12), self.seconds)
        ui.text(say("The great cheese is yours!"), cut_top(body, 42), 30, theme.GOLD, "bold", "centre")
        ui.text(say("It was faster than you. You were smarter."), cut_top(body, 30), 18, align="centre")
        score = say(
            "You won {wins} of {stops} stops, and {stars} of {most} stars.",
            wins=self.journey.wins, stops=END, stars=sum(self.journey.stars), most=MOST_STARS * END,
        )  # fmt: skip
        ui.text(score, body, 15, theme.MUTED, align="centre")
        actions = [
            Action(say("Back to the map"), self.back, "enter", primary=True),
            Action(say("All levels"), partial(self._leave_for, screens.campaign), "l", "map"),
            Action(say("Endless"), partial(self._leave_for, screens.endless), "n", "endless"),
        ]
        ui.toolbar(footer, actions, "centre")

    def _leave_for(self, screen: Callable[[Host], None]) -> None:
        self.app.pop()
        screen(self.app)
