"""What the screens show of a feast: its card, the count of cheeses, and a result with who came when."""

from functools import partial

from pygame import FRect

from mousegame.maze import Level, Tile
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.race.feast import FeastCourse, Plan, best_plan
from mousegame.race.lineup import Lineup
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.race import Race
from mousegame.saves.saves import Saves
from mousegame.ui.board import Camera, portrait
from mousegame.ui.board.cast import COLOURS
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.race.film import Film
from mousegame.ui.scenes.race.hud import Status, draw_tallies
from mousegame.ui.scenes.race.mistakes import point_of_no_return
from mousegame.ui.scenes.race.players import look_for, looks_by_side, rival_name
from mousegame.ui.scenes.race.records import Facts, record_facts
from mousegame.ui.scenes.race.story import Line, Story, best_line
from mousegame.ui.scenes.race.track import Track

_ROW, _LEAST_ROW = 22, 13


def _course(race: Race) -> FeastCourse:
    assert isinstance(race.course, FeastCourse)
    return race.course


def feast_facts(course: FeastCourse, saves: Saves, lineup: Lineup) -> Facts:
    share = say("{needed} of {all}", needed=course.needed, all=course.cheeses_in_reach)
    return [(say("Cheeses to win"), share), *record_facts(saves, course, saves.settings.no_clock)]


def feast_nudge(level: Level) -> str:
    return say("Trace {name} by its cards. Which cheeses does it come to last?", name=level.rivals[0].name)


def _draw_status(ui: Ui, area: FRect, track: Track, keeps_records: bool) -> None:
    ui.live(area, partial(_draw_score, track), lambda: len(track.race.rule.owners))


FEAST_STATUS = Status(_draw_status, lambda race: 50 * len(race.contenders) + 110)


def _draw_score(track: Track, ui: Ui, area: FRect) -> None:
    """Each racer's count, and a dot for each cheese in the colour of whoever ate it."""
    race = track.race
    cheeses, counts = (
        _course(race).cheeses_in_reach,
        {look_for(racer): len(racer.bites) for racer in race.contenders},
    )
    width = min(max(18 * cheeses, 110), area.width - 50 * len(counts))
    row = centred(area, 50 * len(counts) + width, 36)
    draw_tallies(ui, cut_left(row, 50 * len(counts)), counts, 22)
    dots, eaten = cut_top(row, 23), list(race.rule.owners.values())
    for place, spot in enumerate(grid(centred(dots, min(18 * cheeses, width), 23), cheeses, gap=0)):
        side = min(spot.width - 2, 14)
        if place < len(eaten):
            dot = centred(spot, side, side)
            for part, who in zip(grid(dot, len(eaten[place]), gap=0), eaten[place], strict=True):
                ui.box(
                    part, COLOURS[looks_by_side(race)[who]], 2 if who == "rival" else side
                )  # told apart by shape too
        else:
            ui.image(portrait("cheese", round((side + 4) * ui.scale)), spot.center)
    aim = say("{count} to win", count=_course(race).needed) if len(counts) == 2 else say("The most wins")
    ui.text(aim, row, 11, theme.MUTED, align="centre")


def tell_of_feast(story: Story, film: Film, progress: Progress) -> None:
    race, course = film.race, _course(film.race)
    story.key = say("The numbers are the order in which the cheeses were eaten.")
    if race.winner == "rival":
        story.mistake = point_of_no_return(film, course)
    elif race.winner and race.rival:
        _plan_the_run_on(story, race)
    if race.rival:
        story.key = say(
            "The numbers are the order in which {name} comes to the cheeses.", name=rival_name(race)
        )
        story.lines[-1] = story.lines[-1]._replace(arrivals=course.rival_arrivals(race.difficulty))
    story.eaten, story.draw_on_maze = race.rule.gone, partial(_draw_numbers, race)
    story.draw_table = partial(_draw_table, race, story.lines)
    story.table_height = _LEAST_ROW * (course.cheeses_in_reach + 2)
    if len(race.players) > 1:
        counts = " : ".join(str(len(racer.bites)) for racer in race.contenders)
        story.add(say("Cheeses eaten: {counts}", counts=counts), theme.CREAM)
        return
    plan = best_plan(course, race.difficulty)
    story.lines.append(best_line(say("Best tour"), plan.route, dict(plan.bites)))
    if race.winner != "player" and _went_to_the_nearest(course, race, plan):
        words = say("The nearest cheese was not the one to run for.")
        story.add(words, theme.CREAM)
        story.mistake = story.mistake and story.mistake._replace(words=words)
    yours, rivals = (len(racer.bites) for racer in race.contenders)
    score = say(
        "{yours} to {rivals}. The best tour takes {best} of {all}.",
        yours=yours, rivals=rivals, best=len(plan.bites), all=course.cheeses_in_reach,
    )  # fmt: skip
    story.add(score, theme.CREAM)


def _plan_the_run_on(story: Story, race: Race) -> None:
    """The rival runs to the plate that won the feast. All its moves since its last cheese are wasted."""
    walk, winner = race.course.walk, next(player for player in race.players if player.who == race.winner)
    story.last_move = last = walk.first_visit(winner.bites[-1].tile)
    taken = [bite.tile for player in race.players for bite in player.bites]
    its_own = (walk.first_visit(tile) for tile in walk.cheese_costs if tile not in taken)
    story.par = max((move for move in its_own if move < last), default=0)


def _went_to_the_nearest(course: FeastCourse, race: Race, plan: Plan) -> bool:
    """Whether the player went from each cheese to the nearest other, and the best tour does not."""
    ways, here, visited = course.ways_to_cheeses, course.level.mouse, list(race.player.arrivals)
    due = course.rival_arrivals(race.difficulty)
    for number, cheese in enumerate(visited):
        still_there = [
            tile
            for tile in ways
            if tile not in visited[:number] and due[tile] >= race.player.arrivals[cheese]
        ]
        if any(ways[tile].costs[here] < ways[cheese].costs[here] for tile in still_there):
            return False
        here = cheese
    return visited != [tile for tile, _ in plan.bites][: len(visited)]


def _draw_table(race: Race, lines: list[Line], ui: Ui, area: FRect) -> None:
    """Seconds from the start. Those that took the cheese are bright."""
    cheeses = _in_order(race)
    height = min(area.height / (len(cheeses) + 2), _ROW)
    size = min(height - 2, 14)

    def cells() -> tuple[FRect, list[tuple[FRect, Line]]]:
        row = cut_top(area, height)
        return cut_left(row, 62), list(zip(grid(row, len(lines), gap=4), lines, strict=True))

    first, rest = cells()
    ui.text(say("Cheese"), first, size - 1, theme.MUTED)
    for cell, line in rest:
        ui.text(line.name, cell, size - 1, theme.MUTED, align="right")
    for number, tile in enumerate(cheeses, 1):
        first, rest = cells()
        _draw_number(ui, centred(cut_left(first, 30), 26, height - 2), number, race, tile)
        for cell, line in rest:
            tick, ate = line.arrivals.get(tile), tile in line.eaten
            time = "–" if tick is None else seconds_text(tick / TICKS_PER_SECOND)
            ui.text(
                time, cell, size, theme.CREAM if ate else theme.FADED, "bold" if ate else "regular", "right"
            )
    first, rest = cells()
    ui.text(say("Eaten"), first, size - 1, theme.MUTED)
    for cell, line in rest:
        ui.text(str(len(line.eaten)), cell, size, theme.GOLD, "bold", "right")


def _draw_numbers(race: Race, ui: Ui, camera: Camera) -> None:
    with camera.clipping(ui.surface):
        for number, tile in enumerate(_in_order(race), 1):
            tag = centred(FRect(ui.units(camera.to_screen(tile)), (0, 0)), 19, 17)
            if tile not in race.rule.owners:
                tag.y -= 11 + camera.tile / ui.scale / 3  # clear of the cheese
            ui.box(tag.inflate(4, 4), theme.WELL, 8)
            _draw_number(ui, tag, number, race, tile)


def _in_order(race: Race) -> list[Tile]:
    if race.rival:
        return list(race.course.walk.cheese_costs)
    return list(dict.fromkeys([*race.rule.owners, *race.course.walk.cheese_costs]))


def _draw_number(ui: Ui, tag: FRect, number: int, race: Race, tile: Tile) -> None:
    owners = race.rule.owners.get(tile, [])
    ui.box(tag, COLOURS[looks_by_side(race)[owners[0]]] if len(owners) == 1 else theme.CREAM, 6)
    ui.text(str(number), tag, min(tag.height, 13), theme.WELL, "bold", "centre")
