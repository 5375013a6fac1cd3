"""Finding the moment at which a race was lost, for its replay."""

from bisect import bisect_left

import numpy as np

from mousegame.maze import Ints
from mousegame.phrases import say
from mousegame.race.feast import FeastCourse, best_plan
from mousegame.race.pacing import TICKS_PER_TILE
from mousegame.ui.scenes.race.film import Blunder, Film
from mousegame.ui.scenes.race.players import rival_name


def the_finish(film: Film) -> Blunder:
    """For a loss that has no one cause, as when two players have both lost."""
    race = film.race
    assert race.rival
    words = say("{name} was first to the cheese.", name=rival_name(race))
    return Blunder(film.ticks, race.rival.bites[-1].tile, words)


def could_have_won(film: Film, to_cheese: Ints, step: int) -> bool:
    """Whether a perfect run from this step of the player's would have been in time."""
    player = film.race.player
    return bool(film.step_ticks(player)[step] + to_cheese[player.path[step]] * TICKS_PER_TILE <= film.ticks)


def costliest_step(film: Film, to_cheese: Ints, first_step: int = 0) -> Blunder:
    """The wrong turn or the stop that cost most, of those begun while the race could still be won."""
    race, player = film.race, film.race.player
    if len(race.players) > 1 or not could_have_won(film, to_cheese, first_step):
        return the_finish(film)
    ticks = film.step_ticks(player)[first_step:]
    path = player.path[first_step : first_step + len(ticks)]
    left = np.array([to_cheese[tile] for tile in path], dtype=np.int64) * TICKS_PER_TILE
    in_hand = film.ticks - ticks - left
    last = int(np.flatnonzero(in_hand >= 0)[-1])
    running = np.array([race.course.level.cost(tile) for tile in path[1:]], dtype=np.int64) * TICKS_PER_TILE
    astray = running + np.diff(left)
    # A stop counts only until the race was lost, however long the player stood after that.
    stops = np.minimum(np.append(np.diff(ticks) - running, film.ticks), in_hand)[: last + 1]
    turns: dict[int, int] = {}  # what each run of wrong steps cost, by its first
    for step in np.flatnonzero(astray).tolist():
        if not (step and astray[step - 1]):
            if step > last:
                break
            turns[turn := step] = 0
        turns[turn] += int(astray[step])
    if turns and max(turns.values()) >= stops.max():
        step = max(turns, key=turns.__getitem__)
        return Blunder(int(ticks[step]), path[step], say("You took a wrong turn at the ring."))
    step = int(stops.argmax())
    return Blunder(int(ticks[step]), path[step], say("You lost most time by stopping at the ring."))


def overtaking(film: Film, words: str) -> Blunder:
    """The last moment at which the player was as near to the cheese as every rival."""
    race = film.race
    player, *rivals = (
        race.course.to_cheese[tuple(np.array(racer.path).T)][film.moments(racer).astype(int)]
        for racer in race.contenders
    )
    tick = int(np.flatnonzero(player <= np.min(rivals, axis=0))[-1])
    return Blunder(tick, race.player.path[int(film.moments(race.player)[tick])], words)


def point_of_no_return(film: Film, course: FeastCourse) -> Blunder:
    """The last tile from which the best tour would still have won a feast."""
    race, player = film.race, film.race.player
    ticks = film.step_ticks(player).tolist()

    def is_lost(step: int) -> bool:
        mine = [bite.tile for bite in player.bites if bite.tick <= ticks[step]]
        plan = best_plan(course, race.difficulty, player.path[step], ticks[step], mine)
        return len(mine) + len(plan.bites) < course.needed

    if len(race.players) > 1 or not (step := bisect_left(range(len(ticks)), True, key=is_lost)):
        return the_finish(film)
    words = say("At the ring you could still have won. After it, too few cheeses were in reach.")
    return Blunder(ticks[step - 1], player.path[step - 1], words)
