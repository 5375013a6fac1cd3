"""Choosing the kind of level and its rival. Each dialog makes one edit, when the author confirms it."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from mousegame.editor.workbench import Workbench
from mousegame.kinds import kind_of
from mousegame.maze import Level, LevelError, Thing
from mousegame.maze.level import MOST_CARRIED, MOST_THINGS, check_kind
from mousegame.maze.rivals import CAST, HOMEMADE, Rival, Rivals, names_of
from mousegame.phrases import say
from mousegame.ui.board.cast import portrait
from mousegame.ui.kinds import KIND_SCREENS, screens_for
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host, menu_legend
from mousegame.ui.scenes.dialogs import Dialog

_ROW, _GAP = 50, 6
_CONFIRM = "y"


class _Supply:
    """What the player would get in each kind. It outlasts a look at another kind."""

    def __init__(self, level: Level) -> None:
        self.crumbs = level.crumbs
        self.crates = level.crates or (0 if level.crumbs else 1)
        self.carry, self.carried = level.carry or 1, level.carried

    def draw_puzzle(self, ui: Ui, left: FRect, right: FRect) -> None:
        ui.chooser(left, say("Crates"), str(self.crates), partial(self._add, "crates", "crumbs"))
        ui.chooser(right, say("Crumbs"), str(self.crumbs), partial(self._add, "crumbs", "crates"))

    def _add(self, name: str, other_name: str, step: int) -> None:
        """The other count gives way, so that there is always something to set, and never too much."""
        count = (getattr(self, name) + step) % (MOST_THINGS + 1)
        setattr(self, name, count)
        setattr(self, other_name, min(max(getattr(self, other_name), 1 - count), MOST_THINGS - count))

    def draw_ambush(self, ui: Ui, left: FRect, right: FRect) -> None:
        ui.chooser(left, say("Carries"), self.carried.plural, self._swap_carried)
        ui.chooser(right, say("How many"), str(self.carry), self._carry_more)

    def _swap_carried(self, step: int) -> None:
        self.carried = Thing.CRUMB if self.carried is Thing.CRATE else Thing.CRATE

    def _carry_more(self, step: int) -> None:
        self.carry = (self.carry - 1 + step) % MOST_CARRIED + 1


class _KindChoice(NamedTuple):
    about: str
    settings: Callable[[_Supply], dict[str, Any]]  # those that differ from a race's
    draw_settings: Callable[[_Supply, Ui, FRect, FRect], None] | None = None
    takes_a_pair: bool = False


_RACE_SETTINGS: dict[str, Any] = {"goal": "first", "crates": 0, "crumbs": 0, "carry": 0}
KIND_CHOICES = {
    "race": _KindChoice(say("The first to a cheese wins."), lambda supply: {}),
    "feast": _KindChoice(
        say("Whoever gets more than half of the cheeses wins."), lambda supply: {"goal": "most"}
    ),
    "puzzle": _KindChoice(
        say("No clock. Set things that make the rival's search long."),
        lambda supply: {"crates": supply.crates, "crumbs": supply.crumbs},
        _Supply.draw_puzzle,
        takes_a_pair=True,
    ),
    "ambush": _KindChoice(
        say("The rival is faster. Drop things behind you to fool it."),
        lambda supply: {"carry": supply.carry, "carried": supply.carried},
        _Supply.draw_ambush,
        takes_a_pair=True,
    ),
}


def kind_label(level: Level) -> str:
    label = screens_for(level).title
    for thing, count in level.supply.items():
        label = say("{kind}, {things}", kind=label, things=thing.counted(count))
    return label


class _ListDialog(Dialog):
    """A list to choose from, with further settings below it."""

    def __init__(self, app: Host, bench: Workbench) -> None:
        super().__init__(app)
        self.bench = bench

    def row(
        self, ui: Ui, area: FRect, number: int, name: str, about: str, chosen: bool, choose: Command
    ) -> FRect:
        """Returns the place for its picture."""

        def choose_and_go_on() -> None:
            choose()
            self.controls.focus = _CONFIRM

        key = str(number)
        ground = theme.BUTTON_LIT if chosen else theme.BUTTON
        ui.plate(Control(key, area, choose_and_go_on, primary=chosen), ground)
        ui.shortcut(key, choose_and_go_on)
        inner = area.inflate(-20, -8)
        picture = cut_left(inner, inner.height, 10)
        ui.keycaps(cut_right(inner, 20, 8), key)
        tick = cut_right(inner, 22, 4)
        if chosen:
            ui.icon("tick", tick.center, 22, theme.GOLD)
        ui.text(name, cut_top(inner, 23), theme.BODY, theme.GOLD if chosen else theme.CREAM, "bold")
        ui.text(about, inner, theme.SMALL, theme.CREAM if chosen else theme.MUTED)
        return picture

    def footer(self, ui: Ui, inside: FRect, confirm: Command | None) -> None:
        area = cut_bottom(inside, 38, 6)
        ui.toolbar(area, [self.cancel, Action(say("OK"), confirm and self.closing(confirm), _CONFIRM)])
        menu_legend(ui, area)


class KindDialog(_ListDialog):
    def __init__(self, app: Host, bench: Workbench) -> None:
        super().__init__(app, bench)
        name = kind_of(bench.present).name
        self.kind = name if name in KIND_CHOICES else "race"
        self._supply = _Supply(bench.present)

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, say("Kind of level"), 540, len(KIND_CHOICES) * (_ROW + _GAP) + 124)
        for number, (name, choice) in enumerate(KIND_CHOICES.items(), 1):
            screens, choose = KIND_SCREENS[name], partial(setattr, self, "kind", name)
            area = cut_top(inside, _ROW, _GAP)
            picture = self.row(ui, area, number, screens.title, choice.about, name == self.kind, choose)
            ui.icon(screens.icon, picture.center, 28)
        choice, level = KIND_CHOICES[self.kind], self.bench.present
        cut_top(inside, 6)
        if choice.draw_settings:
            choice.draw_settings(self._supply, ui, *grid(cut_top(inside, 40, 4), 2))
        settings = _RACE_SETTINGS | choice.settings(self._supply)
        settings["rivals"] = level.rivals if choice.takes_a_pair else level.rivals[:1]
        refusal = _refusal(level, settings)
        self.footer(ui, inside, None if refusal else partial(self.bench.change, **settings))
        if refusal:
            ui.paragraph(refusal, inside, 14, theme.BAD)
        elif settings["rivals"] != level.rivals:
            words = say("This kind has one rival, so {name} leaves.", name=level.rivals[1].name)
            ui.paragraph(words, inside, 14, theme.GOLD)


def _refusal(level: Level, settings: dict[str, Any]) -> str:
    try:
        check_kind(cheeses=len(level.cheeses), **{key: settings[key] for key in (*_RACE_SETTINGS, "rivals")})
    except LevelError as error:  # too many cheeses for a feast
        return error.cause
    return ""


class RivalDialog(_ListDialog):
    def __init__(self, app: Host, bench: Workbench, in_the_file: Rivals) -> None:
        """A list of cards cannot be typed here, so those that the level or its file has stay on offer."""
        super().__init__(app, bench)
        self.rivals = bench.present.rivals
        self._offered = list(dict.fromkeys([*CAST.values(), *self.rivals, *in_the_file]))

    def draw(self, ui: Ui) -> None:
        row = min(_ROW, 330 / len(self._offered))
        inside = self.frame(ui, say("Rival"), 540, len(self._offered) * (row + _GAP) + 104)
        for number, rival in enumerate(self._offered, 1):
            about = str(rival) if rival.look == HOMEMADE else rival.habit
            area, choose = cut_top(inside, row, _GAP), partial(self._take, rival)
            draw_face(ui, self.row(ui, area, number, rival.name, about, rival in self.rivals, choose), rival)
        cut_top(inside, 6)
        choice = KIND_CHOICES.get(kind_of(self.bench.present).name)
        if choice and choice.takes_a_pair:
            partner = self.rivals[1].name if len(self.rivals) > 1 else say("Nobody")
            ui.chooser(cut_top(inside, 40), say("Together with"), partner, self._change_partner)
        else:
            ui.text(say("A puzzle or an ambush can have two rivals."), cut_top(inside, 40), 14, theme.MUTED)
        self.footer(ui, inside, partial(self.bench.change, rivals=self.rivals))

    def _take(self, rival: Rival) -> None:
        self.rivals = (rival, *(partner for partner in self.rivals[1:] if partner != rival))

    def _change_partner(self, step: int) -> None:
        first = self.rivals[0]
        pairs: list[Rivals] = [(first,), *((first, other) for other in self._offered if other != first)]
        self.rivals = pairs[(pairs.index(self.rivals) + step) % len(pairs)]


def draw_face(ui: Ui, area: FRect, rival: Rival) -> None:
    ui.image(portrait(rival.look, round(area.height * ui.scale)), area.center)


def draw_kind_button(app: Host, ui: Ui, area: FRect, bench: Workbench) -> None:
    level = bench.present
    choose = Action(kind_label(level), lambda: app.push(KindDialog(app, bench)), "g", screens_for(level).icon)
    ui.button(area, choose, 14)


def draw_rival_button(app: Host, ui: Ui, strip: FRect, bench: Workbench, in_the_file: Rivals) -> None:
    """It is cut from the right of the strip."""

    def choose() -> None:
        app.push(RivalDialog(app, bench, in_the_file))

    rivals, face = bench.present.rivals, strip.height - 4
    label = names_of(rivals) if len(rivals) > 1 else say("Against {rival}", rival=rivals[0].name)
    area = cut_right(strip, face * len(rivals) + ui.measure(label, 13, "bold") + 46, 12)
    ui.plate(Control("t", area, choose))
    ui.shortcut("t", choose)
    inner = area.inflate(-12, -4)
    for rival in rivals:
        draw_face(ui, cut_left(inner, face), rival)
    cut_left(inner, 5)
    ui.keycaps(cut_right(inner, 20, 4), "t")
    ui.text(label, inner, 13, weight="bold")
