"""The journey's map: choose a stop, play it, and come back to see the mouse hop on."""

from functools import partial

import pygame
from pygame import Event, FRect

from mousegame.library.journey import (
    CHAPTER_LENGTH,
    CHAPTERS,
    END,
    Journey,
    changes_order,
    chapter_of,
    journey_stages,
    level_at,
    stops_of,
)
from mousegame.library.meetings import (
    BOLT,
    MEETINGS,
    MapMeeting,
    meeting_places,
    meetings_before,
    meetings_for,
)
from mousegame.phrases import say
from mousegame.race.pacing import MOST_STARS
from mousegame.ui import screens
from mousegame.ui.board.sprites import sprite
from mousegame.ui.kinds import play
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import centred, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.journey import panel
from mousegame.ui.scenes.journey.celebrations import ChapterEndDialog, EndingScene
from mousegame.ui.scenes.journey.map_view import MapView, Sights
from mousegame.ui.scenes.journey.meeting import meet
from mousegame.ui.scenes.journey.news import NewsDialog
from mousegame.ui.scenes.journey.progress import begin_journey, journey_of, new_stops
from mousegame.ui.scenes.journey.road import HEIGHT, WIDTH
from mousegame.ui.scenes.menus.card import CardScene
from mousegame.ui.scenes.menus.level_cards import draw_star_count

_DEPTH = 2  # of the map among the open scenes: only the title screen is beneath it


class JourneyScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.journey = journey_of(app.saves)
        self.chosen = self.journey.position  # the stop that the panel shows
        self.view = MapView(self.chosen, chapter_of(self.chosen))
        self._old_journey = begin_journey(app.saves)  # whose player is yet to be told what is new
        self._chapters_to_celebrate: list[int] = []
        self._ending_is_due = False

    def resume(self) -> None:
        """Take in what was won or skipped meanwhile, however the player has come back."""
        before, now = self.journey, journey_of(self.app.saves)
        self.journey = now
        if now.position != before.position:
            self.choose(now.position)
        for chapter in range(len(CHAPTERS)):
            if any(
                test(now, chapter) > test(before, chapter)
                for test in (Journey.has_finished, Journey.is_perfect)
            ):
                self._chapters_to_celebrate.append(chapter)
        if now.is_complete > before.is_complete or now.has_every_star > before.has_every_star:
            self.choose(END)
            self._ending_is_due = True

    def update(self, seconds: float) -> bool:
        if self._old_journey:
            self.app.push(
                NewsDialog(self.app, self._old_journey, len(new_stops(self.app.saves, self.journey)))
            )
            self._old_journey = None
            return True
        if self._chapters_to_celebrate:
            self.app.push(ChapterEndDialog(self.app, self.journey, self._chapters_to_celebrate.pop(0)))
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

    @property
    def _has_ending(self) -> bool:
        return self.journey.is_complete or self.app.saves.journey.has_old_ending

    @property
    def _strangers(self) -> frozenset[MapMeeting]:
        return frozenset(meeting for meeting in MEETINGS if not self.app.saves.journey.has_met(meeting.key))

    def _play(self) -> None:
        if self.chosen < END:
            self._introduce(self.chosen, partial(play, self.app, self._opened(self.chosen)))
        elif self._has_ending:
            self._show_ending()
        elif self.journey.position < END:
            self.choose(self.journey.position)
        else:
            self.choose(self.journey.not_won[0])

    def _introduce(self, stop: int, start: Command) -> None:
        """Whoever is new to the player there is met first."""
        strangers = [meeting for meeting in meetings_before(stop) if meeting in self._strangers]
        if strangers and not self.journey.is_won(stop):
            meet(self.app, strangers[0], level_at(stop).world, partial(self._introduce, stop, start))
        else:
            start()

    def _show_details(self, stop: int) -> None:
        self.app.push(CardScene(self.app, self._opened(stop), introduce=partial(self._introduce, stop)))

    def _meet(self, meeting: MapMeeting) -> None:
        meet(self.app, meeting, level_at(meeting_places()[meeting]).world, then=lambda: None)

    def _opened(self, stop: int) -> OpenLevel:
        def go_on() -> None:
            self.app.unwind(_DEPTH, partial(self._go_on, stop))  # the level's card may be open too

        return OpenLevel(level_at(stop), go_on=go_on)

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
        height = min(body.height - panel.HEIGHT - 10, ui.bounds.width * HEIGHT / WIDTH)
        body = centred(body, body.width, height + 10 + panel.HEIGHT)
        strip = FRect(0, cut_top(body, height, 10).top, ui.bounds.width, height)
        sights = Sights(self.journey, self.chosen, new_stops(self.app.saves, self.journey), self._strangers)
        self.view.draw(ui, strip, sights, self._click, self._meet)

        inside = ui.panel(centred(body, min(body.width, 960), body.height), margin=10)
        if self.chosen == END:
            panel.draw_great_cheese(ui, inside, self.journey, self._has_ending, self._play)
        else:
            self._draw_chosen(ui, inside, strip)
        elsewhere = [
            Action(say("Daily puzzle"), partial(screens.daily, self.app), "t", "calendar"),
            Action(say("All levels"), partial(screens.campaign, self.app), "l", "map"),
        ]
        if self._knows_two_rivals:
            elsewhere.insert(0, Action(say("Workshop"), partial(screens.workshop, self.app), "b", "workshop"))
        ui.toolbar(footer, elsewhere)
        ui.legend(
            footer, ("left right", say("Level")), ("up down", say("Other buttons")), ("- +", say("Chapter"))
        )

    @property
    def _knows_two_rivals(self) -> bool:
        return BOLT not in self._strangers or self.journey.position > meeting_places().get(BOLT, END)

    def _draw_chosen(self, ui: Ui, area: FRect, over_the_map: FRect) -> None:
        stop = self.chosen
        label = say("Play again") if self.journey.is_won(stop) else say("Play")
        actions = [
            Action(label, self._play, "enter", "play", primary=True),
            Action(say("Details"), partial(self._show_details, stop), "c"),
        ]
        if stop == self.journey.position:
            actions.append(Action(say("Skip"), partial(self._go_on, stop), "k"))
        panel.draw_buttons(ui, area, actions)
        newest = meetings_for(level_at(stop).level)[-1]
        panel.draw_meeting_button(ui, area, newest, partial(self._meet, newest))
        panel.draw_level(ui, area, stop, is_next=stop == self.journey.position)
        if changes_order(stop):
            panel.draw_order_notice(ui, over_the_map, level_at(stop).level)
        elif self._knows_two_rivals and stop - 1 == meeting_places().get(BOLT):
            panel.draw_workshop_notice(ui, over_the_map, partial(screens.workshop, self.app))

    def _draw_header(self, ui: Ui, header: FRect) -> None:
        chapter = chapter_of(self.chosen)
        draw_star_count(ui, header, sum(self.journey.stars), MOST_STARS * END)
        row = centred(cut_right(header, 31 * len(CHAPTERS), 12), 31 * len(CHAPTERS) - 5, 26)
        for number, area in enumerate(grid(row, len(CHAPTERS), gap=5)):
            self._draw_chapter_button(ui, area, number)
        for keys, step in ((("-", "page up"), -1), (("+", "page down"), 1)):
            for key in keys:
                ui.shortcut(key, partial(self._turn_to, chapter + step))
        title = say("The Roof")
        if self.chosen < END:
            title = say("Chapter {number}: {name}", number=chapter + 1, name=CHAPTERS[chapter].name)
        ui.text(title, header, theme.HEADING, weight="bold")

    def _draw_chapter_button(self, ui: Ui, area: FRect, chapter: int) -> None:
        """Its number is gold when all of its stops are won, and it wears a rosette when it is perfect."""
        key, turn = str(chapter + 1), partial(self._turn_to, chapter)
        shown = chapter == chapter_of(self.chosen)
        colours = (theme.CREAM, theme.CREAM) if shown else (theme.BUTTON, theme.BUTTON_LIT)
        ui.plate(Control(key, area, turn, focusable=False), *colours)
        ui.shortcut(key, turn)
        all_won = all(map(self.journey.is_won, stops_of(chapter)))
        ui.text(
            key, area, 14, theme.INK if shown else theme.GOLD if all_won else theme.MUTED, "bold", "centre"
        )
        if self.journey.is_perfect(chapter):
            ui.image(sprite("journey/rosette", round(20 * ui.scale)), area.move(-3, -1).bottomright)
