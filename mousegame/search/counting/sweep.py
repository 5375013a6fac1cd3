"""The frontier sweep: count the pieces of route behind a moving line by how they cross it.

A *state* tells, for each passage across the line, whether a piece of route uses it and where that piece
comes back. Pieces that cross alike have the same future, so only their number is kept. A state is four
bits a slot: 0 if unused, the slot of the piece's other end, or the slot's own number if that end is the
entrance or an exit. Each step moves the line past one fork, for all states at once.
"""

from collections.abc import Callable, Iterator
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from mousegame.maze import Ints
from mousegame.search.counting.limits import MOST_DIGITS, SLOTS, refuse
from mousegame.search.counting.plan import Step

States = NDArray[np.uint64]
Slots = NDArray[np.uint8]
Counts = NDArray[np.uint64]  # one row a state, in digits of base 2**_DIGIT_BITS, the lowest first

_END = 0  # in place of a slot: the entrance or an exit
_DIGIT_BITS = 52  # the spare bits let sums pile up for some steps between carries
_CARRY_AT = 2**57  # fewer than 128 states ever merge into one

# To join two ends, keep the bits of _KEEP[16 * one + other] and add those of _WRITE.
_PAIRS = [((one, other), (other, one)) for one in range(16) for other in range(16)]
_KEEP = ~np.array([sum({15 << 4 * slot for slot, _ in pair}) for pair in _PAIRS], dtype=np.uint64)
_WRITE = np.array(
    [sum({(mate or slot) << 4 * slot for slot, mate in pair if slot}) for pair in _PAIRS], dtype=np.uint64
)
_FINISHED = _WRITE[16 * _END + _END] = 1  # a whole route, if no other piece is left over


def count_block(plan: list[Step], advance: Callable[[float], object]) -> int:
    """The number of routes through a block."""
    states, counts = np.zeros(1, dtype=np.uint64), np.ones((1, 1), dtype=np.uint64)
    total, has_entered = 0, False
    for step in plan:
        successors, sources = map(np.concatenate, zip(*_choices(states, step, has_entered), strict=True))
        if (has_ended := successors.astype(np.uint8) & _FINISHED).any():
            total += sum(map(_as_int, counts[sources[successors == _FINISHED]]))
            successors, sources = successors[has_ended == 0], sources[has_ended == 0]
        states, counts = _merge(successors, sources, counts)
        has_entered |= step.is_entrance
        if counts.size > MOST_DIGITS:
            refuse()
        advance(step.work)
    return total


def _choices(states: States, step: Step, has_entered: bool) -> Iterator[tuple[States, Ints]]:
    """For each thing that a route may do at this fork: the new states, and which old ones they come from."""
    arrivals = np.full(len(states), step.is_entrance, dtype=np.uint8)
    one, other = np.zeros_like(arrivals), np.zeros_like(arrivals)  # the far ends of the arriving pieces
    for slot in step.behind:
        mate = _mates(states, slot)
        arrivals += mate != 0
        mate *= mate != slot
        one, other = np.maximum(one, mate), np.maximum(other, np.minimum(one, mate))
    cleared = states & ~np.uint64(sum(15 << 4 * slot for slot in step.behind))
    ways_on = step.ahead + [_END] * step.ways_out

    def join(sources: Ints, ends: Slots | int, other_ends: Slots | int) -> tuple[States, Ints]:
        pair = 16 * ends + other_ends
        pair = pair if isinstance(pair, int) else pair.take(sources).astype(np.intp)
        return cleared.take(sources) & _KEEP.take(pair) | _WRITE.take(pair), sources

    def able_to_take(way: int, sources: Ints) -> Ints:
        """A route has only one exit."""
        return sources[_ends(states.take(sources)) == has_entered] if way == _END else sources

    unused, reached = np.flatnonzero(arrivals == 0), np.flatnonzero(arrivals == 1)
    yield states.take(unused), unused  # pass it by
    for way, other_way in combinations(ways_on, 2):  # begin a piece
        if way != _END:
            yield join(able_to_take(other_way, unused), way, other_way)
    for way in ways_on:  # lengthen a piece
        yield join(able_to_take(way, reached), one, way)
    joinable = arrivals == 2
    for slot in step.behind:
        joinable &= one != slot  # both ends of one piece would close a loop
    yield join(np.flatnonzero(joinable), one, other)


def _mates(states: States, slot: int) -> Slots:
    return (states >> 4 * slot).astype(np.uint8) & np.uint8(15)


def _ends(states: States) -> Ints:
    """How many of each state's pieces start at the entrance or an exit."""
    ends: Ints = np.sum(
        [_mates(states, slot) == slot for slot in range(1, SLOTS + 1)], axis=0, dtype=np.uint8
    )
    return ends


def _merge(states: States, sources: Ints, counts: Counts) -> tuple[States, Counts]:
    """Each state once, with the counts of its sources added up."""
    order = states.argsort(kind="stable")  # quickest here, as the states come in sorted runs
    states, sources = states.take(order), sources.take(order)
    is_first = np.ones(len(states), dtype=bool)
    is_first[1:] = states[1:] != states[:-1]
    firsts = np.flatnonzero(is_first)
    # A group's sum is the difference of two running totals, and stays so when they wrap round 2**64.
    running = np.zeros((len(states) + 1, counts.shape[1]), dtype=np.uint64)
    counts.take(sources, axis=0).cumsum(axis=0, out=running[1:])
    sums = np.diff(running.take(np.append(firsts, len(states)), axis=0), axis=0)
    return states.take(firsts), _carry(sums) if sums.max(initial=0) >= _CARRY_AT else sums


def _carry(counts: Counts) -> Counts:
    if (counts[:, -1] >> _DIGIT_BITS).any():
        counts = np.pad(counts, ((0, 0), (0, 1)))
    carried: Counts = counts & (2**_DIGIT_BITS - 1)
    carried[:, 1:] += counts[:, :-1] >> _DIGIT_BITS
    return carried


def _as_int(digits: Counts) -> int:
    return sum(digit << _DIGIT_BITS * place for place, digit in enumerate(digits.tolist()))
