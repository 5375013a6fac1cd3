"""Three forks: before the first ambush, the player learns to guess the rival's turns."""

from functools import partial

from pygame import FRect

from mousegame.formats import parse
from mousegame.maze import Direction, directions
from mousegame.phrases import say
from mousegame.search import search_with
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Puppet
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.scene import Host, Scene
from mousegame.ui.viewer import Viewer

# The answers are down, right and up. The second fork is two steps from the cheese, and the rival runs past.
_MAZE = b"""
#####C####
#####.####
M.........
##.######.
#..##.#.#.
#####.....
"""
_SPEED = 7  # moves a second
_CHEERS = (  # after each fork
    say("Yes! Down comes first, even into a dead end."),
    say("Yes! It runs right past the cheese."),
    say("Yes! And while it is down a dead end, you can get ahead."),
)


class ForksScene(Scene):
    studies = True
    steers = True

    def __init__(self, app: Host, then: Command) -> None:
        super().__init__(app)
        self._then = then
        self.level = parse(_MAZE).level
        self.search = search_with(self.level)
        self.timeline, self.viewer = Timeline(self.search), Viewer(self.level, "pantry")
        self.forks = [moment for moment in range(self.search.moves) if len(self._new_ways(moment)) > 1]
        self.called = 0
        self.time = 0.0  # in moves
        self._mistake: Direction | None = None
        self._rival = Puppet("rival")
        self._rival.update(0, self.timeline.heading(0))

    def _new_ways(self, moment: int) -> list[Direction]:
        """The open ways that the rival has not been, in the order in which it tries them."""
        here, walked = self.timeline.tile_at(moment), set(map(self.timeline.tile_at, range(moment)))
        ways = directions(self.level.order)
        return [
            way for way in ways if self.level.is_open(way.beside(here)) and way.beside(here) not in walked
        ]

    @property
    def _is_over(self) -> bool:
        return self.called == len(self.forks)

    @property
    def _goal(self) -> int:
        """The moment at which the rival will stop."""
        return self.search.moves if self._is_over else self.forks[self.called]

    @property
    def is_asking(self) -> bool:
        return not self._is_over and self.time == self._goal

    def update(self, seconds: float) -> bool:
        before, pose = self.time, self._rival.state
        self.time = min(self.time + seconds * _SPEED, self._goal)
        moving, heading = self.time != before, self.timeline.heading(self.time)
        self._rival.update(seconds, heading, moving=moving, calm=self.app.calm or not moving)
        return moving or self._rival.state != pose

    def steer(self, press: Press) -> None:
        if press.direction is not None and not press.repeated:
            self.call(press.direction)

    def call(self, way: Direction) -> None:
        if not self.is_asking:
            self.time = self._goal  # an impatient key hurries the rival, and is not an answer
        elif way == self._new_ways(self._goal)[0]:
            self.called, self._mistake = self.called + 1, None
            self.app.audio.play("right")
        else:
            self._mistake = way
            self.app.audio.play("wrong")

    def _go_on(self) -> None:
        self.app.saves.journey.call_forks()
        self.app.pop()
        self._then()

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        for number, spot in enumerate(
            grid(centred(cut_right(header, 102, 10), 102, 30), len(self.forks), gap=6)
        ):
            done = number < self.called
            ui.box(spot, theme.GOOD if done else theme.BUTTON, 15)
            ui.icon("tick" if done else "fork", spot.center, 18, theme.INK if done else theme.MUTED)
        ui.text(say("Guess its turns"), header, theme.HEADING, weight="bold")
        self._draw_order(ui, centred(cut_top(body, 48, 6), 610, 48))
        words, colour = self._words()
        ui.caption(words, cut_bottom(body, 56, 4), 20, colour)
        self._draw_maze(ui, body)
        if self._is_over:
            onward = Action(say("Now trap it"), self._go_on, "enter", "falling-crate", primary=True)
            ui.button(centred(footer.move(0, -4), 260, 42), onward, 18)
            ui.shortcut("space", self._go_on)
        else:
            ui.toolbar(footer, [Action(say("Skip"), self._go_on, "k")])
            ui.legend(footer, (ARROWS, say("Answer")))

    def _words(self) -> tuple[str, str]:
        if not self.is_asking:
            return (_CHEERS[self.called - 1] if self.called else ""), theme.GOOD
        ways = self._new_ways(self._goal)
        if self._mistake is None:
            return say("Which way will it go?"), theme.CREAM
        if self._mistake in ways:
            return say(
                "No: “{first}” comes before “{later}” in its order.",
                first=ways[0].word,
                later=self._mistake.word,
            ), theme.BAD
        return say("It takes only a way that is open and new. Try again."), theme.BAD

    def _draw_order(self, ui: Ui, row: FRect) -> None:
        """The rival's rule. While a fork is asked about, the ways that it cannot take are faded."""
        ui.text(say("The rival always tries"), cut_left(row, 186, 8), 16, theme.MUTED, "bold", "right")
        ways = directions(self.level.order)
        for number, (area, way) in enumerate(zip(grid(row, len(ways)), ways, strict=True), 1):
            shut = self.is_asking and way not in self._new_ways(self._goal)
            ink = theme.FADED if shut else theme.CREAM
            ui.box(area, theme.WELL if shut else theme.BUTTON)
            inside = area.inflate(-18, 0)
            ui.text(str(number), cut_left(inside, 12), 18, theme.FADED if shut else theme.GOLD, "bold")
            ui.icon(way.name.lower(), cut_left(inside, 24, 2).center, 20, ink)
            ui.text(way.word, inside, 15, ink, "bold")

    def _draw_maze(self, ui: Ui, area: FRect) -> None:
        self.viewer.place(ui, area, rulers=False)
        board, camera, here = self.viewer.board, self.viewer.camera, self.timeline.tile_at(int(self.time))
        board.draw(ui.surface, camera, self.timeline, self.time)
        board.draw_cheeses(ui.surface, camera, self.level.cheese_mask, 0)
        self._rival.draw(ui.surface, camera, self.timeline.position(self.time))
        size = 0.72 * camera.tile / ui.scale
        for way in self._new_ways(self._goal) if self.is_asking else ():
            disc = centred(FRect(ui.units(camera.to_screen(way.beside(here))), (0, 0)), size, size)
            ui.controls.listed.append(Control(way.name, disc, partial(self.call, way), focusable=False))
            lit = theme.GOLD_LIT if ui.controls.hover == way.name else theme.GOLD
            ui.box(disc, theme.INK, size)
            ui.box(disc.scale_by(0.88), theme.BAD if way == self._mistake else lit, size)
            ui.icon(way.name.lower(), disc.center, size * 0.6, theme.INK)
