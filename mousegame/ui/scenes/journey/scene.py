"""The journey's map: choose a stop, play it, and come back to see the mouse hop on."""

from functools import cache, partial

import pygame
from pygame import Event, FRect

from mousegame.library.journey import (
    CHAPTER_LENGTH,
    CHAPTER_WORLDS,
    END,
    WINS_FOR_ENDING,
    Journey,
    chapter_of,
    journey_stages,
    level_at,
    stop_kind,
    stops_of,
)
from mousegame.phrases import say
from mousegame.race.pacing import MOST_STARS
from mousegame.saves.saves import Saves
from mousegame.ui import screens
from mousegame.ui.board import portrait
from mousegame.ui.kinds import play
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import centred, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.journey.celebrations import ChapterEndDialog, EndingScene
from mousegame.ui.scenes.journey.forks import ForksScene
from mousegame.ui.scenes.journey.map_view import MapView, look_of
from mousegame.ui.scenes.journey.road import HEIGHT, WIDTH
from mousegame.ui.scenes.menus.level_cards import WORLD_NAMES, draw_picture, draw_star_count

_DEPTH = 2  # of the map among the open scenes: only the title screen is beneath it
_PANEL_HEIGHT = 104


def journey_of(saves: Saves) -> Journey:
    """Stars count whether they were earned with the clock or without."""
    courses = [level_at(stop).course for stop in range(END)]
    stars = (max(saves.earned(course, no_clock).stars for no_clock in (False, True)) for course in courses)
    skipped = (stop for stop, stage in enumerate(journey_stages()) if saves.journey.has_skipped(stage.key))
    lost = (stop for stop, course in enumerate(courses) if saves.journey.has_only_lost(course.key))
    return Journey(tuple(stars), frozenset(skipped), frozenset(lost))


@cache
def _first_of(kind: str) -> int:
    return next(stop for stop in range(END) if stop_kind(level_at(stop).level) == kind)


class JourneyScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.journey = journey_of(app.saves)
        self.chosen = self.journey.position  # the stop that the panel shows
        self.view = MapView(self.chosen, chapter_of(self.chosen))
        self._finished_chapter: int | None = None  # which is yet to be celebrated
        self._ending_is_due = False

    def resume(self) -> None:
        """Take in what was won or skipped meanwhile, however the player has come back."""
        before, self.journey = self.journey, journey_of(self.app.saves)
        if self.journey.position != before.position:
            self.choose(self.journey.position)
        if self.journey.is_complete and not before.is_complete:
            self.choose(END)
            self._ending_is_due = True
            return
        for chapter in range(len(CHAPTER_WORLDS)):
            if self.journey.has_finished(chapter) and not before.has_finished(chapter):
                self._finished_chapter = chapter

    def update(self, seconds: float) -> bool:
        if self._finished_chapter is not None:
            self.app.push(ChapterEndDialog(self.app, self.journey, self._finished_chapter))
            self._finished_chapter = None
            return True
        hop = self.view.hop
        moved = self.view.update(seconds, self.journey.position, chapter_of(self.chosen), self.app.calm)
        if self.view.hop != hop:
            self.app.audio.play("step")
        if self._ending_is_due and not moved:
            self._show_ending()
        return moved

    def choose(self, stop: int) -> None:
        self.chosen = min(max(stop, 0), END)
        self.controls.focus = "enter"

    def steer(self, press: Press) -> None:
        """Left and right go along the path, and up and down through the buttons."""
        assert press.direction is not None
        down, across = press.direction.delta
        if down:
            self.controls.cycle(down)
        else:
            self._step(across)

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL and (turn := event.x or -event.y):
            self._step(1 if turn > 0 else -1)

    def _step(self, step: int) -> None:
        if 0 <= self.chosen + step <= END:
            self.choose(self.chosen + step)
            self.app.audio.play("move")

    def _turn_to(self, chapter: int) -> None:
        here, chapter = self.journey.position, min(max(chapter, 0), chapter_of(END))
        self.choose(here if chapter_of(here) == chapter else chapter * CHAPTER_LENGTH)

    def _click(self, stop: int) -> None:
        """The first click on a stop shows it, and the second plays it."""
        if stop == self.chosen:
            self._play()
        else:
            self.choose(stop)

    def _play(self) -> None:
        if self.chosen < END and self._needs_forks:
            self._call_forks(self.chosen)
        elif self.chosen < END:
            self._start(self.chosen)
        elif self.journey.is_complete:
            self._show_ending()
        elif self.journey.position < END:
            self.choose(self.journey.position)
        else:
            self.choose(self.journey.not_won[0])

    @property
    def _needs_forks(self) -> bool:
        is_ambush = stop_kind(level_at(self.chosen).level) == "ambush"
        return (
            is_ambush and not self.journey.is_won(self.chosen) and not self.app.saves.journey.has_called_forks
        )

    def _call_forks(self, stop: int) -> None:
        self.app.push(ForksScene(self.app, partial(self._start, stop)))

    def _opened(self, stop: int) -> OpenLevel:
        def go_on() -> None:
            self.app.unwind(_DEPTH, partial(self._go_on, stop))  # the level's card may be open too

        return OpenLevel(level_at(stop), go_on=go_on)

    def _start(self, stop: int) -> None:
        play(self.app, self._opened(stop))

    def _go_on(self, stop: int) -> None:
        """Leave this stop behind. If it is not won, that is a skip."""
        if not self.journey.is_passed(stop):
            self.app.saves.journey.skip(journey_stages()[stop].key)
            self.resume()
        self.choose(self.journey.next_after(stop))

    def _show_ending(self) -> None:
        self._ending_is_due = False
        self.app.push(EndingScene(self.app, self.journey))

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        self._draw_header(ui, header)
        height = min(body.height - _PANEL_HEIGHT - 10, ui.bounds.width * HEIGHT / WIDTH)
        body = centred(body, body.width, height + 10 + _PANEL_HEIGHT)
        strip = FRect(0, cut_top(body, height, 10).top, ui.bounds.width, height)
        ambush = _first_of("ambush")
        self.view.draw(ui, strip, self.journey, self.chosen, ambush, self._click)
        lesson = partial(self._call_forks, ambush)
        ui.controls.listed.append(Control("f", self.view.signpost_area(ambush), lesson, focusable=False))
        ui.shortcut("f", lesson)

        inside = ui.panel(centred(body, min(body.width, 960), body.height), margin=10)
        if self.chosen == END:
            self._draw_great_cheese(ui, inside)
        else:
            self._draw_chosen(ui, inside)
        elsewhere = [
            Action(say("Daily puzzle"), partial(screens.daily, self.app), "t", "calendar"),
            Action(say("All levels"), partial(screens.campaign, self.app), "l", "map"),
        ]
        ui.toolbar(footer, elsewhere)
        ui.legend(
            footer, ("left right", say("Level")), ("up down", say("Other buttons")), ("- +", say("Chapter"))
        )

    def _draw_header(self, ui: Ui, header: FRect) -> None:
        chapter = chapter_of(self.chosen)
        draw_star_count(ui, header, sum(self.journey.stars), MOST_STARS * END)
        row = centred(cut_right(header, 31 * len(CHAPTER_WORLDS), 12), 31 * len(CHAPTER_WORLDS) - 5, 26)
        for number, area in enumerate(grid(row, len(CHAPTER_WORLDS), gap=5)):
            self._draw_chapter_button(ui, area, number)
        for keys, step in ((("-", "page up"), -1), (("+", "page down"), 1)):
            for key in keys:
                ui.shortcut(key, partial(self._turn_to, chapter + step))
        title = say("The Roof")
        if self.chosen < END:
            world = WORLD_NAMES[CHAPTER_WORLDS[chapter]]
            title = say("Chapter {number}: {world}", number=chapter + 1, world=world)
        ui.text(title, header, theme.HEADING, weight="bold")

    def _draw_chapter_button(self, ui: Ui, area: FRect, chapter: int) -> None:
        """Its number is gold when all of its stops are won."""
        key, turn = str(chapter + 1), partial(self._turn_to, chapter)
        shown = chapter == chapter_of(self.chosen)
        colours = (theme.CREAM, theme.CREAM) if shown else (theme.BUTTON, theme.BUTTON_LIT)
        ui.plate(Control(key, area, turn, focusable=False), *colours)
        ui.shortcut(key, turn)
        all_won = all(map(self.journey.is_won, stops_of(chapter)))
        ui.text(
            key, area, 14, theme.INK if shown else theme.GOLD if all_won else theme.MUTED, "bold", "centre"
        )

    def _draw_chosen(self, ui: Ui, area: FRect) -> None:
        stop, playable, buttons = self.chosen, level_at(self.chosen), cut_right(area, 224, 14)
        label = say("Play again") if self.journey.is_won(stop) else say("Play")
        ui.button(cut_top(buttons, 44, 8), Action(label, self._play, "enter", "play", primary=True), 18)
        others = [Action(say("Details"), partial(screens.card, self.app, self._opened(stop)), "c")]
        if stop == self.journey.position:
            others.append(Action(say("Skip"), partial(self._go_on, stop), "k"))
        for spot, action in zip(grid(buttons, len(others)), others, strict=True):
            ui.button(spot, action, 14)

        draw_picture(ui, cut_left(area, 124, 14), playable.level, playable.world)
        top, look = cut_top(area, 20), look_of(stop)
        tag = cut_left(top, ui.measure(look.title, 12, "bold") + 16, 8)
        ui.box(tag, look.colour, 7)
        ui.text(look.title, tag, 12, "#ffffff", "bold", "centre")
        if stop == self.journey.position:
            ui.text(
                say("Up next"),
                cut_left(top, ui.measure(say("Up next"), 13, "bold"), 8),
                13,
                theme.GOLD,
                "bold",
            )
        ui.text(say("Stop {number} of {count}", number=stop + 1, count=END), top, theme.SMALL, theme.MUTED)
        ui.text(playable.title, cut_top(area, 28), 20, weight="bold")
        ui.paragraph(playable.course.rule_text, area.inflate(0, 6).move(0, 2), 14, theme.MUTED)

    def _draw_great_cheese(self, ui: Ui, area: FRect) -> None:
        journey, label = self.journey, say("Go back")
        if journey.is_complete:
            label, words = say("The ending"), say("It is yours. There are still stars to win behind you.")
            if sum(journey.stars) == MOST_STARS * END:
                words = say("It is yours, and so is every star.")
        else:
            words = say(
                "Come to the end of the path with {needed} stops won, and it is yours. You have won {wins}.",
                needed=WINS_FOR_ENDING, wins=journey.wins,
            )  # fmt: skip
        button = centred(cut_right(area, 224, 14), 224, 44)
        ui.button(button, Action(label, self._play, "enter", primary=True), 18)
        ui.image(portrait("cheese", round(area.height * ui.scale)), cut_left(area, 124, 14).center)
        ui.text(say("The Great Cheese"), cut_top(area, 36), 20, weight="bold")
        ui.paragraph(words, area, 14, theme.MUTED)
