"""What a player of the old journey sees when they first open this one."""

from pygame import FRect

from mousegame.library.journey import Journey
from mousegame.library.meetings import BOLT, CRUMB, CURLY, PAIR, SNOOT
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Dialog
from mousegame.ui.scenes.menus.faces import draw_faces


class NewsDialog(Dialog):
    def __init__(self, app: Host, old: Journey, new_stops: int) -> None:
        super().__init__(app)
        self._old, self._new_stops = old, new_stops

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, say("The journey has grown"), 680, 400)
        news = say(
            "Your old rival is called Tock, and it is no longer alone. {count} stops are marked as new.",
            count=self._new_stops,
        )
        ui.paragraph(news, cut_top(inside, 48, 8), 17)
        self._draw_newcomers(ui, cut_top(inside, 196, 16))
        onward = Action(say("To the map"), self.back, "enter", "play", primary=True)
        ui.button(centred(cut_bottom(inside, 46, 10), 240, 46), onward, 18)
        kept = say(
            "You keep your {stars} stars. Levels that have left the map are still under All levels.",
            stars=sum(self._old.stars),
        )
        used = ui.paragraph(kept, inside, 15, theme.GOLD)
        if self._old.is_complete:
            ending = say("You keep your ending too. It is on the roof, at the end of the path.")
            ui.paragraph(ending, inside.move(0, used), 15, theme.GOLD)

    def _draw_newcomers(self, ui: Ui, row: FRect) -> None:
        newcomers = BOLT, CURLY, SNOOT, CRUMB, PAIR
        for meeting, area in zip(newcomers, grid(row, len(newcomers)), strict=True):
            ui.box(area, theme.WELL)
            inside = area.inflate(-14, -14)
            draw_faces(ui, cut_top(inside, 88, 2), meeting.faces)
            ui.text(meeting.name, cut_top(inside, 26, 4), 18, weight="bold", align="centre")
            ui.paragraph(meeting.idea, inside, 14, theme.MUTED, "centre")
