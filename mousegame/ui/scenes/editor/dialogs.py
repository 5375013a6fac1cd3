"""The editor's own dialogs: a new size, a new level, and Save as."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from mousegame.editor.save_target import typed_name
from mousegame.editor.workbench import blank_level
from mousegame.folders import BUNDLED_LEVELS, user_levels
from mousegame.generators import GENERATORS, LEAST_SIDE, generate, new_seed
from mousegame.generators.dice import MOST_SEED
from mousegame.kinds import course_of
from mousegame.maze import MAX_SIDE, Level, LevelError
from mousegame.phrases import say
from mousegame.race.course import Course
from mousegame.ui.kit import theme
from mousegame.ui.kit.language import choose_language, translate
from mousegame.ui.kit.layout import cut_bottom, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Dialog, Prompt, work
from mousegame.ui.scenes.files.file_picker import FilePicker
from mousegame.ui.scenes.files.loading import load_level
from mousegame.ui.scenes.menus.settings import cycled

_BLANK = "blank"
_STYLE_NAMES = {
    _BLANK: say("Blank"),
    "backtracker": say("Backtracker"),
    "prim": say("Prim"),
    "kruskal": say("Kruskal"),
    "rooms": say("Rooms"),
    "scatter": say("Scatter"),
}


class NumberField:
    """Left and right step it; choosing it asks for a number to be typed."""

    def __init__(self, app: Host, label: str, value: int, least: int, most: int) -> None:
        self.app, self.label, self.least, self.most = app, label, least, most
        self.set(value)

    def set(self, value: int) -> None:
        self.value = min(max(value, self.least), self.most)

    def draw(self, ui: Ui, area: FRect) -> None:
        ui.chooser(area, self.label, str(self.value), lambda step: self.set(self.value + step), self._ask)

    @property
    def _advice(self) -> str:
        return say("Type a whole number from {least} to {most}.", least=self.least, most=self.most)

    def _ask(self) -> None:
        self.app.push(Prompt(self.app, self.label, str(self.value), self._parse, self.set, self._advice))

    def _parse(self, text: str) -> int:
        if not (text.strip().isdecimal() and self.least <= int(text) <= self.most):
            raise LevelError(self._advice)
        return int(text)


def _size_fields(app: Host, shape: tuple[int, ...]) -> list[NumberField]:
    return [
        NumberField(app, label, side, 1, MAX_SIDE)
        for label, side in zip((say("Rows"), say("Columns")), shape, strict=True)
    ]


def _draw_legend(ui: Ui, area: FRect) -> None:
    ui.legend(area, ("left right", say("Change")), ("enter", say("Type a number")))


class SizeDialog(Dialog):
    def __init__(self, app: Host, shape: tuple[int, ...], resize: Callable[[int, int], object]) -> None:
        super().__init__(app)
        self.rows, self.cols = _size_fields(app, shape)
        self._resize = resize

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, say("Size"), 420, 206)
        for field in (self.rows, self.cols):
            field.draw(ui, cut_top(inside, 40, 8))
        ui.text(say("The bottom and the right edge move."), cut_top(inside, 26), 14, theme.MUTED)
        _draw_legend(ui, cut_top(inside, 30))
        resize = self.closing(partial(self._resize, self.rows.value, self.cols.value))
        ui.toolbar(cut_bottom(inside, 38), [self.cancel, Action(say("Resize"), resize, "y")])


class NewDialog(Dialog):
    """The editor keeps one, so that it remembers the last choices."""

    def __init__(self, app: Host, shape: tuple[int, ...], start: Callable[[Course], object]) -> None:
        super().__init__(app)
        self.style, self._start = next(iter(GENERATORS)), start
        self.rows, self.cols = _size_fields(app, shape)
        self.loops = NumberField(app, say("Loops, %"), 0, 0, 100)
        self.seed = NumberField(app, say("Seed"), new_seed(), 0, MOST_SEED)

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, say("New level"), 480, 380)
        style_name = _STYLE_NAMES.get(self.style, self.style.capitalize())
        ui.chooser(cut_top(inside, 40, 8), say("Start from"), style_name, self._change_style)
        for side in (self.rows, self.cols):
            side.least = 1 if self.style == _BLANK else LEAST_SIDE
            side.set(side.value)
        fields = (
            [self.rows, self.cols] if self.style == _BLANK else [self.rows, self.cols, self.loops, self.seed]
        )
        for area, field in zip(grid(cut_top(inside, 184, 4), 1, 4), fields, strict=False):
            field.draw(ui, area)
        _draw_legend(ui, cut_top(inside, 30, 8))
        mine, bundled = grid(cut_top(inside, 38), 2)
        ui.button(mine, Action(say("Copy a file"), partial(self._copy, user_levels()), "f", "folder"), 14)
        ui.button(
            bundled, Action(say("Copy a built-in level"), partial(self._copy, BUNDLED_LEVELS), "c", "map"), 14
        )
        ui.toolbar(
            cut_bottom(inside, 38), [self.cancel, Action(say("Create"), self._create, "y", primary=True)]
        )

    def _change_style(self, step: int) -> None:
        self.style = cycled([_BLANK, *GENERATORS], self.style, step)

    def _create(self) -> None:
        size = self.rows.value, self.cols.value
        if self.style == _BLANK:
            self._make(partial(blank_level, *size))
        else:
            self._make(partial(generate, *size, self.style, self.seed.value, self.loops.value / 100))
            self.seed.set(new_seed())

    def _copy(self, folder: Path) -> None:
        def copy(path: Path) -> None:
            self.app.pop()
            load_level(self.app, path, {}, lambda playable: self._start(playable.course))

        self.app.push(FilePicker(self.app, say("Choose a level to copy"), folder, copy))

    def _make(self, make: Callable[[], Level]) -> None:
        self.app.pop()
        work(self.app, say("Making the maze"), lambda progress: course_of(make()), self._start)


_FORMS = {
    "picture": (say("A picture"), say("Drawn with # . M and C, so that any text editor can change it.")),
    "coordinates": (say("input.txt form"), say("A list of walls, as the classic program reads it.")),
}


class SaveAsDialog(Prompt[str]):
    def __init__(self, app: Host, name: str, form: str, accept: Callable[[str, str], object]) -> None:
        advice = say("It goes in My levels: {folder}", folder=user_levels())
        name = translate(name, choose_language(app.saves.settings.language))
        super().__init__(app, say("Save as"), name, typed_name, lambda name: accept(name, self.form), advice)
        self.form = form

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, self.title, 520, 250)
        ui.text(say("The level's name"), cut_top(inside, 20, 4), 14, theme.MUTED)
        self.field.draw(ui, cut_top(inside, 44, 12))
        for area, (form, (label, _)), key in zip(
            grid(cut_top(inside, 38, 6), 2), _FORMS.items(), ("ctrl+1", "ctrl+2"), strict=True
        ):
            icon = "tick" if form == self.form else ""
            ui.button(
                area, Action(label, partial(setattr, self, "form", form), key, icon, chosen=bool(icon)), 14
            )
        ui.text(_FORMS[self.form][1], cut_top(inside, 24, 8), 14, theme.MUTED)
        save = Action(say("Save"), self._submit, "enter", primary=True)
        ui.toolbar(cut_bottom(inside, 38, 6), [self.cancel, save], size=15)
        ui.paragraph(self.error or self.advice, inside, 14, theme.BAD if self.error else theme.FADED)
