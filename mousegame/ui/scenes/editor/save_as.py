"""Save as: a name for the level, and a form for its file."""

from collections.abc import Callable
from functools import partial

from mousegame.editor.save_target import typed_name
from mousegame.folders import user_levels
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.language import choose_language, translate
from mousegame.ui.kit.layout import cut_bottom, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Prompt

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
