"""Running a race: keys to the rules, ticks at a fixed rate, and the rules' events to sounds and pictures."""

from functools import partial

import pygame
from pygame import Event, FRect

from mousegame.maze import Thing
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.race import mouse
from mousegame.race.lineup import SOLO, Lineup
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.race import Race
from mousegame.race.race_course import Hint, RaceCourse
from mousegame.search.timeline import Timeline
from mousegame.ui.kinds import screens_for
from mousegame.ui.kit.input import Press, Release
from mousegame.ui.kit.layout import cut_top
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.hints import HintLadder
from mousegame.ui.scenes.payoff.replay import Replay
from mousegame.ui.scenes.payoff.scene import show_replay
from mousegame.ui.scenes.race import speech
from mousegame.ui.scenes.race.dialogs import PauseDialog, TwoPlayersDialog
from mousegame.ui.scenes.race.hud import draw_footer, draw_hud
from mousegame.ui.scenes.race.mistakes import the_finish
from mousegame.ui.scenes.race.next_steps import LOSSES_BEFORE_HELP, NextSteps
from mousegame.ui.scenes.race.players import Countdown, Seats, look_for
from mousegame.ui.scenes.race.pointer import RacePointer
from mousegame.ui.scenes.race.preparation import Preparation
from mousegame.ui.scenes.race.records import RaceScore
from mousegame.ui.scenes.race.result import ResultScene
from mousegame.ui.scenes.race.speech import Captions, draw_speech
from mousegame.ui.scenes.race.story import Story, tell_story
from mousegame.ui.scenes.race.track import Track
from mousegame.ui.scenes.warm_up import warm_up

RESULT_DELAY = 1.1  # seconds in which the winner eats, and a player who has lost may start to run again
_WILL_DROP = {
    Thing.CRATE: say("A crate will drop there when you pass."),
    Thing.CRUMB: say("A crumb will drop there when you pass."),
}
_GAVE_UP = say("Giving up a race costs a life.")

# The rival's steps are silent, so that players hear their own.
_RIVAL_SOUNDS = {
    "dead_end": ["{look}-turn"],
    "crash": ["crash", "{look}-surprised"],
    "lured": ["sniff"],
    "eat": ["snatch"],
    "win": ["lose"],
}
_PLAYER_SOUNDS = {kind: kind for kind in ("start", "step", "wade", "bump", "eat", "drop", "win", "draw")} | {
    "finish": "nibble",
    "refused": "refuse",
    "shut_away": "wrong",
}


def _sounds_of(track: Track, event: mouse.Event) -> list[str]:
    if event.who == "rival":
        look = look_for(track.racer_of(event))
        return [sound.format(look=look) for sound in _RIVAL_SOUNDS.get(event.kind, ())]
    if event.kind == "start" and track.race.rivals:
        return [f"{look_for(rival)}-start" for rival in track.race.rivals]
    if event.kind == "drop" and track.carried is Thing.CRUMB:
        return ["crumb"]
    return [_PLAYER_SOUNDS[event.kind]] if event.kind in _PLAYER_SOUNDS else []


def _replay(track: Track, story: Story, ready: list[Timeline | None]) -> Replay | None:
    """`ready` has the timelines that the race has made already, which are slow to make on a huge maze."""
    race, film = track.race, track.film
    if not (race.rivals and race.winner):
        return None
    searches = [rival.driver.walk.search for rival in race.rivals]
    timelines = [
        made if made and made.search is search else Timeline(search)
        for made, search in zip(ready, searches, strict=True)
    ]
    if race.winner == "rival":
        return film.of_a_loss(timelines, story.things, story.mistake or the_finish(film))
    return film.of_a_win(timelines, story.things, story.par, story.last_move)


class RaceScene(LevelScene):
    steers = runs = True

    def __init__(self, app: Host, opened: OpenLevel, lineup: Lineup = SOLO) -> None:
        self.lineup, self.score = lineup, RaceScore(app.saves, opened, lineup)
        self.preparation = Preparation(app, self.score)
        self.track: Track | None = None
        self._seats = Seats(lineup.players)
        self._pointer, self._captions = RacePointer(), Captions()
        self._countdown = Countdown(app.audio, needed=False)
        self._hint_shown = ""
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
        if self.hints.words != self._hint_shown:  # what the player has just asked for comes before any news
            self._hint_shown = self.hints.words
            self._captions.show("")
        resting = race.rule.decided and not any(player.moving for player in race.players)
        self._resting = self._resting + seconds if resting else 0
        runs_on = (
            bool(race.finished and race.rivals and race.winner not in ("rival", None)) and not self.app.calm
        )
        if (runs_on or self._resting > RESULT_DELAY) and self._shown_finished != race.finished:
            self.show_result()
        return False

    def _run_ticks(self, track: Track, seconds: float) -> None:
        """Run the ticks that are due. What is left of the time says how far to draw between two ticks."""
        ticks, self._ticks_due = divmod(self._ticks_due + seconds * TICKS_PER_SECOND, 1)
        for _ in range(int(ticks)):
            events = track.race.tick()
            track.film.record()
            for event in events:
                self._react(track, event)

    def _react(self, track: Track, event: mouse.Event) -> None:
        for sound in _sounds_of(track, event):
            self.app.audio.play(sound)
        track.show(event)
        if event.kind == "drop" and self._captions.words == _WILL_DROP[track.level.carried]:
            self._captions.show("")
        if words := track.words_for(event):
            speaker = track.race.rivals[0] if event.kind == "start" else track.racer_of(event)
            self._captions.show(words, look_for(speaker))
        self.score.settle(track.race)

    def show_result(self) -> None:
        """The first time, the replay comes before it."""
        assert self.track
        track, is_first = self.track, self._shown_finished is None
        next_steps = NextSteps(track.race, self.preparation, self.restart, track.is_hopeless)
        self._shown_finished = track.race.finished
        ready = [track.mind_of(rival).timeline for rival in track.race.rivals]

        def tell(progress: Progress) -> tuple[Story, Replay | None]:
            story = tell_story(track.film, self.score, self.preparation.friend, self._screens.tell, progress)
            return story, _replay(track, story, ready)

        def show(told: tuple[Story, Replay | None]) -> None:
            def result() -> None:
                self.app.push(ResultScene(self.app, *told, next_steps))

            if (replay := told[1]) and is_first:
                show_replay(
                    self.app,
                    replay,
                    self.playable.world,
                    result,
                    self.restart if self.score.series.lives != 0 else None,
                )
            else:
                result()

        work(self.app, say("Working out the result"), tell, show)

    # Races begin and end.

    def load(self) -> None:
        self.track, self._screens = None, screens_for(self.playable.level)
        nudge = self._screens.nudge(self.playable.level)
        self.hints = HintLadder(self.app.audio, nudge, self.playable.hint, self.score.keeps_records)
        warm_up()
        self.score.begin_level()
        self.preparation.prepare()
        self.preparation.next_round.follow(self.score.series.round)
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
            self.track.begin(race, stage if is_new else None)
            if cost_a_life:
                self._captions.show(_GAVE_UP)
            elif friend := self.preparation.friend:
                self._captions.show(say("The ghost is your friend, who took {time}.", time=friend.time))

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
        self.preparation.next_round.follow(None)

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
        if track and track.carried and drops and not busy:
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
                self._plan_drop(self.track, tile)
            if self._pointer.steering:
                self._countdown.start()

    def _plan_drop(self, track: Track, tile: tuple[int, int]) -> None:
        refusal = track.plan_drop(tile)
        self.app.audio.play("refuse" if refusal else "paint")
        done = _WILL_DROP[track.level.carried] if tile in track.planned else ""
        self._captions.show(refusal or done)

    def _invite(self) -> None:
        """The race of two takes the place of this one."""
        self.app.push(TwoPlayersDialog(self.app, self.opened, self.lineup, first=self.app.pop))

    def _hint(self, track: Track) -> None:
        race = track.race

        def show(hint: Hint) -> None:
            if hint.tiles:
                self.app.audio.play("hint")
                race.take_hint(hint)
                if self.score.keeps_records:
                    self._captions.show(say("With a hint, this run earns one star at most."))
            elif race.course.no_hint:
                self._captions.show(race.course.no_hint)

        work(self.app, say("Finding the best way"), race.find_hint, show)

    # The picture.

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        words = cut_top(body, speech.HEIGHT, 6).inflate(0, 4)
        self.preparation.measure(ui, body, under_way=bool(self.track and self.track.race.started))
        if not self.track or self.preparation.too_large:
            self.preparation.draw(ui, header, body)
            return
        track, pencil = self.track, self.track.pencil
        ui.depends_on(lambda: (self.track, track.race.started, track.race.rule.decided, track.race.finished))
        ui.depends_on(lambda: (pencil.in_hand, pencil.down, pencil.has_lines, self.hints.words))
        ui.live(body, partial(self._draw_track, track), lambda: track.frame)
        draw_hud(self.app, ui, header, track, self.score, self._screens.status)
        stuck = len(track.race.players) == 1 and self.score.series.losses >= LOSSES_BEFORE_HELP
        ui.live(
            words,
            lambda ui, area: draw_speech(ui, area, track, self._captions, self.hints, stuck),
            lambda: (self._captions.words, self._captions.look, track.is_hopeless),
        )
        ui.toolbar(footer, self._pencil_actions(track) if pencil.in_hand else self._actions(ui, track))
        ui.live(
            footer.inflate(0, 8),
            lambda ui, area: draw_footer(ui, area, track, self._countdown.idle),
            lambda: self._countdown.idle,
        )

    def _actions(self, ui: Ui, track: Track) -> list[Action]:
        """Only what is of use at this point has a button. The keys of the others work all the same."""
        race, alone = track.race, len(track.race.players) == 1
        ui.shortcut("r", self.restart)
        ui.shortcut("p", self.pause)
        actions = []
        if not race.started and alone and not (self.opened.trial or self.playable.round):
            actions.append(Action(say("Two players"), self._invite, "t"))
        if not race.started and alone:
            actions.append(Action(say("Pencil"), track.pencil.take_or_put_away, "e"))
        if not (race.finished if alone else race.started):
            actions.append(self.hints.action(ui, partial(self._hint, track) if alone else None))
        if race.started:
            actions.append(Action(say("Retry"), self.restart, "r", primary=track.is_hopeless))
        if race.rule.decided:
            actions.append(Action(say("Result"), self.show_result, "enter", primary=True))
        elif race.started or not alone:
            actions.append(Action(say("Pause"), self.pause, "p"))
        return actions + track.actions(ui)

    def _pencil_actions(self, track: Track) -> list[Action]:
        pencil = track.pencil
        label = say("Crumb here") if track.carried is Thing.CRUMB else say("Crate here")
        plan = Action(label, lambda: self._plan_drop(track, pencil.cursor), "enter")
        return [
            *([plan] if track.carried else []),
            Action(
                say("End the line") if pencil.down else say("Start a line"), pencil.lower_or_lift, "space"
            ),
            Action(say("Rub out"), pencil.rub_out if pencil.has_lines else None, "c"),
            Action(say("Done"), pencil.take_or_put_away, "e", primary=True),
        ]

    def _draw_track(self, track: Track, ui: Ui, area: FRect) -> None:
        track.draw(ui, area, self._ticks_due)
        self._countdown.draw(ui, area, track.level)
