"""The frontier sweep: count the pieces of route behind a moving line by how they cross it.

A *state* tells, for each passage across the line, whether a piece of route uses it and where that piece
comes back. Pieces that cross alike have the same future, so only their number is kept. A state is four
bits a slot: 0 if unused, the slot of the piece's other end, or the slot's own number if that end is the
entrance or an exit. Each step moves the line past one fork, for all states at once.

States are merged half-way through a fork, when the pieces have arrived but not yet left. It no longer
matters then which passage they came by, so more of them are alike.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from mousegame.maze import Ints
from mousegame.search.counting.blocks import MOST_DIGITS, SLOTS, refuse
from mousegame.search.counting.plan import Step

States = NDArray[np.uint64]
Slots = NDArray[np.uint8]
Counts = NDArray[np.uint64]  # one row a state, in digits of base 2**_DIGIT_BITS, the lowest first

_END = 0  # in place of a slot: the entrance or an exit
_DIGIT_BITS = 52  # the spare bits let sums pile up for some steps between carries
_CARRY_AT = 2**54  # fewer than 1,024 states ever merge into one

# The flags lie above the slots, so sorting brings the states that have them to the end.
_THROUGH = 1 << 60  # two pieces have met at this fork
_FINISHED = 1 << 61  # a whole route, if no other piece is left over
_SPOILT = 1 << 62  # a loop, or three pieces at one fork


def count_block(plan: list[Step], advance: Callable[[float], object]) -> int:
    """The number of routes through a block."""
    states, counts = np.zeros(1, dtype=np.uint64), np.ones((1, 1), dtype=np.uint64)
    total, has_entered, exits_ahead = 0, False, sum(step.ways_out for step in plan)
    for step, next_behind in zip(plan, [*(step.behind for step in plan[1:]), []], strict=True):
        successors, sources = map(np.concatenate, zip(*_leave(states, step, has_entered), strict=True))
        _arrive(successors, next_behind)
        states, counts = _merge(successors, sources, counts)
        live = states.searchsorted(np.uint64(_FINISHED))
        total += sum(map(_as_int, counts[live:][states[live:] | _THROUGH == _FINISHED | _THROUGH]))
        states, counts = states[:live], counts[:live]
        has_entered |= step.is_entrance
        exits_ahead -= step.ways_out
        if step.ways_out and not exits_ahead:  # what has missed the last exit can never finish
            has_exit = _ends(states) > has_entered
            states, counts = states[has_exit], counts[has_exit]
        if counts.size > MOST_DIGITS:
            refuse()
        advance(step.work)
    return total


def _arrive(states: States, behind: list[int]) -> None:
    """Bring the pieces that lead to a fork into its first slot, where two of them join up."""
    for place, slot in enumerate(behind[1:]):
        arriving = _mates(states, slot)
        changes = _arrivals(behind[0], slot).take(16 * _mates(states, behind[0]) + arriving)
        if place:
            changes[(states & _THROUGH != 0) & (arriving != 0)] = _SPOILT
        states += changes


def _leave(states: States, step: Step, has_entered: bool) -> Iterator[tuple[States, Ints]]:
    """For each thing that a route may do at this fork: the new states, and which old ones they come from."""
    slot = (step.behind or step.ahead or [1])[0]  # with no passage behind, any empty slot will do
    through = int(states.searchsorted(np.uint64(_THROUGH)))
    mates = _mates(states[:through], slot)
    unused, reached = np.flatnonzero(mates == 0), np.flatnonzero(mates != 0)
    ways_on = step.ahead + [_END] * step.ways_out

    def able_to_take(way: int, sources: Ints) -> Ints:
        """A route has only one exit."""
        return sources[_ends(states[sources]) == has_entered] if way == _END else sources

    def begin(end: int, way: int) -> tuple[States, Ints]:
        sources = able_to_take(way, unused)
        return states[sources] + _piece(end, way), sources

    def lengthen(way: int, sources: Ints) -> tuple[States, Ints]:
        return states[sources] + _moves(slot, way).take(mates[sources]), sources

    if step.is_entrance:
        yield lengthen(_END, reached)
        yield from (begin(_END, way) for way in ways_on)
    else:
        yield states[unused], unused
        yield states[through:] - _THROUGH, np.arange(through, len(states))
        yield from (begin(way, other) for way, other in combinations(ways_on, 2) if way != _END)
        yield from (lengthen(way, able_to_take(way, reached)) for way in ways_on)


def _piece(one: int, other: int) -> int:
    """What a piece with these two ends adds to a state."""
    ends = (one, other), (other, one)
    return sum((mate or slot) << 4 * (slot - 1) for slot, mate in ends if slot != _END) or _FINISHED


def _far_end(slot: int, mate: int) -> int:
    return _END if mate == slot else mate


@cache
def _moves(slot: int, way: int) -> States:
    """For each mate that a slot may hold: what to add to a state to move that piece's end to `way`."""
    far_ends = (_far_end(slot, mate) for mate in range(16))
    return _table([_piece(way, far) - _piece(slot, far) for far in far_ends])


@cache
def _arrivals(first: int, slot: int) -> States:
    """For each two mates that the slots may hold: what to add to a state to empty `slot` into `first`."""

    def change(waiting: int, arriving: int) -> int:
        one, other = _far_end(first, waiting), _far_end(slot, arriving)
        if not arriving:
            return 0
        if not waiting:
            return _piece(first, other) - _piece(slot, other)
        if waiting == slot:  # both ends of one piece
            return _SPOILT
        return _THROUGH + _piece(one, other) - _piece(first, one) - _piece(slot, other)

    return _table([change(*mates) for mates in product(range(16), repeat=2)])


def _table(changes: list[int]) -> States:
    """Adding wraps round 2**64, so a change may be negative."""
    return np.array(changes, dtype=np.int64).view(np.uint64)


def _mates(states: States, slot: int) -> Slots:
    return (states >> 4 * (slot - 1)).astype(np.uint8) & np.uint8(15)


def _ends(states: States) -> Ints:
    """How many of each state's pieces start at the entrance or an exit."""
    ends: Ints = np.sum(
        [_mates(states, slot) == slot for slot in range(1, SLOTS + 1)], axis=0, dtype=np.uint8
    )
    return ends


def _merge(states: States, sources: Ints, counts: Counts) -> tuple[States, Counts]:
    """Each state once, with the counts of its sources added up."""
    order = states.argsort(kind="stable")  # quickest here, as the states come in sorted runs
    states, sources = states[order], sources[order]
    is_first = np.ones(len(states), dtype=bool)
    is_first[1:] = states[1:] != states[:-1]
    firsts = np.flatnonzero(is_first)
    # A group's sum is the difference of two running totals, and stays so when they wrap round 2**64.
    running = np.zeros((len(states) + 1, counts.shape[1]), dtype=np.uint64)
    counts.take(sources, axis=0).cumsum(axis=0, out=running[1:])
    sums = np.diff(running.take(np.append(firsts, len(states)), axis=0), axis=0)
    return states[firsts], _carry(sums) if sums.max(initial=0) >= _CARRY_AT else sums


def _carry(counts: Counts) -> Counts:
    if (counts[:, -1] >> _DIGIT_BITS).any():
        counts = np.pad(counts, ((0, 0), (0, 1)))
    carried: Counts = counts & (2**_DIGIT_BITS - 1)
    carried[:, 1:] += counts[:, :-1] >> _DIGIT_BITS
    return carried


def _as_int(digits: Counts) -> int:
    return sum(digit << _DIGIT_BITS * place for place, digit in enumerate(digits.tolist()))
