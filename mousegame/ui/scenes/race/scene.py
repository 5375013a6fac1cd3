"""Running a race: keys to the rules, ticks at a fixed rate, and the rules' events to sounds and pictures."""

from functools import partial

import pygame
from pygame import Event, FRect

from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.race import mouse
from mousegame.race.lineup import SOLO, Lineup
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.race import Race
from mousegame.race.race_course import Hint, RaceCourse
from mousegame.ui.kinds import screens_for
from mousegame.ui.kit.input import Press, Release
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.race.dialogs import PauseDialog
from mousegame.ui.scenes.race.hud import draw_footer, draw_hud
from mousegame.ui.scenes.race.players import Countdown, Seats
from mousegame.ui.scenes.race.pointer import RacePointer
from mousegame.ui.scenes.race.preparation import Preparation
from mousegame.ui.scenes.race.records import RaceScore
from mousegame.ui.scenes.race.result import NextSteps, ResultScene
from mousegame.ui.scenes.race.rival_thinking import Captions
from mousegame.ui.scenes.race.story import Story, tell_story
from mousegame.ui.scenes.race.track import Track

RESULT_DELAY = 1.1  # seconds in which the winner eats, and a player who has lost may start to run again
_GAVE_UP = say("Giving up a race costs a life.")

# The rival's steps are silent, so that players hear their own.
_RIVAL_SOUNDS = {"dead_end": "wind", "crash": "crash", "eat": "snatch", "win": "lose"}
_PLAYER_SOUNDS = {kind: kind for kind in ("start", "step", "wade", "bump", "eat", "drop", "win", "draw")} | {
    "finish": "nibble",
    "refused": "refuse",
    "shut_away": "wrong",
}


class RaceScene(LevelScene):
    steers = runs = True

    def __init__(self, app: Host, opened: OpenLevel, lineup: Lineup = SOLO) -> None:
        self.lineup, self.score = lineup, RaceScore(app.saves, opened, lineup)
        self.preparation = Preparation(app, self.score)
        self.track: Track | None = None
        self._seats = Seats(lineup.players)
        self._pointer, self._captions = RacePointer(), Captions()
        self._countdown = Countdown(app.audio, needed=False)
        self._ticks_due = self._resting = 0.0
        self._shown_finished: bool | None = None  # as it was when the result was last shown
        super().__init__(app, opened)

    # Time passes.

    def update(self, seconds: float) -> bool:
        if not self.track:
            if self.preparation.poll():
                self.restart()
                return True
            return self.preparation.waiting
        track, race = self.track, self.track.race
        self._pointer.steer(track, self.app.pointer)
        if self._countdown.over:
            self._run_ticks(track, seconds * track.speed)
        elif self.preparation.too_large:
            self._countdown.call_off()
        else:
            self._countdown.update(seconds)
            for player in race.players:
                player.driver.keys.drop_presses()  # only what is still held counts at the start
        track.animate(seconds, self.app.calm)
        self._captions.update(seconds)
        resting = race.rule.decided and not any(player.moving for player in race.players)
        self._resting = self._resting + seconds if resting else 0
        if self._resting > RESULT_DELAY and self._shown_finished != race.finished:
            self.show_result()
        return False

    def _run_ticks(self, track: Track, seconds: float) -> None:
        """Run the ticks that are due. What is left of the time says how far to draw between two ticks."""
        ticks, self._ticks_due = divmod(self._ticks_due + seconds * TICKS_PER_SECOND, 1)
        for _ in range(int(ticks)):
            for event in track.race.tick():
                self._react(track, event)

    def _react(self, track: Track, event: mouse.Event) -> None:
        if sound := (_RIVAL_SOUNDS if event.who == "rival" else _PLAYER_SOUNDS).get(event.kind):
            self.app.audio.play(sound)
        track.show(event)
        if words := track.words_for(event):
            self._captions.show(words, "rival" if event.kind in ("start", "dead_end") else event.who)
        self.score.settle(track.race)

    def show_result(self) -> None:
        assert self.track
        race, hopeless = self.track.race, self.track.is_hopeless
        self._shown_finished = race.finished

        def tell(progress: Progress) -> Story:
            return tell_story(race, self.score, self.preparation.friend, self._screens.tell, progress)

        def show(story: Story) -> None:
            next_steps = NextSteps(race, self.preparation, self.restart, hopeless)
            self.app.push(ResultScene(self.app, race, story, next_steps))

        work(self.app, say("Working out the result"), tell, show)

    # Races begin and end.

    def load(self) -> None:
        self.track, self._screens, self._asked_for_idea = None, screens_for(self.playable.level), False
        self.score.begin_level()
        self.preparation.prepare()
        self.restart()

    def restart(self) -> None:
        cost_a_life = self._give_up()
        track, self.track = self.track, None
        self._ticks_due = self._resting = 0.0
        self._shown_finished = None
        self._countdown = Countdown(self.app.audio, needed=self.lineup.players > 1)
        self._pointer, self._captions = RacePointer(), Captions()
        if course := self.preparation.course:
            self.score.begin_race()
            race = self._new_race(course)
            self.track = track or self._screens.track(race, self.playable.world)
            stage, is_new = self.playable.stage, self.app.saves.earned(course).stars < 2
            self.track.begin(race, stage.number if stage and is_new else 0)
            if cost_a_life:
                self._captions.show(_GAVE_UP)
            elif friend := self.preparation.friend:
                time = seconds_text(friend.result.seconds)
                self._captions.show(say("The ghost is your friend, who took {time}.", time=time), "player")

    def _new_race(self, course: RaceCourse) -> Race:
        self._settings_used = difficulty, no_clock = self._settings()
        best = self.app.saves.earned(course).best if self.lineup.players == 1 else None
        ghost = self.preparation.friend or best
        return Race(
            course,
            difficulty,
            no_clock=no_clock,
            auto_run=self.app.saves.settings.auto_run,
            ghost=ghost.run if ghost else None,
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
        if self.track:
            self._pointer.let_go(self.track)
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
        if self.track and self.track.pencil.in_hand:
            self.track.pencil.take_or_put_away()
        elif race and race.started and not race.rule.decided and not self.opened.trial:
            self.pause()
        else:
            super().back()

    # The players act.

    def press(self, press: Press) -> None:
        track = self.track
        busy = not track or track.pencil.in_hand or self.controls.named(self.controls.focus)
        drops = press.key == "space" or (press.key == "enter" and track and not track.race.rule.decided)
        if track and track.has_crates and drops and not busy:
            track.drop(self._seats.seat_of(press.source))
        else:
            super().press(press)

    def steer(self, press: Press) -> None:
        if not self.track or press.direction is None:
            return
        if self.track.pencil.in_hand:
            self.track.pencil.step(press.direction)
        elif not press.repeated:
            player = self.track.race.players[self._seats.seat_of(press.source)]
            player.driver.keys.press(press.direction, press.source)
            self._countdown.start()

    def release(self, release: Release) -> None:
        for player in self.track.race.players if self.track else ():
            player.driver.keys.release(release.source)

    def handle(self, event: Event) -> None:
        if self.track and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            if tile := self._pointer.handle(event, self.track):
                self._plan_crate(self.track, tile)
            if self._pointer.steering:
                self._countdown.start()

    def _plan_crate(self, track: Track, tile: tuple[int, int]) -> None:
        refusal = track.plan_crate(tile)
        self.app.audio.play("refuse" if refusal else "paint")
        done = say("A crate will drop there when you pass.") if tile in track.planned else ""
        self._captions.show(refusal or done, "player")

    def _hint(self, track: Track) -> None:
        race = track.race

        def show(hint: Hint) -> None:
            if hint.tiles:
                self.app.audio.play("hint")
                race.take_hint(hint)
                if self.score.keeps_records:
                    self._captions.show(say("With a hint, this run earns one star at most."), "player")
            elif race.course.no_hint:
                self._captions.show(race.course.no_hint)

        work(self.app, say("Finding the best way"), race.find_hint, show)

    # The picture.

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        self.preparation.measure(ui, body, under_way=bool(self.track and self.track.race.started))
        if not self.track or self.preparation.too_large:
            self.preparation.draw(ui, header, body)
            return
        track, pencil = self.track, self.track.pencil
        ui.depends_on(lambda: (self.track, track.race.started, track.race.rule.decided, track.race.finished))
        ui.depends_on(lambda: (pencil.in_hand, pencil.down, pencil.has_lines, self._shows_idea))
        ui.live(body, partial(self._draw_track, track), lambda: track.frame)
        briefing = self.playable.hint if self._shows_idea else track.race.course.rule_text
        draw_hud(ui, header, track, self.score, self.playable.title, briefing, self._screens.draw_status)
        ui.toolbar(footer, self._pencil_actions(track) if pencil.in_hand else self._actions(ui, track))
        ui.live(
            footer.inflate(0, 8),
            lambda ui, area: draw_footer(ui, area, track, self._captions, self._countdown.idle),
            lambda: (self._captions.words, self._countdown.idle, self._captions.who),
        )

    @property
    def _shows_idea(self) -> bool:
        """A level's hint gives its idea away, so it is shown only after a loss, or if the player asks."""
        return bool(self.playable.hint) and (self._asked_for_idea or self.score.series.losses > 0)

    def _actions(self, ui: Ui, track: Track) -> list[Action]:
        """Only what is of use at this point has a button. The keys of the others work all the same."""
        race, alone = track.race, len(track.race.players) == 1
        ui.shortcut("r", self.restart)
        ui.shortcut("p", self.pause)
        actions = []
        if not race.started and self.playable.hint and not self._shows_idea:
            actions.append(Action(say("Idea"), lambda: setattr(self, "_asked_for_idea", True), "i"))
        if not race.started and alone:
            actions.append(Action(say("Pencil"), track.pencil.take_or_put_away, "e"))
        if alone and not race.finished:
            actions.append(Action(say("Hint"), partial(self._hint, track), "h"))
        if race.started:
            actions.append(Action(say("Retry"), self.restart, "r", primary=track.is_hopeless))
        if race.rule.decided:
            actions.append(Action(say("Result"), self.show_result, "enter", primary=True))
        elif race.started or not alone:
            actions.append(Action(say("Pause"), self.pause, "p"))
        return actions + track.actions(ui)

    def _pencil_actions(self, track: Track) -> list[Action]:
        pencil = track.pencil
        plan = Action(say("Crate here"), lambda: self._plan_crate(track, pencil.cursor), "enter")
        return [
            *([plan] if track.has_crates else []),
            Action(
                say("End the line") if pencil.down else say("Start a line"), pencil.lower_or_lift, "space"
            ),
            Action(say("Rub out"), pencil.rub_out if pencil.has_lines else None, "c"),
            Action(say("Done"), pencil.take_or_put_away, "e", primary=True),
        ]

    def _draw_track(self, track: Track, ui: Ui, area: FRect) -> None:
        track.draw(ui, area, self._ticks_due)
        self._countdown.draw(ui, area, track.level)
