"""Running a race: keys to the rules, ticks at a fixed rate, and the rules' events to sounds and pictures."""

from functools import partial

import pygame
from pygame import Event, FRect

from mousegame.maze import Tile
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.race import mouse as events
from mousegame.race.course import Course, Hint
from mousegame.race.guest import SOLO, Lineup
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.race import Race
from mousegame.search.timeline import Timeline
from mousegame.ui.kinds import screens_for
from mousegame.ui.kit.input import Press, Release
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import BLINK, work
from mousegame.ui.scenes.race.dialogs import PauseDialog
from mousegame.ui.scenes.race.hud import draw_footer, draw_hud
from mousegame.ui.scenes.race.players import Countdown, Seats, steer_towards
from mousegame.ui.scenes.race.preparation import Preparation
from mousegame.ui.scenes.race.records import Scorekeeper
from mousegame.ui.scenes.race.result import NextSteps, ResultScene
from mousegame.ui.scenes.race.rival_thinking import Captions
from mousegame.ui.scenes.race.story import Story, tell_story
from mousegame.ui.scenes.race.track import Track

_PLAYER_SOUNDS = {kind: kind for kind in ("start", "step", "wade", "bump", "eat", "win", "draw")} | {
    "finish": "nibble"
}
_RIVAL_SOUNDS = {"dead_end": "wind", "eat": "snatch", "win": "lose"}


def sound_of(event: events.Event) -> str | None:
    """The rival's steps are silent, so that players hear their own."""
    return (_RIVAL_SOUNDS if event.who == "rival" else _PLAYER_SOUNDS).get(event.kind)


RESULT_DELAY = 1.1  # seconds for the nibble, or for a beaten player to show that they are running on
TEACHING_LEVELS = 3
_GAVE_UP = say("Giving up a race costs a life.")


class RaceScene(LevelScene):
    steers = runs = True

    def __init__(self, app: Host, opened: OpenLevel, lineup: Lineup = SOLO) -> None:
        self.lineup, self.score = lineup, Scorekeeper(app.saves, opened, lineup)
        self.preparation = Preparation(app, self.score)
        self.track: Track | None = None
        self._seats = Seats(lineup.players)
        super().__init__(app, opened)

    def load(self) -> None:
        self.track, self._screens = None, screens_for(self.playable.level)
        self.score.begin_level()
        self.preparation.prepare()
        self._line_up()

    def _line_up(self) -> None:
        if course := self.preparation.course:
            self._timeline = Job(lambda progress: Timeline(course.walk.shown))  # only the thread waits for it
            self._timeline.done(BLINK)
            self.restart()

    def restart(self) -> None:
        cost_a_life = self._give_up()
        track, self.track = self.track, None
        self._ticks_due = self._resting = 0.0
        self._pointing = False
        self._shown_finished: bool | None = None  # as it was when the result was last shown
        self._countdown = Countdown(self.app.audio, needed=self.lineup.players > 1)
        if course := self.preparation.course:
            self.score.begin_race()
            race = self._new_race(course)
            self.track = track or self._screens.track(race, self.playable.world)
            self.track.begin(race)
            stage = self.playable.stage
            self._captions = Captions(
                self.track.race, teaches=bool(stage and stage.number <= TEACHING_LEVELS)
            )
            if cost_a_life:
                self._captions.show(_GAVE_UP)

    def _new_race(self, course: Course) -> Race:
        self._settings_used = difficulty, no_clock = self._settings()
        best = self.app.saves.earned(course).best if self.lineup.players == 1 else None
        return Race(
            course,
            difficulty,
            no_clock=no_clock,
            auto_run=self.app.saves.settings.auto_run,
            ghost=best.run if best else None,
            players=self.lineup.players,
            with_rival=self.lineup.with_rival,
        )

    def _settings(self) -> tuple[str, bool]:
        settings = self.app.saves.settings
        return settings.difficulty, settings.no_clock and self.lineup.players == 1

    def _give_up(self) -> bool:
        return bool(self.track and self.score.give_up(self.track.race))

    def resume(self) -> None:
        super().resume()
        if not self.track:
            return
        race = self.track.race
        for player in race.players:
            player.driver.auto_run = self.app.saves.settings.auto_run
        if self._settings() == self._settings_used:
            return
        self._settings_used = self._settings()
        if not race.started:
            self.restart()
        elif not race.rule.decided and self._settings_used != (race.difficulty, race.no_clock):
            self._captions.show(say("This race goes on as it began. Retry to race with the new setting."))

    def suspend(self) -> None:
        self._pointing = False
        if self.track:
            self._countdown.call_off()
            for player in self.track.race.players:
                player.driver.keys.clear()

    def close(self) -> None:
        if self._give_up():
            self.app.notify(_GAVE_UP)
        self.preparation.cancel()

    def lose_focus(self) -> None:
        self.suspend()
        if self.track and self.track.race.started and not self.track.race.finished:
            self.pause()

    def pause(self) -> None:
        self.app.push(PauseDialog(self.app, self.restart, self.preparation.watch, self.opened.trial))

    def back(self) -> None:
        race = self.track.race if self.track else None
        if race and race.started and not race.rule.decided and not self.opened.trial:
            self.pause()
        else:
            super().back()

    def steer(self, press: Press) -> None:
        if self.track and press.direction is not None and not press.repeated:
            player = self.track.race.players[self._seats.seat_of(press.source)]
            player.driver.keys.press(press.direction, press.source)
            self._countdown.start()

    def release(self, release: Release) -> None:
        for player in self.track.race.players if self.track else ():
            player.driver.keys.release(release.source)

    def handle(self, event: Event) -> None:
        if self.track and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            down = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
            self._pointing = down and bool(self.track.camera.view.collidepoint(event.pos))
            steer_towards(self.track.race, self._pointed_tile(self.track))
            if self._pointing:
                self._countdown.start()

    def _pointed_tile(self, track: Track) -> Tile | None:
        return track.camera.tile_at(self.app.pointer) if self._pointing else None

    def update(self, seconds: float) -> bool:
        if not self.track:
            if self.preparation.poll():
                self._line_up()
                return True
            return self.preparation.waiting
        track, race = self.track, self.track.race
        if self._pointing:
            steer_towards(race, self._pointed_tile(track))
        if self._countdown.over:
            self._run(track, seconds)
        elif self.preparation.too_large:
            self._countdown.call_off()
        else:
            self._countdown.update(seconds)
            for player in race.players:
                player.driver.keys.drop_presses()  # only what is still held counts at the start
        track.animate(seconds, self.app.calm)
        resting = race.rule.decided and not any(player.moving for player in race.players)
        self._resting = self._resting + seconds if resting else 0
        if self._resting > RESULT_DELAY and self._shown_finished != race.finished:
            self.show_result()
        return False

    def _run(self, track: Track, seconds: float) -> None:
        ticks, self._ticks_due = divmod(self._ticks_due + seconds * TICKS_PER_SECOND, 1)
        for _ in range(int(ticks)):
            for event in track.race.tick():
                self._react(track, event)

    def _react(self, track: Track, event: events.Event) -> None:
        if sound := sound_of(event):
            self.app.audio.play(sound)
        track.show(event, self.app.calm)
        self._captions.hear(event)
        self.score.settle(track.race)

    def show_result(self) -> None:
        assert self.track
        race = self.track.race
        self._shown_finished = race.finished

        def tell(progress: Progress) -> Story:
            return tell_story(race, self.score, self._screens.tell, progress)

        def show(story: Story) -> None:
            self.app.push(ResultScene(self.app, race, story, NextSteps(race, self.preparation, self.restart)))

        work(self.app, say("Working out the result"), tell, show)

    def _hint(self, race: Race) -> None:
        def show(hint: Hint) -> None:
            if hint.tiles:
                self.app.audio.play("hint")
                race.take_hint(hint)
            elif race.course.no_hint:
                self._captions.show(race.course.no_hint)

        work(self.app, say("Finding the best tour"), race.find_hint, show)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        self.preparation.measure(ui, body, under_way=bool(self.track and self.track.race.started))
        if not self.track or self.preparation.too_large:
            self.preparation.draw(ui, header, body)
            return
        track, race = self.track, self.track.race
        timeline = self._timeline.result() if self._timeline.done() else None
        hint = self.playable.hint or ("" if race.course.stars_follow_time else race.course.rule_text)
        ui.depends_on(lambda: (track.race.rule.decided, track.race.finished))
        ui.depends_on(
            lambda: (
                self.track,
                timeline or self._timeline.done(),
                track.race.started and len(race.players) > 1,
            )
        )
        ui.live(body, partial(self._draw_track, track, timeline), lambda: track.frame)
        draw_hud(ui, header, track, self.score, self.playable.title, hint, self._screens.draw_status)
        actions = [Action(say("Retry"), self.restart, "r")]
        if len(race.players) == 1:
            actions.insert(
                0, Action(say("Hint"), None if race.finished else lambda: self._hint(track.race), "h")
            )
        if race.rule.decided:
            actions.append(Action(say("Result"), self.show_result, "enter", primary=True))
        else:
            actions.append(Action(say("Pause"), self.pause, "p"))
        ui.toolbar(footer, actions)
        ui.live(
            footer.inflate(0, 8),
            lambda ui, area: draw_footer(ui, area, track.race, self._captions.words, self._countdown.idle),
            lambda: (track.race.started, self._captions.words, self._countdown.idle),
        )

    def _draw_track(self, track: Track, timeline: Timeline | None, ui: Ui, area: FRect) -> None:
        track.draw(ui, area, timeline, self._ticks_due)
        self._countdown.draw(ui, area, track.level)
