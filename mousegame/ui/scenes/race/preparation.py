"""The start of a race: the slow work of getting ready, and saying why there is no race if there is none."""

from functools import partial

from pygame import FRect

from mousegame.library.playable import Playable
from mousegame.maze import NO_THINGS, LevelError, Things
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.race.endless import Round
from mousegame.race.ghost import Run
from mousegame.race.race import replay
from mousegame.race.race_course import RaceCourse, why_no_race
from mousegame.ui import screens
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import centred, cut_top
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import BLINK, describe, draw_waiting, work
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.race.next_round import NextRound
from mousegame.ui.scenes.race.records import RaceScore
from mousegame.ui.scenes.race.story import Friend
from mousegame.ui.scenes.race.track import fits_two

RUN_OVER = say("No lives are left: this run is over.")
TOO_LARGE = say("Two players must both see the whole maze, and this one is too large for the window.")


class Preparation:
    def __init__(self, app: Host, score: RaceScore) -> None:
        self.app, self.score, self.opened, self.lineup = app, score, score.opened, score.lineup
        self.too_large, self.next_round = False, NextRound()
        self.friend: Friend | None = None
        self._course: RaceCourse | None = None
        self._fault = ""
        self._job: Job[tuple[RaceCourse, Friend | None]] | None = None

    @property
    def course(self) -> RaceCourse | None:
        """The course with its rival, if there is a race to run now."""
        return None if self._objection else self._course

    @property
    def waiting(self) -> bool:
        return self._job is not None

    @property
    def _objection(self) -> str:
        if self.score.series.lives == 0:
            return RUN_OVER
        return why_no_race(self.opened.playable.course) or self._fault

    def prepare(self) -> None:
        self.cancel()
        playable, guest = self.opened.playable, self.lineup.guest if self.lineup.with_rival else None
        challenge = playable.challenge if self.lineup.players == 1 else None
        course = playable.course
        self._course, self._fault, self.friend = None, "", None
        if not isinstance(course, RaceCourse) or course.unplayable:
            return

        def get_ready(progress: Progress) -> tuple[RaceCourse, Friend | None]:
            friend = None
            course.prepare()
            if challenge and challenge.run:
                result = replay(course, run := Run(challenge.run), challenge.difficulty, progress)
                time = challenge.with_its_help(seconds_text(result.seconds))
                friend = Friend(run, result, time) if result.finished else None
            return guest.on(course, progress) if guest else course, friend

        self._job = Job(get_ready)
        self.poll(BLINK)

    def poll(self, patience: float = 0) -> bool:
        """Returns whether the slow work has just finished."""
        if not self._job or not self._job.done(patience):
            return False
        job, self._job = self._job, None
        try:
            self._course, self.friend = job.result()
        except LevelError as error:
            self._fault = describe(error)
        challenge = self.opened.playable.challenge
        if challenge and challenge.run and self.lineup.players == 1 and not (self.friend or self._fault):
            self.app.notify(say("The run in this code does not finish the level, so it is left out."))
        return True

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def measure(self, ui: Ui, body: FRect, under_way: bool) -> None:
        level = self.opened.playable.level
        self.too_large = self.lineup.players > 1 and not under_way and not fits_two(level, ui, body)

    def watch(self, things: Things = NO_THINGS) -> None:
        guest, rivals = self.lineup.guest, self.opened.playable.level.rivals
        solvers = [guest.solver] if guest else [rival.solver for rival in rivals]
        screens.watch(
            self.app, self.opened, [*solvers], timeout=guest.timeout if guest else None, things=things
        )

    def start_new_run(self, then: Command = lambda: None) -> None:
        def begin(playable: Playable) -> None:
            self.opened.switch_to(playable)
            then()

        work(self.app, say("Making the maze"), partial(Playable.from_round, Round.first()), begin)

    def draw(self, ui: Ui, header: FRect, body: FRect) -> None:
        ui.text(self.opened.playable.title, header, theme.HEADING, weight="bold")
        if self.waiting:
            draw_waiting(ui, body, say("The rival is finding its way…"))
            return
        words = self._objection or TOO_LARGE
        height = min(ui.height(words, 560, theme.HEADING), 240)
        notice = centred(body, 560, height + 64)
        ui.paragraph(words, cut_top(notice, height, 20), theme.HEADING, align="centre")
        action = Action(say("Watch"), self.watch, "enter", "eye", primary=True)
        if self.score.series.lives == 0:
            action = Action(say("Start a new run"), self.start_new_run, "enter", "endless", primary=True)
        ui.toolbar(notice, [action], "centre", 17)
        ui.shortcut("v", self.watch)
