"""New ambushes from a seed: they are dug one after another, until one passes every proof.

No clock is read, and the solver is asked only whether a win exists. All of this decides the levels behind
shared codes and seeds, so none of it may change.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mousegame.generators import generate
from mousegame.generators.dice import Dice
from mousegame.maze import Level, LevelError, Thing
from mousegame.maze.level import MOST_CARRIED
from mousegame.maze.rivals import CAST, DFS, Rivals
from mousegame.maze.tiles import DEFAULT_ORDER
from mousegame.phrases import say
from mousegame.progress import Progress, no_progress
from mousegame.race.ambush_digging import ALGORITHMS, Digger, Outline, moves_by
from mousegame.race.ambush_draft import AmbushDraft, Cells
from mousegame.race.ambush_plan import AmbushPlan, fewest_drops
from mousegame.race.pacing import SPARE_TICKS, TICKS_PER_SECOND
from mousegame.search.dfs import depth_first

LEAST_SIDE, MOST_SIDE = 9, 64
LEAST_TILES = {1: 13 * 13, 2: 17 * 17, 3: 25 * 25}  # for each number carried
_MOST_DRAFTS = 2000  # for an author, who is then told what to change
_FIRST_FORKS = (10, 12, 14, 16, 18)  # steps from the start; with more drops to follow, it must be sooner
_SPOTS_TO_ONE_UNDUG = 12
_LAZY_TILES = 4  # a player who keeps pressing drops on one of the first so many tiles that allow it


class Recipe(NamedTuple):
    rows: int
    cols: int
    carry: int = 1
    carried: Thing = Thing.CRATE
    rivals: Rivals = (DFS,)
    algorithm: str = "backtracker"
    loops: float = 0.1
    order: str = DEFAULT_ORDER
    in_hand: int = TICKS_PER_SECOND  # on normal, at each drop and at the cheese
    pause: int = TICKS_PER_SECOND // 10  # a player may stand this long at each turn and drop, on normal


def generate_ambush(recipe: Recipe, seed: int, progress: Progress = no_progress) -> Level:
    """An ambush for an author; the same for the same arguments. LevelError says what to change."""
    _check(recipe, seed)
    dice = Dice(seed)
    for _ in range(_MOST_DRAFTS):
        if level := _try_once(recipe, dice, progress):
            return replace(level, name=f"Ambush, {recipe.algorithm}, seed {seed}")
    raise LevelError(say("no good ambush was found; ask for a larger size, less to carry, or another rival"))


def ambush(recipe: Recipe, dice: Dice, progress: Progress = no_progress) -> Level:
    """A nameless ambush, from a recipe that is known to give one."""
    while not (level := _try_once(recipe, dice, progress)):
        pass
    return level


def _check(recipe: Recipe, seed: int) -> None:
    rows, cols, carry = recipe.rows, recipe.cols, recipe.carry
    if not 1 <= carry <= MOST_CARRIED:
        raise LevelError(
            say("{key} must be 1 to {most}, not “{value}”", key="carry", most=MOST_CARRIED, value=carry)
        )
    if min(rows, cols) < LEAST_SIDE or max(rows, cols) > MOST_SIDE:
        raise LevelError(
            say("a new ambush has {least} to {most} tiles a side", least=LEAST_SIDE, most=MOST_SIDE)
        )
    if rows * cols < LEAST_TILES[carry]:
        raise LevelError(
            say(
                "an ambush with {things} needs a size of {side}x{side}, or as many tiles",
                things=recipe.carried.counted(carry), side=int(LEAST_TILES[carry] ** 0.5),
            )
        )  # fmt: skip
    generate(rows, cols, recipe.algorithm, seed, recipe.loops)  # This raises if an argument is bad.
    if recipe.algorithm not in ALGORITHMS:
        raise LevelError(say("an ambush needs corridors; choose one of {names}", names=", ".join(ALGORITHMS)))


def _try_once(recipe: Recipe, dice: Dice, progress: Progress) -> Level | None:
    progress(None)
    has_crates = recipe.carried is Thing.CRATE
    first_forks = _FIRST_FORKS if recipe.carry == 1 else (8,) if has_crates else (6, 8)
    first_fork = first_forks[dice.below(len(first_forks), 1)[0]]
    outline = Outline.of(first_fork, recipe.carry, has_crates, recipe.in_hand)
    row, col = (2 * int(dice.below((side + 1) // 2, 1)[0]) for side in (recipe.rows, recipe.cols))
    walls = np.ones((recipe.rows, recipe.cols), dtype=bool)
    walls[row, col] = False
    bare = Level(
        walls,
        (row, col),
        [(row, col)],
        recipe.order,
        carry=recipe.carry,
        carried=recipe.carried,
        rivals=recipe.rivals,
    )
    draft = AmbushDraft(bare, dice, progress)
    digger = Digger(draft, outline, recipe.algorithm)
    if not digger.dig_plan():
        return None
    digger.fill(recipe.loops)
    if sum(not draft.cells[spot] for spot in draft.spots) * _SPOTS_TO_ONE_UNDUG > len(draft.spots):
        return None  # a rival would take every way into that part, and left solid it looks unfinished
    level = draft.level()
    is_good = (
        _forgives_pauses(draft, digger.drops, recipe.pause)
        and _habits_matter(level)
        and _is_proved(level, recipe.in_hand, progress)
        and _takes_thought(draft, digger.drops)
    )
    return level if is_good else None


def _forgives_pauses(draft: AmbushDraft, drops: Cells, pause: int) -> bool:
    """A route with many turns is slower for a person than for a perfect player."""
    run: list[int] = []
    for here in draft.route:
        run.append(here)
        for drop in drops:
            if drop not in draft.route and drop - here in draft.maze.offsets:
                run += drop, here

    def moves_after(steps: int, dropped: int) -> int:
        turns = sum(run[at] - run[at - 1] != run[at + 1] - run[at] for at in range(1, steps))
        return moves_by(steps, "normal", (turns + dropped) * pause)

    return min(draft.moves(drops)) >= moves_after(len(run) - 1, len(drops)) and all(
        draft.deadline(draft.trails(drops[:count]), drop) >= moves_after(run.index(drop) + 1, count + 1)
        for count, drop in enumerate(drops)
    )


def _habits_matter(level: Level) -> bool:
    """None of the cast walks just as its partner does, or, if it is alone, as Tock would."""
    if len(level.rivals) > 1 and level.carry > 1:
        return True  # so few of these are found that we can ask no more
    cast = {rival for rival in level.rivals if rival in CAST.values()}
    cast |= {DFS} if len(level.rivals) == 1 else set()
    return len({depth_first(level, rival).trail.tobytes() for rival in cast}) == len(cast)


def _is_proved(level: Level, in_hand: int, progress: Progress) -> bool:
    def plan(level: Level, difficulty: str, spare: int) -> AmbushPlan | None:
        return fewest_drops(level, difficulty, spare=spare, seconds=None, progress=progress).plan

    best = plan(level, "normal", 0)
    needs_all = best is not None and len(best.drops) == level.carry
    return needs_all and bool(plan(level, "hard", SPARE_TICKS) and plan(level, "normal", in_hand))


def _takes_thought(draft: AmbushDraft, drops: Cells) -> bool:
    """On normal, no lazy player wins along the route, and a third at most of the ways to drop all do.

    A crumb goes in a turning, so the same holds of the turnings in which the last one could go.
    """
    if not draft.has_crates and not _seldom(list(_wins_in_turnings(draft, drops[:-1]))):
        return False
    runs = list(_runs(draft, len(drops), dropped=(), step=0, lazily=True))
    return (True, True) not in runs and _seldom([won for won, _ in runs])


def _seldom(wins: list[bool]) -> bool:
    return 3 * sum(wins) <= len(wins)


def _wins_in_turnings(draft: AmbushDraft, dropped: Cells) -> Iterator[bool]:
    route, trails, detours = draft.route, draft.trails(dropped), 2 * len(dropped) + 2
    for step, here in enumerate(route[:-1]):
        for cell in (here + offset for offset in draft.maze.offsets):
            is_turning = draft.cells[cell] and cell not in route + dropped
            if is_turning and draft.deadline(trails, cell) >= moves_by(step + detours, "normal"):
                yield _is_won(min(draft.moves((*dropped, cell))), len(route) - 1 + detours)


def _runs(
    draft: AmbushDraft, left: int, dropped: Cells, step: int, lazily: bool
) -> Iterator[tuple[bool, bool]]:
    """For each way to drop what is `left` after this step: whether it wins, and whether it is lazy."""
    route, trails, chances = draft.route, draft.trails(dropped), 0
    for later, cell in enumerate(route[step + 1 : -1], step + 1):
        in_time = draft.deadline(trails, cell) >= moves_by(later + 1, "normal")
        if in_time and (moves := draft.moves((*dropped, cell))):
            chances += 1
            still_lazily = lazily and chances <= _LAZY_TILES
            if left > 1:
                yield from _runs(draft, left - 1, (*dropped, cell), later, still_lazily)
            else:
                yield _is_won(min(moves), len(route) - 1), still_lazily


def _is_won(rival_moves: int, steps: int) -> bool:
    """On normal, where a rival makes just two moves to a step. A tie goes to the player."""
    return rival_moves >= moves_by(steps, "normal")
