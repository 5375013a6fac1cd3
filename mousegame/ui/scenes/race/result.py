"""After a race: its story beside the ways that were taken, and what to do next."""

from dataclasses import replace
from functools import partial

from pygame import Event, FRect

from mousegame.formats.code import Challenge
from mousegame.library.playable import Playable
from mousegame.maze import Tile
from mousegame.phrases import say, tiles
from mousegame.race.lineup import SOLO
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.race import Race
from mousegame.race.race_course import why_no_race
from mousegame.ui.board.crates import draw_crates
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.files.sharing import share_action
from mousegame.ui.scenes.race.hud import draw_standing, mode_text
from mousegame.ui.scenes.race.preparation import RUN_OVER, Preparation
from mousegame.ui.scenes.race.records import record_facts
from mousegame.ui.scenes.race.story import Line, Story
from mousegame.ui.viewer import Viewer, zoom_actions

LOSSES_BEFORE_HELP = 2


class NextSteps:
    """What can be done after a race. Its commands expect the result on top, and the race beneath it."""

    def __init__(self, race: Race, preparation: Preparation, retry: Command, hopeless: bool) -> None:
        self._hopeless = hopeless  # the player cannot reach the cheese any more
        self.race, self.preparation, self._retry = race, preparation, retry
        self.app, self.opened, self.score = preparation.app, preparation.opened, preparation.score
        alone, place = len(race.players) == 1, DIFFICULTIES.index(race.difficulty)
        self._won = alone and race.winner == "player"
        self._struggles = alone and self.score.series.losses >= LOSSES_BEFORE_HELP
        self._easier = DIFFICULTIES[place - 1] if place else None

    @property
    def advice(self) -> str:
        if self.score.series.lives == 0:
            return RUN_OVER
        if self._struggles and self._easier:
            return say("A hard one? Try an easier rival, or watch how it searches.")
        if self._struggles:
            return say("A hard one? Watch how the rival searches.")
        return ""

    def actions(self, crates: tuple[Tile, ...]) -> list[Action]:
        """The likeliest first."""
        watch = Action(say("Watch"), partial(self.preparation.watch, crates), "v", "eye")
        if self.score.series.lives == 0:
            start_again = partial(self.preparation.start_new_run, self.app.pop)
            return [Action(say("Start a new run"), start_again, "n", "endless"), watch]
        actions = [Action(say("Retry"), self._race_again, "r", "retry")]
        if not (self.race.finished or self._hopeless):
            actions.append(Action(say("Finish anyway"), self.app.pop, "f", "flag"))
        if self._struggles and self._easier:
            actions.append(Action(say("Easier rival"), self._ease, "e"))
        actions += [watch, share_action(self.app, self.opened.playable, self._challenge())]
        if way_on := self._way_on():
            actions.insert(0 if self._won else len(actions), way_on)
        return actions

    def _challenge(self) -> Challenge | None:
        """A finished run goes with the level's code, for a friend to race against."""
        race = self.race
        if self.score.lineup != SOLO or not race.rule.has_finished(race.player):
            return None
        return Challenge(race.run().text, race.no_clock, race.difficulty)

    def leave(self) -> None:
        self.app.pop()
        self.app.pop()

    def _way_on(self) -> Action | None:
        playable = self.opened.playable
        if self.opened.trial:
            return Action(say("Back to editor"), self.leave, "b", "pencil")
        if self.opened.go_on:
            return Action(say("Continue") if self._won else say("Skip"), self._go_on, "n", "play")
        if playable.round:
            may_go_on = self.score.series.has_won and self.score.keeps_records
        else:
            may_go_on = playable.has_next
        return Action(say("Next level"), self._next, "n", "play") if may_go_on else None

    def _go_on(self) -> None:
        self.leave()
        assert self.opened.go_on
        self.opened.go_on()

    def _race_again(self) -> None:
        self.app.pop()
        self._retry()

    def _ease(self) -> None:
        self.app.change(difficulty=self._easier)
        self._race_again()

    def _next(self) -> None:
        def race_on(playable: Playable) -> None:
            self.app.pop()
            if why_no_race(playable.course):
                self.app.pop()  # to its card
            self.opened.switch_to(playable)

        work(self.app, say("Making the maze"), lambda progress: self.opened.playable.next(), race_on)


_STAR_SECONDS = 0.25
_FACT_HEIGHT = 21
# For each number of routes, how far each is moved aside, in tiles, so that none hides another.
_OFFSETS = {1: (0.0,), 2: (-0.24, 0.24), 3: (-0.24, 0.24, 0.0), 4: (-0.3, 0.3, 0.1, -0.1)}
_DASHES = {"solid": (24, 0), "dashed": (7, 2), "dotted": (4, 2.7)}  # a legend's sample: dash, gap


class ResultScene(LevelScene):
    def __init__(self, app: Host, race: Race, story: Story, next_steps: NextSteps) -> None:
        self.race, self.story, self.next_steps, self.score = race, story, next_steps, next_steps.score
        self.viewer = Viewer(race.course.level, next_steps.opened.playable.world, race.course.level.origin)
        self._course = next_steps.opened.playable.course
        self._detailed = False
        self._hidden: set[str] = set()
        self._stars_shown, self._seconds = (story.stars or 0) if app.calm else 0, 0.0
        super().__init__(app, next_steps.opened)

    def load(self) -> None:
        """A result is of one race; `update` leaves it if the level changes."""

    def update(self, seconds: float) -> bool:
        if self.playable.course is not self._course:
            self.app.pop()  # the file was saved, and there is a new race to run
            return True
        self._seconds += seconds
        if self._stars_shown < min(self.story.stars or 0, int(self._seconds / _STAR_SECONDS)):
            self._stars_shown += 1
            self.app.audio.play("star")
            return True
        return self.viewer.camera.update(seconds)

    def back(self) -> None:
        self.next_steps.leave()

    def steer(self, press: Press) -> None:
        if not self.viewer.pans(press):
            super().steer(press)

    def handle(self, event: Event) -> None:
        self.viewer.handle(event, self.app.pointer, self.app.calm)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        draw_standing(ui, header, self.race, self.score)
        mode = mode_text(self.race, self.score)
        ui.text(mode, cut_right(header, min(ui.measure(mode, 14), 300), 12), 14, theme.MUTED, align="right")
        ui.text(self.playable.title, header, theme.HEADING, weight="bold")
        top = cut_top(body, 82, 8)
        self._draw_verdict(ui, centred(top, min(top.width, 980), top.height))
        first, *others = self.next_steps.actions(self.story.crates)
        actions = [replace(first, primary=True), *(replace(action, icon="") for action in others)]
        ui.toolbar(footer, actions, "centre", 14 if len(actions) > 5 else 15)
        legend = cut_bottom(body, 40, 8)
        details = Action(
            say("Times"), lambda: setattr(self, "_detailed", not self._detailed), "t", chosen=self._detailed
        )
        ui.toolbar(
            centred(cut_right(legend, ui.button_width(details), 8), ui.button_width(details), 34), [details]
        )
        legend = centred(legend, min(legend.width, 200 * len(self.story.lines)), legend.height)
        for area, line in zip(grid(legend, len(self.story.lines)), self.story.lines, strict=True):
            self._draw_switch(ui, area, line)
        zooms = zoom_actions([self.viewer], self.app.calm)
        if self._detailed:
            panel = ui.panel(cut_right(body, 324, 14), 14)
            ui.toolbar(cut_bottom(body, 30, 6), zooms, "centre")
            self._draw_details(ui, panel)
        for zoom in zooms:
            if zoom.run:
                ui.shortcut(zoom.key, zoom.run)
        self._draw_maze(ui, body)

    def _draw_verdict(self, ui: Ui, area: FRect) -> None:
        """Who won, the stars, one sentence, and beneath it the best of the news or some help."""
        story, inside = self.story, ui.panel(area, 8).inflate(-16, 0)
        colour = theme.CREAM if self.race.winner in ("rival", None) else theme.GOLD
        left = cut_left(inside, min(max(ui.measure(story.headline, 28, "bold"), 100), 230), 22)
        if story.stars is not None:
            ui.stars(cut_bottom(left, 28), self._stars_shown)
        ui.text(story.headline, left, 28, colour, "bold", "centre")
        if second := self._second_line():
            ui.caption(second[0], cut_bottom(inside, 38), 14, second[1], "left")
        if story.sentences:
            ui.caption(story.sentences[0][0], inside, 18, theme.CREAM, "left")

    def _second_line(self) -> tuple[str, str] | None:
        lost = self.race.winner != "player" and len(self.race.players) == 1
        if advice := self.next_steps.advice:
            return advice, theme.GOLD
        if lost and (idea := self.playable.hint):
            if self.story.stars and self.story.news:  # it explains a star for a lost race
                idea = say("{news} {idea}", news=self.story.news[-1], idea=idea)
            return idea, theme.GOLD
        if self.story.news:
            return self.story.news[0], theme.GOOD
        return next(iter(self.story.sentences[1:]), None)

    def _draw_maze(self, ui: Ui, area: FRect) -> None:
        viewer, surface, level = self.viewer, ui.surface, self.race.course.level
        board, camera = viewer.board, viewer.camera
        viewer.place(ui, area, rulers=self._detailed)
        board.draw(surface, camera)
        offsets = _OFFSETS[len(self.story.lines)]
        for line, offset in reversed(list(zip(self.story.lines, offsets, strict=True))):
            if line.name not in self._hidden:
                board.draw_route(surface, camera, line.route, line.colour, line.style, offset)
        uneaten = level.cheese_mask.copy()
        for tile in self.story.eaten:
            uneaten[tile] = False
        board.draw_cheeses(surface, camera, uneaten, 0)
        draw_crates(surface, camera, self.story.crates)
        if self.story.draw_on_maze:
            self.story.draw_on_maze(ui, camera)
        if self.story.ring:
            board.draw_mark(surface, camera, self.story.ring, "ring")

    def _draw_switch(self, ui: Ui, area: FRect, line: Line) -> None:
        """A line's legend, which also hides and shows it."""
        shown = line.name not in self._hidden
        flip = partial(self._hidden.symmetric_difference_update, [line.name])
        ui.plate(Control(line.name, area, flip), theme.PANEL, theme.BUTTON)
        inner = area.inflate(-20, -6)
        sample = cut_left(inner, 24, 11)
        ui.box(centred(sample, 30, 12), theme.CREAM if shown else theme.WELL, 6)
        dash, gap = _DASHES[line.style]
        while shown and sample.width >= dash - 1.5:
            ui.box(centred(cut_left(sample, dash, gap), dash, 4), line.colour, 2)
        ui.text(line.name, cut_top(inner, 17), 13, theme.MUTED)
        length = say("{count:,} moves", count=line.steps) if line.in_moves else tiles(line.steps)
        ui.text(length, inner, 14, theme.CREAM if shown else theme.FADED)

    def _draw_details(self, ui: Ui, area: FRect) -> None:
        race, story = self.race, self.story
        facts = record_facts(self.app.saves, race.course, race.no_clock) if self.score.keeps_records else []
        for name, value in reversed(facts):
            ui.fact(cut_bottom(area, _FACT_HEIGHT), name, value)
        cut_bottom(area, 6)
        shown = self._second_line()
        rest = [
            line
            for line in (*story.sentences[1:], *((news, theme.GOOD) for news in story.news))
            if line != shown
        ]
        room = area.height - story.table_height
        needs = {
            size: sum(ui.height(words, area.width, size) + 4 for words, _ in rest) for size in (15, 14, 13)
        }
        size = next((size for size, need in needs.items() if need <= room), 12)
        for words, colour in rest:
            cut_top(area, ui.paragraph(words, area, size, colour), 4)
        if story.draw_table:
            story.draw_table(ui, area)
