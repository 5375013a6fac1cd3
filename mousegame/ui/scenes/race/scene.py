"""Running a race: keys to the rules, ticks at a fixed rate, and the rules' events to sounds and crumbs."""

import pygame
from pygame import Event

from mousegame.maze import Direction
from mousegame.phrases import say
from mousegame.race import race as rules
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.race import Race
from mousegame.search.timeline import Timeline
from mousegame.ui.kit import theme
from mousegame.ui.kit.input import Press, Release
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import centred, cut_top
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.open_level import LevelScene
from mousegame.ui.scenes.dialogs import BLINK
from mousegame.ui.scenes.lessons.watch import WatchScene
from mousegame.ui.scenes.race.hud import draw_hud
from mousegame.ui.scenes.race.pause import PauseDialog
from mousegame.ui.scenes.race.result import ResultScene
from mousegame.ui.scenes.race.track import Track

RESULT_DELAY = 1.1  # seconds for the nibble, or for a beaten player to show that they are running on
_SOUNDS = {"dead_end": "wind", "finish": "nibble"}  # the other events' sounds have their names


class RaceScene(LevelScene):
    steers = runs = True

    def load(self) -> None:
        search = self.playable.course.search
        self._timeline = Job(lambda progress: Timeline(search))  # only the thread waits for it
        self._timeline.done(BLINK)
        self.restart()

    def restart(self) -> None:
        course, settings = self.playable.course, self.app.saves.settings
        self.track: Track | None = None
        self._ticks_due = self._resting = 0.0
        self._pointing = self._new_best = self._running_on = False
        if not course.no_race:
            best = self.app.saves.best(course.fingerprint, settings.difficulty, settings.no_clock)
            ghost = best.run if best else None
            race = Race(
                course,
                settings.difficulty,
                no_clock=settings.no_clock,
                auto_run=settings.auto_run,
                ghost=ghost,
            )
            self.track = Track(race, self.playable.world)

    def resume(self) -> None:
        super().resume()
        settings = self.app.saves.settings
        if self.track:
            race = self.track.race
            race.auto_run = settings.auto_run
            if not race.started and (race.difficulty, race.no_clock) != (
                settings.difficulty,
                settings.no_clock,
            ):
                self.restart()

    def suspend(self) -> None:
        self._pointing = False
        if self.track:
            self.track.race.keys.clear()

    def lose_focus(self) -> None:
        self.suspend()
        if self.track and self.track.race.started and not self.track.race.finished:
            self.pause()

    def pause(self) -> None:
        self.app.push(PauseDialog(self.app, self.restart, self._watch))

    def back(self) -> None:
        if self.track and self.track.race.started and not self.track.race.winner and not self.opened.trial:
            self.pause()
        else:
            super().back()

    def steer(self, press: Press) -> None:
        if self.track and press.direction is not None and not press.repeated:
            self.track.race.keys.press(press.direction, press.source)

    def release(self, release: Release) -> None:
        if self.track:
            self.track.race.keys.release(release.source)

    def handle(self, event: Event) -> None:
        if self.track and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            down = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
            self._pointing = down and bool(self.track.camera.view.collidepoint(event.pos))
            self._follow_pointer(self.track)

    def _follow_pointer(self, track: Track) -> None:
        """While the button is held, the pointer holds the one or two keys that lead towards it."""
        race = track.race
        (row, col), (to_row, to_col) = race.player.next_tile, track.camera.tile_at(self.app.pointer)
        for axis, gap, more in (
            ("rows", to_row - row, Direction.DOWN),
            ("cols", to_col - col, Direction.RIGHT),
        ):
            if self._pointing and gap:
                race.keys.press(more if gap > 0 else more.opposite, axis)
            else:
                race.keys.release(axis)

    def update(self, seconds: float) -> bool:
        if not self.track:
            return False
        track, race = self.track, self.track.race
        if self._pointing:
            self._follow_pointer(track)
        ticks, self._ticks_due = divmod(self._ticks_due + seconds * TICKS_PER_SECOND, 1)
        for _ in range(int(ticks)):
            for event in race.tick():
                self._react(track, event)
        track.animate(seconds, self.app.calm)
        self._resting = 0 if race.player.moving or not race.winner else self._resting + seconds
        if self._resting > RESULT_DELAY and (race.finished or not self._running_on):
            self.show_result()
        return False

    def _react(self, track: Track, event: rules.Event) -> None:
        self.app.audio.play(_SOUNDS.get(event.kind, event.kind))
        if not self.app.calm:
            track.embellish(event)
        if event.kind in ("win", "finish"):
            race, saves = track.race, self.app.saves
            self._new_best = saves.record(
                race.course.fingerprint, race.difficulty, race.no_clock, race.result(), race.run()
            )
            if self.playable.round and event.kind == "win":
                saves.reach_round(self.playable.round.number)

    def show_result(self) -> None:
        assert self.track
        self._running_on = True  # if they come back without a restart, it is to finish
        self.app.push(ResultScene(self.app, self.opened, self.track.race, self._new_best, self.restart))

    def _hint(self) -> None:
        assert self.track
        self.track.race.hint()
        self.app.audio.play("hint")

    def _watch(self) -> None:
        self.app.push(WatchScene(self.app, self.opened, ["dfs"]))

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        if not self.track:
            ui.text(self.playable.title, header, theme.HEADING, weight="bold")
            notice = centred(body, 520, 130)
            ui.paragraph(
                self.playable.course.no_race or "", cut_top(notice, 70, 16), theme.HEADING, align="centre"
            )
            ui.toolbar(
                notice, [Action(say("Watch"), self._watch, "enter", "eye", primary=True)], "centre", 17
            )
            ui.shortcut("v", self._watch)
            return
        track, race = self.track, self.track.race
        timeline = self._timeline.result() if self._timeline.done() else None
        ui.depends_on(lambda: (race.started, race.winner, timeline or self._timeline.done()))
        ui.live(body, lambda ui, area: track.draw(ui, area, timeline, self._ticks_due), lambda: track.frame)
        draw_hud(ui, header, race, self.playable.title, self.playable.hint)
        actions = [Action(say("Hint"), self._hint, "h"), Action(say("Retry"), self.restart, "r")]
        if race.winner:
            actions.append(Action(say("Result"), self.show_result, "enter", primary=True))
        else:
            actions.append(Action(say("Pause"), self.pause, "p"))
        ui.toolbar(footer, actions)
        if race.winner == "rival":
            ui.text(say("The rival got there first. You may still finish."), footer, 15, theme.GOLD, "bold")
        elif race.started:
            ui.legend(footer, ("W A S D", say("or")), (ARROWS, say("Run")))
        else:
            ui.legend(footer, ("W A S D", say("or")), (ARROWS, say("Your first step starts the race")))
