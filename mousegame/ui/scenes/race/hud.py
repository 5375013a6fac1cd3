"""The strips above and beneath a race: the level, the rivals' cards, the time, and the keys."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from mousegame.library.playable import Playable
from mousegame.phrases import say, tiles
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.race import MOST_STARS_HINTED, Race
from mousegame.ui.board import portrait
from mousegame.ui.board.cast import COLOURS
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import ARROWS, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.menus.settings import DIFFICULTY_NAMES
from mousegame.ui.scenes.race.players import (
    PLAYER_NAMES,
    draw_face,
    keys_of,
    look_for,
    looks_by_side,
    name_of,
    rival_name,
    run_legend,
)
from mousegame.ui.scenes.race.records import RaceScore, draw_lives
from mousegame.ui.scenes.race.rival_cards import CardRow
from mousegame.ui.scenes.race.track import Track


class Status(NamedTuple):
    """How a race stands, in the middle of the top strip."""

    draw: Callable[[Ui, FRect, Track, bool], None]  # the last argument is whether the race keeps records
    least_width: Callable[[Race], float]


def title_of(playable: Playable) -> str:
    return say("Round {number}", number=playable.round.number) if playable.round else playable.title


def mode_text(race: Race, score: RaceScore) -> str:
    if not race.rival:
        return say("Two players")
    mode = DIFFICULTY_NAMES[race.difficulty]
    if race.no_clock:
        mode = say("{difficulty}, no clock", difficulty=mode)
    if round := score.opened.playable.round:
        mode = say("{code} · {mode}", code=round.code, mode=mode)
    guest = score.lineup.guest
    return say("{mode}, against {solver}", mode=mode, solver=guest.title) if guest else mode


def draw_hud(app: Host, ui: Ui, area: FRect, track: Track, score: RaceScore, status: Status) -> None:
    race = track.race  # for the layout; what moves asks the track again, since a retry brings a new race
    ui.depends_on(lambda: (track.race.difficulty, track.race.no_clock, track.race.hinted, score.series.lives))
    title, mode = title_of(score.opened.playable), mode_text(race, score)
    wanted = max(ui.measure(title, 17, "bold"), ui.measure(mode, 12), 70)
    name = cut_left(area, min(wanted, area.width / 4.2), 14)
    ui.text(title, cut_top(name, 21), 17, weight="bold")
    ui.text(mode, name, 12, theme.MUTED)
    draw_standing(ui, area, race, score)
    clock = cut_right(area, 56, 6)
    _draw_counter(ui, clock, say("Time"), lambda: f"{track.race.seconds:.1f}")
    _draw_cards(app, ui, area, track, area.width - status.least_width(race) - 10)
    if len(race.players) == 1 and area.width > 400:
        _draw_counter(ui, cut_right(area, 60, 6), say("Steps"), lambda: f"{track.race.player.steps:,}")
    status.draw(ui, centred(area, min(area.width, 520), area.height + 12), track, score.keeps_records)


def _draw_cards(app: Host, ui: Ui, area: FRect, track: Track, room: float) -> None:
    """They are cut from the left of the area. A solver that is not made of cards has none to show."""
    rivals = [racer.rival for racer in track.race.rivals if racer.rival]
    if not rivals:
        return
    row = CardRow(track.level, rivals, 40, room)

    def draw(place: int, ui: Ui, spot: FRect) -> None:
        row.draw_cards_of(ui, spot, rivals[place], track.card_in_use(place))

    for place, spot in enumerate(row.draw(app, ui, cut_left(area, row.width, 10).inflate(0, 12))):
        if spot.width > 0:
            ui.live(spot, partial(draw, place), partial(track.card_in_use, place))


def _draw_race_status(ui: Ui, middle: FRect, track: Track, keeps_records: bool) -> None:
    race = track.race
    if race.rival and race.difficulty == DIFFICULTIES[0]:  # the distance left gives away each wrong turn
        ui.live(
            middle,
            partial(_draw_lanes, track),
            lambda: [track.race.tiles_left(one) for one in track.race.contenders],
        )
    elif keeps_records:
        _draw_chase(ui, middle, track)
    elif race.rival:
        due = seconds_text(race.course.rival_seconds(race.difficulty) or 0)
        words = say("{name} is due at {time}", name=rival_name(race), time=due)
        ui.text(words, middle, 14, theme.MUTED, align="centre")


RACE_STATUS = Status(_draw_race_status, lambda race: 180)


def draw_standing(ui: Ui, row: FRect, race: Race, score: RaceScore) -> None:
    """The lives of an endless run, or the races that each of two players has won. It is cut from the row."""
    if score.series.lives is not None:
        draw_lives(ui, row, score.series.lives, score.saves.endless_round)
    elif len(race.players) > 1:
        wins = {look: score.series.wins[who] for who, look in looks_by_side(race).items()}
        area = cut_right(row, 44 * len(wins), 12)
        draw_tallies(ui, cut_top(area, 23), wins, 18)
        ui.text(say("Races won"), area, 11, theme.MUTED, align="centre")


def draw_tallies(ui: Ui, row: FRect, counts: dict[str, int], size: float) -> None:
    for spot, (look, count) in zip(grid(row, len(counts), gap=2), counts.items(), strict=True):
        draw_face(ui, cut_left(spot, size + 4, 2), look, size + 4)
        ui.text(str(count), spot, size, COLOURS[look], "bold")


def _draw_counter(ui: Ui, area: FRect, label: str, value: Callable[[], str]) -> None:
    def draw(ui: Ui, spot: FRect) -> None:
        ui.text(value(), spot, 21, theme.GOLD, "bold", "right")

    ui.live(cut_top(area, 23), draw, value)
    ui.text(label, area, 11, theme.MUTED, align="right")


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
            ui.text(name_of(racer, race), cut_left(lane, 52), theme.SMALL, theme.MUTED, align="right")
        cut_left(lane, 16)
        ui.text(tiles(race.tiles_left(racer)), cut_right(lane, 70, 4), theme.SMALL)
        ui.image(portrait("cheese", round((size - 4) * ui.scale)), cut_right(lane, 22, 8).center)
        share = max(1 - race.tiles_left(racer) / (race.course.shortest or 1), 0)
        ui.bar(centred(lane, lane.width, 6), share, COLOURS[look_for(racer)])
        draw_face(ui, FRect(lane.left + share * lane.width, lane.centery, 0, 0), look_for(racer), size)


def draw_footer(ui: Ui, area: FRect, track: Track, idle: bool) -> None:
    race = track.race
    if track.pencil.in_hand:
        ui.legend(area, (ARROWS, say("Move the pencil, or drag")))
    elif len(race.players) == 1:
        if not race.started and track.carried and not track.is_lesson:
            ui.text(say("Click a tile to plan a drop there."), cut_bottom(area, 17), 12, theme.MUTED)
        words = say("Run") if race.started or area.width < 400 else say("Your first step starts the race")
        ui.legend(area, *run_legend(ui, words))
    else:
        for who in PLAYER_NAMES:
            draw_face(ui, cut_left(area, 26, 4), who, 26)
            caps = keys_of(ui, who, with_drop=bool(track.carried))
            ui.keycaps(cut_left(area, keycaps.width(ui.look, caps), 14), caps)
        if idle:
            ui.caption(say("Steer to start the countdown"), area, theme.SMALL, theme.MUTED, "left")
