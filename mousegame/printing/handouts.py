"""What to print or picture for each kind of level: its rules, and if they are asked for, its answers."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mousegame.lessons.narration import search_rule
from mousegame.maze import Level, LevelError, named, with_things
from mousegame.phrases import say
from mousegame.printing import Handout, StackStep, Trace
from mousegame.progress import Progress
from mousegame.puzzle.answers import known_answer
from mousegame.puzzle.rules import Answer
from mousegame.puzzle.solver import best_placement
from mousegame.race.ambush_plan import AmbushPlan, fewest_drops
from mousegame.race.feast import FeastCourse, best_plan
from mousegame.search import Search, search_with
from mousegame.search.dfs import depth_first
from mousegame.search.route_text import NO_ROUTE

MOST_WORKSHEET_SIDE = 61  # past this, no pencil can number a tile


def _has_room_to_write(level: Level) -> bool:
    return max(level.rows, level.cols) <= MOST_WORKSHEET_SIDE


def _check_worksheet(level: Level) -> None:
    if not _has_room_to_write(level):
        raise LevelError(
            say(
                "a worksheet needs tiles large enough to write in: at most {most} a side, not {rows}×{cols}",
                most=MOST_WORKSHEET_SIDE, rows=level.rows, cols=level.cols,
            )
        )  # fmt: skip


def handout(level: Level, solution: bool, worksheet: bool, progress: Progress) -> Handout:
    """A puzzle is solved even when its answer is not wanted, to say how many moves earn each star."""
    if worksheet:
        _check_worksheet(level)
    answer = (known_answer(level) or best_placement(level, progress)) if level.crates else None
    rules = tuple(_rules(level, answer, worksheet))
    if not (solution or worksheet):
        return Handout(level, rules)
    plan = fewest_drops(level, progress=progress).plan if level.carry and solution else None
    things = answer.things if answer else {drop.tile: level.carried for drop in plan.drops} if plan else {}
    search = depth_first(with_things(level, things), level.rivals[0], to_last_cheese=level.is_feast)
    trace = Trace(_stack_steps(search), filled=solution) if worksheet else None
    if not solution:
        return Handout(level, rules, trace=trace)

    key = Handout(level, rules, (_outcome(search, answer),), search.route, things=things, trace=trace)
    if level.carry and search.found:
        key = _with_ambush_plan(key, plan, search)
    if (worksheet or answer) and _has_room_to_write(level):
        return replace(key, visits=tuple(search.maze.tile(cell) for cell in search.trail[search.advances]))
    if answer or level.carry or not search.found:
        return key
    if level.is_feast:
        return _with_best_tour(key)
    return _with_quickest_way(key, search) if level.has_mud else key


def _rules(level: Level, answer: Answer | None, worksheet: bool) -> Iterator[str]:
    if level.is_feast:
        yield say("Feast: be first to the most cheeses. More than half wins.")
    if level.carry:
        yield say("Ambush: the rival runs twice as fast as you. Get ahead, and drop crates behind you.")
        yield say(
            "Crates to carry: {count}. They go where it has not been, and must leave it a route.",
            count=level.carry,
        )
    if answer:
        crates = say("1 crate") if level.crates == 1 else say("up to {count} crates", count=level.crates)
        yield say(
            "Puzzle: put {crates} on the floor, to make the mouse's search as long as you can.", crates=crates
        )
        yield say("Crates are walls, and must leave a route. Every step counts, forward or back.")
        one, two, three = answer.targets
        yield answer.no_puzzle or say(
            "With no crates it takes {moves:,} moves. Stars at {one:,}, {two:,} and {three:,}.",
            moves=answer.plain_moves, one=one, two=two, three=three,
        )  # fmt: skip
    if answer or worksheet or level.carry:
        yield search_rule(level)
    if level.has_mud:
        yield say("A step into mud takes three times as long.")


def _outcome(search: Search, answer: Answer | None) -> str:
    if not search.found:
        return NO_ROUTE
    if answer and answer.things:
        tiles = ", ".join(named(search.level, tile) for tile in answer.things)
        if answer.proved:
            return say(
                "The best is {moves:,} moves, with crates at {tiles}.", moves=search.moves, tiles=tiles
            )
        return say(
            "The best found, not proved, is {moves:,} moves: {tiles}.", moves=search.moves, tiles=tiles
        )
    return say(
        "Depth-first search: route {length:,}, moves {moves:,}.", length=search.length, moves=search.moves
    )


def _with_best_tour(key: Handout) -> Handout:
    plan = best_plan(FeastCourse(key.level))
    score = say(
        "The dotted tour is the best on hard, and takes {count} of {all} cheeses.",
        count=len(plan.bites), all=len(key.level.cheeses),
    )  # fmt: skip
    order = " → ".join(named(key.level, tile) for tile, _ in plan.bites)
    return replace(
        key, answers=(score, say("In order: {tiles}", tiles=order or "–")), route=None, best=plan.route
    )


def _with_ambush_plan(key: Handout, plan: AmbushPlan | None, search: Search) -> Handout:
    if not plan:
        return replace(key, answers=(*key.answers, say("No plan that wins on normal was found.")))
    tiles = ", ".join(named(key.level, tile) for tile in key.things) or "–"
    words = say(
        "Run the dotted way, and drop at {tiles}. The rival then takes {moves:,} moves.",
        tiles=tiles, moves=search.moves,
    )  # fmt: skip
    return replace(key, answers=(words,), best=np.array(plan.route))


def _with_quickest_way(key: Handout, search: Search) -> Handout:
    quickest = search_with(key.level, "dijkstra")
    costs = say(
        "Its route costs {cost:,}. The quickest, dotted, costs {least:,}.",
        cost=search.cost,
        least=quickest.cost,
    )
    return replace(key, answers=(*key.answers, costs), best=quickest.route)


def _stack_steps(search: Search) -> list[StackStep]:
    """A push for each advance, and for each backtrack a pop of the tile that it leaves."""
    tiles = [search.maze.tile(cell) for cell in search.trail]
    steps, size = [], 0
    for move, pushed in enumerate(search.advances.tolist()):
        size += 1 if pushed else -1
        steps.append(StackStep(pushed, tiles[move if pushed else move - 1], size))
    return steps if search.found else [*steps, StackStep(False, tiles[0], 0)]
