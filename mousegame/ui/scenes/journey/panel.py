"""What the map says of the chosen stop: the panel beneath it, and the notices over it."""

from collections.abc import Sequence

from pygame import FRect

from mousegame.library.journey import END, Journey, level_at
from mousegame.library.meetings import MapMeeting
from mousegame.maze import DEFAULT_ORDER, Level, directions
from mousegame.maze.rivals import CHARGER, DFS
from mousegame.phrases import say
from mousegame.ui.board import portrait
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scenes.journey.stops import look_of
from mousegame.ui.scenes.menus.faces import draw_faces
from mousegame.ui.scenes.menus.level_cards import draw_picture

HEIGHT = 112
_BUTTONS, _PICTURE = 212, 116  # their widths


def draw_buttons(ui: Ui, area: FRect, actions: Sequence[Action]) -> None:
    """The first is the large one. Their room is cut from the right of the area."""
    buttons, (first, *others) = cut_right(area, _BUTTONS, 10), actions
    ui.button(cut_top(buttons, 48, 8), first, 18)
    for spot, action in zip(grid(buttons, len(others)), others, strict=True):
        ui.button(spot, action, 14)


def draw_meeting_button(ui: Ui, area: FRect, meeting: MapMeeting, meet: Command) -> None:
    """Its room is cut from the right of the area."""
    button = cut_right(area, 88, 10)
    ui.plate(Control("f", button, meet))
    ui.shortcut("f", meet)
    inside = button.inflate(-12, -10)
    row = cut_bottom(inside, 22)
    draw_faces(ui, inside, meeting.faces)
    ui.keycaps(centred(cut_right(row, 20, 4), 20, 20), "f")
    ui.text(say("Meet"), row, 14, weight="bold", align="centre")


def draw_level(ui: Ui, area: FRect, stop: int, is_next: bool) -> None:
    playable, look = level_at(stop), look_of(stop)
    draw_picture(ui, cut_left(area, _PICTURE, 12), playable.level, playable.world)
    top = cut_top(area, 20)
    tag = cut_left(top, ui.measure(look.title, 12, "bold") + 16, 8)
    ui.box(tag, look.colour, 7)
    ui.text(look.title, tag, 12, "#ffffff", "bold", "centre")
    if is_next:
        up_next = say("Up next")
        ui.text(up_next, cut_left(top, ui.measure(up_next, 13, "bold"), 8), 13, theme.GOLD, "bold")
    ui.text(say("Stop {number} of {count}", number=stop + 1, count=END), top, theme.SMALL, theme.MUTED)
    ui.text(playable.title, cut_top(area, 32), 20, weight="bold")
    ui.paragraph(playable.course.rule_text, area, 14, theme.MUTED)


def draw_great_cheese(ui: Ui, area: FRect, journey: Journey, has_ending: bool, go: Command) -> None:
    if journey.has_every_star:
        words = say("It is yours, and so is every star.")
    elif journey.is_complete:
        words = say("It is yours. There are still stars to win behind you.")
    elif has_ending:
        words = say("You won it on the old path, and it is still yours. New stops wait behind you.")
    else:
        words = say(
            "Come to the end of the path with {needed} stops won, and it is yours. You have won {wins}.",
            needed=journey.wins_for_ending, wins=journey.wins,
        )  # fmt: skip
    button = centred(cut_right(area, _BUTTONS, 14), _BUTTONS, 48)
    ui.button(
        button, Action(say("The ending") if has_ending else say("Go back"), go, "enter", primary=True), 18
    )
    ui.image(portrait("cheese", round(area.height * ui.scale)), cut_left(area, _PICTURE, 12).center)
    ui.text(say("The Great Cheese"), cut_top(area, 36), 20, weight="bold")
    ui.paragraph(words, area, 14, theme.MUTED)


def draw_order_notice(ui: Ui, map_area: FRect, level: Level) -> None:
    usual = level.order == DEFAULT_ORDER
    words = say("Back to the usual order:") if usual else say("Look out! A different order here:")
    ways, faces = directions(level.order), [rival.look for rival in level.rivals]
    row = _draw_notice(ui, map_area, faces, words, 84 * len(ways))
    for area, way in zip(grid(row, len(ways), gap=5), ways, strict=True):
        ui.box(area, theme.BUTTON if usual else theme.GOLD, 8)
        inside, ink = area.inflate(-10, 0), theme.CREAM if usual else theme.INK
        ui.icon(way.name.lower(), cut_left(inside, 20, 3).center, 18, ink)
        ui.text(way.word, inside, 15, ink, "bold")


def draw_workshop_notice(ui: Ui, map_area: FRect, open_workshop: Command) -> None:
    build = Action(say("Build your own mouse"), open_workshop, icon="workshop", chosen=True)
    words = say("Tock and Bolt are only lists of cards.")
    ui.button(
        _draw_notice(ui, map_area, (DFS.look, CHARGER.look), words, ui.button_width(build, 15)), build, 15
    )


def _draw_notice(ui: Ui, map_area: FRect, faces: Sequence[str], words: str, room: float) -> FRect:
    """Hang a board over the map. Returns a space as wide as `room`, after its words."""
    width = ui.measure(words, 16, "bold") + room + 86
    board = FRect(map_area.centerx - width / 2, map_area.top + 12, width, 56)
    ui.box(board.inflate(5, 5), theme.GOLD, 16)
    inside = ui.panel(board, margin=10)
    draw_faces(ui, cut_left(inside, 44, 10).inflate(6, 14), faces)
    space = cut_right(inside, room, 10)
    ui.text(words, inside, 16, weight="bold")
    return space
