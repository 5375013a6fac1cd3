"""Predict: the search waits at each fork and dead end for the learner's guess."""

from functools import partial

from pygame import Event, FRect

from mousegame.lessons.demonstration import narrate
from mousegame.lessons.habits import crumb_rule, search_rule, small_print
from mousegame.lessons.narration import Beat
from mousegame.lessons.narrator import Narrator
from mousegame.lessons.quiz import Quiz, QuizAnswer
from mousegame.maze import NO_THINGS, Direction, Rival, Things, named
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.ui.kit import theme
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import BLINK, draw_waiting
from mousegame.ui.scenes.lessons.pane import Pane
from mousegame.ui.viewer import zoom_actions

_SPEED, _LONGEST_WALK = 10, 2  # moves a second, and the seconds from one question to the next
_LEAST_TILE = 13
_PRAISE = 28  # the height of a right answer's line
_PAD = {Direction.UP: 1, Direction.LEFT: 3, Direction.DOWN: 4, Direction.RIGHT: 5}  # places in a 3×2 grid


class PredictScene(LevelScene):
    studies = True
    steers = True

    def __init__(
        self,
        app: Host,
        opened: OpenLevel,
        order: str | None = None,
        things: Things = NO_THINGS,
        rival: Rival | None = None,
    ) -> None:
        """With no rival, it asks about the level's own."""
        self._rival = rival
        self._order, self._things, self.shows_stack = order, things, False
        self._job: Job[tuple[Narrator, Quiz]] | None = None
        super().__init__(app, opened)

    def load(self) -> None:
        course = self.playable.course
        solver = (self._rival or course.level.rivals[0]).solver

        def set_quiz(progress: Progress) -> tuple[Narrator, Quiz]:
            [narrator] = narrate(
                course, [solver], self._order or course.level.order, self._things, None, progress
            )
            progress(None)
            assert narrator.rival_teller
            return narrator, Quiz(narrator.search, narrator.rival_teller)

        self.close()
        self.pane: Pane | None = None
        self._job = Job(set_quiz)
        self._collect(BLINK)

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def _collect(self, patience: float = 0) -> None:
        if not self.pane and self._job and self._job.done(patience):
            narrator, self.quiz = self._job.result()
            self.pane, self._goal = Pane(narrator, self.playable), 0
            self._go_on()
            self._walk(0, 0)

    def _go_on(self, praise: QuizAnswer | None = None) -> None:
        self.answer = praise
        self._mistake: Direction | None = None  # the mouse waits while one is explained
        self._speed = max(_SPEED, (self.quiz.moment - self._goal) / _LONGEST_WALK)
        self._goal = self.quiz.moment

    def guess(self, direction: Direction) -> None:
        assert self.pane
        if self._mistake is not None:
            self._go_on()
        elif self.pane.time < self._goal:  # an impatient key hurries the mouse, and is not an answer
            self._walk(0, self._goal)
            self.answer = None
        elif not self.quiz.over:
            self.answer = self.quiz.answer(direction)
            self.app.audio.play("right" if self.answer.right else "wrong")
            if self.answer.right:
                self._go_on(self.answer)
            else:
                self._mistake = direction

    def _walk(self, seconds: float, time: float) -> None:
        """At a question, a rival whose turns depend on how it faces is shown facing that way."""
        assert self.pane
        self.pane.animate(seconds, time, None, self.app.calm or not seconds)
        if time == self._goal and self.quiz.teller.minds_facing:
            self.pane.animate(0, time, Beat("", direction=self.pane.search.facing_at(self._goal)), calm=True)

    def _ask_about(self, rival: Rival) -> None:
        self._rival = rival
        self.load()

    def _finish(self) -> None:
        self.quiz.finish()
        self._go_on()

    def update(self, seconds: float) -> bool:
        if not self.pane:
            self._collect()
            return True
        walking = self.pane.time < self._goal
        if walking:
            self._walk(seconds, min(self.pane.time + seconds * self._speed, self._goal))
        return self.pane.viewer.camera.update(seconds) or walking

    def steer(self, press: Press) -> None:
        if (
            self.pane
            and not self.pane.viewer.pans(press)
            and press.direction is not None
            and not press.repeated
        ):
            self.guess(press.direction)

    def handle(self, event: Event) -> None:
        if self.pane:
            self.pane.viewer.handle(event, self.app.pointer, self.app.calm)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        flip = partial(setattr, self, "shows_stack", not self.shows_stack)
        ui.toolbar(header, [Action(say("Hide stack") if self.shows_stack else say("Show stack"), flip, "i")])
        rivals = self.playable.level.rivals
        if other := next((one for one in rivals if one != (self._rival or rivals[0])), None):
            ui.toolbar(
                header, [Action(say("Predict {name}", name=other.name), partial(self._ask_about, other), "m")]
            )
        ui.text(say("Predict: {title}", title=self.playable.title), header, theme.HEADING, weight="bold")
        if not self.pane:
            draw_waiting(ui, body, say("Searching…"))
            return
        viewer, inside = self.pane.viewer, ui.panel(cut_right(body, 296, 14))
        if self.shows_stack:
            _draw_stack(ui, ui.panel(cut_bottom(body, 72, 8), margin=10), self.pane)
        told = self.pane.narrator.beats(self._goal)[-1] if self._mistake is not None else None
        self.pane.draw_cards(ui, cut_top(body, 34, 4), told.card if told else None)
        viewer.place(ui, body)
        if viewer.camera.tile < _LEAST_TILE * ui.scale:  # nobody can answer about tiles they cannot see
            viewer.camera.set_tile(2 * _LEAST_TILE * ui.scale)
            viewer.camera.follow(self.pane.timeline.position(self.pane.time))
        self.pane.draw(ui, body)
        if self.quiz.over and self._mistake is None:
            self._draw_score(ui, inside)
        else:
            self._draw_question(ui, inside, self.pane)
            ui.toolbar(footer, [Action(say("Finish"), self._finish, "f")], "left")
            ui.legend(footer, (ARROWS, say("Answer")))
        viewer.name_tile_under(ui, self.app.hovering)
        ui.toolbar(footer, zoom_actions([viewer], self.app.calm))

    def _draw_question(self, ui: Ui, area: FRect, pane: Pane) -> None:
        quiz, search = self.quiz, pane.search
        number = quiz.asked + (self._mistake is None)
        top = cut_top(area, 22, 6)
        ui.text(say("{score:,} right", score=quiz.score), cut_right(top, 80), 14, theme.GOLD, "bold", "right")
        ui.text(
            say("Question {number:,} of {count:,}", number=number, count=len(quiz.stops)),
            top,
            14,
            theme.MUTED,
        )
        ui.text(say("Which way next?"), cut_top(area, 30, 4), theme.HEADING, weight="bold")
        rival = quiz.teller.rival
        cut_top(area, ui.paragraph(search_rule(search.level, rival), area, 15, theme.MUTED), 6)
        pad = cut_bottom(area, 104 if self._mistake is None else 44, 10)
        if self._mistake is None:
            crumbs = [crumb_rule(search.level)] if search.level.lures else []
            for note in (*crumbs, *small_print(search.level, rival)):
                if ui.height(note, area.width, 12) <= area.height - _PRAISE:
                    cut_top(area, ui.paragraph(note, area, 12, theme.MUTED), 4)
            cells = grid(centred(pad, 196, 104), 3, 2)
            for way, place in _PAD.items():
                guess = partial(self.guess, way) if pane.time == self._goal else None
                ui.button(cells[place], Action("", guess, icon=way.name.lower()), 22)
        else:
            ui.button(pad, Action(say("Go on"), self._go_on, "enter", "play", primary=True))
            for key in ("space", "page down"):
                ui.shortcut(key, self._go_on)
            here, board, camera = pane.timeline.tile_at(self._goal), pane.viewer.board, pane.viewer.camera
            board.draw_mark(ui.surface, camera, self._mistake.beside(here), "cross")
            board.draw_mark(ui.surface, camera, pane.timeline.tile_at(self._goal + 1), "hint")
        if self.answer and self.answer.right:
            words = self.answer.explanation
            line = centred(area, min(ui.measure(words, 16) + 32, area.width), _PRAISE)
            ui.icon("tick", cut_left(line, 24, 6).center, 22, theme.GOOD)
            ui.text(words, line, 16, theme.GOOD)
        elif self.answer:
            ui.icon("warning", cut_top(area, 36, 4).center, 26, theme.BAD)
            ui.paragraph(self.answer.explanation, area, 16, theme.BAD, "centre")

    def _draw_score(self, ui: Ui, area: FRect) -> None:
        quiz = self.quiz
        ui.button(
            cut_bottom(area, 44, 10), Action(say("Try again"), self.load, "enter", "retry", primary=True)
        )
        middle = centred(area, area.width, 170)
        if not len(quiz.stops):
            ui.paragraph(say("This search meets no fork and no dead end."), middle, 18, align="centre")
            return
        ui.text(say("Your score"), cut_top(middle, 30), 18, theme.MUTED, align="centre")
        ui.text(f"{quiz.score:,} / {quiz.asked:,}", cut_top(middle, 60, 8), 40, theme.GOLD, "bold", "centre")
        ui.stars(cut_top(middle, 36), quiz.stars)


def _draw_stack(ui: Ui, area: FRect, pane: Pane) -> None:
    """As much of its top as fits. The directions left to try would give the answer away."""
    depth = pane.timeline.depth_at(pane.moment)
    ui.text(say("Stack of {count:,}, top on the right", count=depth), cut_top(area, 20, 4), 14, weight="bold")
    width = ui.measure(named(pane.level, (pane.level.rows, pane.level.cols)), 14) + 10
    stack = pane.timeline.stack_at(pane.moment, int((area.width - 20) // (width + 4)))
    if depth > len(stack):
        ui.text("…", cut_left(area, 20), 14, theme.MUTED)
    for tile in reversed(stack):
        entry, is_top = cut_left(area, width, 4), tile == stack[0]
        ui.box(entry, theme.GOLD if is_top else theme.BUTTON, 6)
        ui.text(named(pane.level, tile), entry, 14, theme.INK if is_top else theme.CREAM, align="centre")
