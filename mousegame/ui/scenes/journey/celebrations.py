"""The end of a chapter, and the end of the journey."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

import pygame
from pygame import FRect

from mousegame.library.journey import CHAPTERS, END, Journey, chapter_of, stops_of
from mousegame.library.meetings import BOLT, CURLY, SNOOT, TOCK, MapMeeting, meeting_places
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
from mousegame.ui.scenes.journey.road import HEIGHT, WIDTH, draw_chapter
from mousegame.ui.scenes.journey.stops import draw_stop
from mousegame.ui.scenes.menus.faces import Prize, draw_faces, prize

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


_JUMP_SECONDS, _PRIZE_SECONDS = _CONFETTI_SECONDS / 8, 0.8
# Where the cast stands in the picture of the roof.
_CAST = {TOCK: (24, 262), BOLT: (150, 262), CURLY: (500, 262), SNOOT: (626, 262)}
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

    def leave_for(self, screen: Callable[[Host], None]) -> None:
        self.app.pop()
        screen(self.app)

    def draw_mouse(self, ui: Ui, area: FRect) -> None:
        jump = abs(math.sin(math.pi * self.seconds / _JUMP_SECONDS)) * area.height / 7
        ui.image(sprite("journey/mouse-cheering", round(area.height * ui.scale)), area.move(0, -jump).center)

    def draw_prize(self, ui: Ui, name: Prize, area: FRect) -> None:
        """It grows from nothing, a little too far, and settles."""
        left = 1 - min(self.seconds / _PRIZE_SECONDS, 1)
        picture = prize(ui, name, area.height)
        if left:
            picture = pygame.transform.rotozoom(
                picture, 40 * left, max(1 + 1.7 * left**2 - 2.7 * left**3, 0.01)
            )
        ui.image(picture, area.center)


class ChapterEndDialog(_Celebration):
    overlay = True

    def __init__(self, app: Host, journey: Journey, chapter: int) -> None:
        super().__init__(app, journey)
        self.chapter = chapter

    def draw(self, ui: Ui) -> None:
        chapter, stops, number = CHAPTERS[self.chapter], stops_of(self.chapter), self.chapter + 1
        _draw_confetti(ui, ui.bounds, self.seconds)  # behind the panel, so that its words can be read
        inside = centred(ui.bounds, 680, 330).move(0, 46)
        ui.box(inside.inflate(48, 40), theme.PANEL, 18)
        mouse, title = (
            FRect(inside.centerx - 75, inside.top - 128, 140, 140),
            say("Chapter {number} complete!", number=number),
        )
        if self.journey.is_perfect(self.chapter):
            self.draw_prize(ui, "rosette", mouse.move(80, -14).inflate(30, 30))
            mouse, title = mouse.move(-70, 0), say("Chapter {number} is perfect!", number=number)
        self.draw_mouse(ui, mouse)
        cut_top(inside, 14)
        ui.text(title, cut_top(inside, 44), 30, theme.GOLD, "bold", "centre")
        stars = sum(self.journey.stars[stop] for stop in stops)
        score = say(
            "{chapter}: {stars} of {most} stars",
            chapter=chapter.name,
            stars=stars,
            most=MOST_STARS * len(stops),
        )
        ui.text(score, cut_top(inside, 26, 22), 17, weight="bold", align="centre")
        for area, stop in zip(grid(cut_top(inside, 46, 36), len(stops), gap=0), stops, strict=True):
            draw_stop(ui, area.center, area.height, stop, self.journey)
        actions = [Action(say("Continue"), self.back, "enter", "play", primary=True)]
        if meeting_places().get(BOLT) in stops:
            actions.append(
                Action(
                    say("Build your own mouse"), partial(self.leave_for, screens.workshop), "b", "workshop"
                )
            )
        ui.toolbar(cut_bottom(inside, 46, 14), actions, "centre", 18)
        ui.caption(chapter.last_words, inside, 16, theme.MUTED)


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

        perfect = self.journey.has_every_star
        for place, (meeting, (x, y)) in enumerate(_CAST.items()):
            self._draw_rival(ui, spot(x, y, 110), meeting, place, faces_left=x > WIDTH / 2)
        self.draw_mouse(ui, spot(340, 58, 140))
        if perfect:
            self.draw_prize(ui, "trophy", spot(316, 244, 148))
            for chapter in range(len(CHAPTERS)):
                self.draw_prize(ui, "rosette", spot(16 + 112 * chapter, 8 + 3 * abs(chapter - 3) ** 2, 56))
        _draw_confetti(ui, picture.inflate(-30, -12), self.seconds)
        title = say("Every star is yours!") if perfect else say("The great cheese is yours!")
        ui.text(title, cut_top(body, 42), 30, theme.GOLD, "bold", "centre")
        words = (
            say("Even the rivals are cheering.")
            if perfect
            else say("They were faster than you. You were smarter.")
        )
        ui.text(words, cut_top(body, 30), 18, align="centre")
        score = say(
            "You won {wins} of {stops} stops, and {stars} of {most} stars.",
            wins=self.journey.wins, stops=END, stars=sum(self.journey.stars), most=MOST_STARS * END,
        )  # fmt: skip
        ui.text(score, body, 15, theme.MUTED, align="centre")
        actions = [
            Action(say("Back to the map"), self.back, "enter", primary=True),
            Action(say("All levels"), partial(self.leave_for, screens.campaign), "l", "map"),
            Action(say("Endless"), partial(self.leave_for, screens.endless), "n", "endless"),
        ]
        ui.toolbar(footer, actions, "centre")

    def _draw_rival(self, ui: Ui, area: FRect, meeting: MapMeeting, place: int, faces_left: bool) -> None:
        """They take their bows, one after another."""
        bow = min(max((self.seconds - 0.3) / 0.6 - place, 0), 1)
        face = area.move(0, -math.sin(math.pi * bow) * area.height / 4)
        draw_faces(
            ui, face, meeting.faces, "cheering" if self.journey.has_every_star else "beaten", faces_left
        )
        plate = centred(FRect(area.midbottom, (0, 0)), ui.measure(meeting.name, 15, "bold") + 22, 24).move(
            0, 8
        )
        ui.box(plate, theme.WELL, 9)
        ui.text(meeting.name, plate, 15, weight="bold", align="centre")
