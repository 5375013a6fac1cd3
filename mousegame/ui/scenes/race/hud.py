"""The strip above a race: the level, the rival's compass, how things stand, and the time."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mousegame.phrases import say, tiles
from mousegame.race.events import Who
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.race import Race
from mousegame.race.result import MOST_STARS_HINTED
from mousegame.ui.board import portrait
from mousegame.ui.board.puppet import COLOURS
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.menus.settings import DIFFICULTY_NAMES
from mousegame.ui.scenes.race.cast import draw_face, name_of
from mousegame.ui.scenes.race.mind import DIAL, draw_compass
from mousegame.ui.scenes.race.records import draw_lives
from mousegame.ui.scenes.race.stakes import Stakes
from mousegame.ui.scenes.race.track import Track


def mode_text(race: Race, stakes: Stakes) -> str:
    if not race.rival:
        return say("Two players")
    mode = DIFFICULTY_NAMES[race.difficulty]
    if race.no_clock:
        mode = say("{difficulty}, no clock", difficulty=mode)
    guest = stakes.lineup.guest
    return say("{mode}, against {solver}", mode=mode, solver=guest.title) if guest else mode


def draw_hud(ui: Ui, area: FRect, track: Track, stakes: Stakes, title: str, hint: str) -> None:
    """Until the race starts there is nothing to count, and the level's hint has the room."""
    race = track.race  # for the layout; what moves asks the track again, since a retry brings a new race
    ui.depends_on(lambda: (track.race.difficulty, track.race.no_clock, track.race.hinted, stakes.lives))
    ui.depends_on(lambda: hint and track.race.started)
    mode = mode_text(race, stakes)
    crowded = area.width < 800 and len(race.players) > 1
    wanted = max(ui.measure(title, 17, "bold"), ui.measure(mode, 12), 70)
    name = cut_left(area, min(wanted, 160 if crowded else 190), 16)
    ui.text(title, cut_top(name, 21), 17, weight="bold")
    ui.text(mode, name, 12, theme.MUTED)
    if race.rival and race.course.walk.shown.solver == "dfs":
        compass = cut_left(area, DIAL if crowded else DIAL + 72, 10).inflate(0, 12)
        ui.sticker(compass, draw_compass, race.course.level.order)
    draw_standing(ui, area, race, stakes)
    if hint and not race.started:
        ui.caption(hint, area.inflate(0, 12), 15, theme.GOLD, "right")
        return
    if len(race.players) == 1 and area.width > 400:
        _draw_counter(ui, cut_right(area, 60, 6), say("Steps"), lambda: f"{track.race.player.steps:,}")
    _draw_counter(ui, cut_right(area, 60, 6), say("Time"), lambda: f"{track.race.seconds:.1f}")
    middle = centred(area, min(area.width, 520), area.height + 12)
    if race.course.level.is_feast:
        ui.live(middle, partial(_draw_score, track), lambda: len(track.race.rule.owners))
    elif race.rival and race.difficulty == DIFFICULTIES[0]:  # the distance left gives away each wrong turn
        ui.live(
            middle, partial(_draw_lanes, track), lambda: [one.tiles_left for one in track.race.contenders]
        )
    elif stakes.keeps_records:
        _draw_chase(ui, middle, track)
    elif race.rival:
        due = seconds_text(race.course.rival_seconds(race.difficulty) or 0)
        ui.text(say("The rival is due at {time}", time=due), middle, 14, theme.MUTED, align="centre")


def draw_standing(ui: Ui, row: FRect, race: Race, stakes: Stakes) -> None:
    """The lives of an endless run, or the races that each of two players has won. It is cut from the row."""
    if stakes.lives is not None:
        draw_lives(ui, row, stakes.lives, stakes.saves.endless_round)
    elif len(race.players) > 1:
        area = cut_right(row, 44 * len(race.contenders), 12)
        _draw_tallies(
            ui, cut_top(area, 23), {racer.who: stakes.wins[racer.who] for racer in race.contenders}, 18
        )
        ui.text(say("Races won"), area, 11, theme.MUTED, align="centre")


def _draw_tallies(ui: Ui, row: FRect, counts: dict[Who, int], size: float) -> None:
    for spot, (who, count) in zip(grid(row, len(counts), gap=2), counts.items(), strict=True):
        draw_face(ui, cut_left(spot, size + 4, 2), who, size + 4)
        ui.text(str(count), spot, size, COLOURS[who], "bold")


def _draw_counter(ui: Ui, area: FRect, label: str, value: Callable[[], str]) -> None:
    def draw(ui: Ui, spot: FRect) -> None:
        ui.text(value(), spot, 21, theme.GOLD, "bold", "right")

    ui.live(cut_top(area, 23), draw, value)
    ui.text(label, area, 11, theme.MUTED, align="right")


def _draw_score(track: Track, ui: Ui, area: FRect) -> None:
    """Each racer's count, and a dot for each cheese in the colour of whoever ate it."""
    race = track.race
    cheeses, counts = race.course.cheeses_in_reach, {racer.who: len(racer.bites) for racer in race.contenders}
    width = min(max(18 * cheeses, 110), area.width - 50 * len(counts))
    row = centred(area, 50 * len(counts) + width, 36)
    _draw_tallies(ui, cut_left(row, 50 * len(counts)), counts, 22)
    dots, eaten = cut_top(row, 23), list(race.rule.owners.values())
    for place, spot in enumerate(grid(centred(dots, min(18 * cheeses, width), 23), cheeses, gap=0)):
        side = min(spot.width - 2, 14)
        if place < len(eaten):
            dot = centred(spot, side, side)
            for part, who in zip(grid(dot, len(eaten[place]), gap=0), eaten[place], strict=True):
                ui.box(part, COLOURS[who], 2 if who == "rival" else side)  # told apart by shape too
        else:
            ui.image(portrait("cheese", round((side + 4) * ui.scale)), spot.center)
    aim = say("{count} to win", count=race.course.needed) if len(counts) == 2 else say("The most wins")
    ui.text(aim, row, 11, theme.MUTED, align="centre")


def _draw_chase(ui: Ui, area: FRect, track: Track) -> None:
    """The stars that can still be had, and for how long."""
    race = track.race
    most = MOST_STARS_HINTED if race.hinted else len(DIFFICULTIES)
    dues = [race.course.rival_seconds(difficulty) or 0 for difficulty in DIFFICULTIES[:most]]

    def stars() -> int:
        return sum(track.race.seconds <= due for due in dues)

    def draw(ui: Ui, row: FRect) -> None:
        ui.stars(cut_top(row, 24), stars())
        if stars():
            until = say("until {time}", time=seconds_text(dues[stars() - 1]))
            ui.text(until, row, 12, theme.MUTED, align="centre")

    ui.live(centred(area, min(area.width, 120), 42), draw, stars)


def _draw_lanes(track: Track, ui: Ui, area: FRect) -> None:
    race = track.race
    lanes = grid(area.inflate(0, -8), 1, len(race.contenders), 0)
    size = min(lanes[0].height + 4, 24)
    for lane, racer in zip(lanes, race.contenders, strict=True):
        if lane.width > 300:
            ui.text(name_of(racer.who, race), cut_left(lane, 52), theme.SMALL, theme.MUTED, align="right")
        cut_left(lane, 16)
        ui.text(tiles(racer.tiles_left), cut_right(lane, 70, 4), theme.SMALL)
        ui.image(portrait("cheese", round((size - 4) * ui.scale)), cut_right(lane, 22, 8).center)
        share = max(1 - racer.tiles_left / (race.course.shortest or 1), 0)
        ui.bar(centred(lane, lane.width, 6), share, COLOURS[racer.who])
        draw_face(ui, FRect(lane.left + share * lane.width, lane.centery, 0, 0), racer.who, size)
