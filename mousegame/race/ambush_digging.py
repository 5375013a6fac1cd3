"""Digging an ambush round its answer. Hardly any random maze is a good one, so we start from the plan.

1. Open a route, and choose the steps at which the player will drop.
2. Dig passages that the rivals go into by themselves, until the player has a *lead* at the first drop.
3. At each drop, dig a *trap*: a passage that they pass, unless the drop sends them in. Each trap gives the
   lead for the next drop, and the last gives the lead at the cheese.
4. Fill the rest with passages that change none of this.

Nothing here knows a rival's habit: we dig, let the rivals walk, and fill the passage in if it did not work.
All of this decides the levels behind shared codes and seeds, so none of it may change.
"""

from typing import NamedTuple

from mousegame.race.ambush_draft import AmbushDraft, Cells
from mousegame.race.ambush_runs import NEVER
from mousegame.race.pacing import AMBUSH_STRIDES, AMBUSH_WIND_UP_TICKS, SPARE_TICKS, TICKS_PER_TILE, TILE

# Whether each passage winds or branches, so that the maze looks like that algorithm's.
ALGORITHMS = {"backtracker": (True,), "prim": (False,), "kruskal": (True, False)}
_TRIES = 12  # for each passage that is needed
_DEAD_END = 4  # the moves that a rival spends on each spot of one
_LEEWAY = 4  # moves by which a lead may be longer than it must be
_CLEAR_LOSS = 2  # moves by which a player who drops too little loses, at least
_TRAP_STEPS = 4  # along the route, from where a crate's way round leaves it to where it comes back
_DECOYS = 3
_DECOYS_AFTER = 14  # steps past the last trap; by then the rivals are ahead


def moves_by(steps: int, difficulty: str, in_hand: int = 0) -> int:
    """How many moves a rival has begun, `in_hand` ticks after the player has run so many steps."""
    ticks = steps * TICKS_PER_TILE + in_hand - AMBUSH_WIND_UP_TICKS
    return -(-ticks * AMBUSH_STRIDES[difficulty] // TILE)


class Outline(NamedTuple):
    """Where the traps go, in steps along the route, and the moves that the rivals must have wasted."""

    forks: tuple[int, ...]
    length: int
    leads: tuple[int, ...]  # at each fork, and then at the cheese

    @staticmethod
    def of(first_fork: int, carry: int, has_crates: bool, in_hand: int) -> "Outline":
        """Its plan has half a second in hand on hard, and `in_hand` ticks on normal."""
        detour = 0 if has_crates else 2  # a crumb goes one step into the turning

        def lead(step: int, run: int) -> int:
            return max(moves_by(run, "hard", SPARE_TICKS), moves_by(run, "normal", in_hand)) - step

        def caught(lead: int) -> int:
            """The first spot at which a rival that has wasted so many moves is ahead, on normal."""
            return next(step for step in range(0, 1000, 2) if moves_by(step, "normal") > step + lead + 1)

        last_margin = _CLEAR_LOSS - 2 * detour * (carry - 1)  # earlier detours have cost two moves a step
        forks, leads = [first_fork], []
        for drop in range(carry):
            leads.append(lead(forks[-1], forks[-1] + 2 + drop * detour))
            # With no more than this lead the player is too late for what comes next, so every drop is needed.
            forks.append(caught(leads[-1] + _LEEWAY + (last_margin if drop == carry - 1 else 0)))
        length = forks.pop()
        return Outline(tuple(forks), length, (*leads, lead(length, length + carry * detour)))


class Digger:
    def __init__(self, draft: AmbushDraft, outline: Outline, algorithm: str) -> None:
        self._draft, self._outline, self._style = draft, outline, ALGORITHMS[algorithm]
        self.drops: Cells = ()
        self._last_trap: list[int] = []  # its spots

    def dig_plan(self) -> bool:
        """False if there is no room for it beside this route."""
        draft, forks = self._draft, self._outline.forks
        if not any(draft.lay_route(0, self._outline.length) for _ in range(_TRIES)):
            return False
        # Without a loop before the first trap, a crate would be refused until it was on the right tile.
        if draft.has_crates and not any(self._dig_first_loop() for _ in range(_TRIES)):
            return False
        if not self._lengthen(list(draft.route[: forks[0] : 2])):
            return False
        settled = (forks[0], *(fork + _TRAP_STEPS for fork in forks[:-1]))
        return all(self._find_room_for_trap(steps) for steps in settled)

    def _find_room_for_trap(self, settled: int) -> bool:
        """Try other routes beyond the steps that are `settled`, until the next trap fits beside one."""
        draft, leads = self._draft, self._leads()
        for _ in range(_TRIES * (1 + 2 * len(self.drops))):  # the more is done, the more it is worth saving
            is_laid = draft.lay_route(settled, self._outline.length) and self._leads() == leads
            if is_laid and any(self._dig_trap() for _ in range(3)):
                return True
        return False

    def _leads(self) -> list[int]:
        """The moves that each rival wastes, with the drops so far."""
        return [moves - self._outline.length for moves in self._draft.moves(self.drops)]

    @property
    def _wanted(self) -> range:
        """The leads that will do, with the drops so far. Only the last has no limit."""
        least = self._outline.leads[len(self.drops)]
        return range(least, NEVER if len(self.drops) == len(self._outline.forks) else least + _LEEWAY + 1)

    def _dig_first_loop(self) -> bool:
        draft, fork = self._draft, self._outline.forks[0]
        least = 8 if len(self._outline.forks) == 1 else 6  # steps, on which a crate is wasted
        end = draft.pick(range(least, fork + 1, 2))
        start = draft.pick(range(0, end - least + 1, 2))
        dug = draft.dig_way_round(draft.route[start], draft.pick((1, 2, 3)), draft.route[end])
        if dug and max(self._leads()) < self._wanted.stop and self._fools_nobody(dug):
            return True
        draft.fill_in(dug)
        return False

    def _fools_nobody(self, loop: list[int]) -> bool:
        """A rival takes this way round, so a crate on the route beside it is wasted."""
        draft = self._draft
        return any(loop[0] in trail for trail in draft.trails()) and draft.route_is_the_only_quickest()

    def _dig_trap(self) -> bool:
        """A crumb's trap is a dead end. A crate's is a long way round, since a crate must leave a route."""
        draft, fork = self._draft, self._outline.forks[len(self.drops)]
        before, cells = self._walks(), draft.cells[:]
        size = (self._outline.leads[len(self.drops) + 1] - min(self._leads())) // _DEAD_END
        if draft.has_crates:
            end = draft.route[fork + _TRAP_STEPS]
            dug = draft.dig_way_round(draft.route[fork], draft.pick(range(1, size + 2)), end)
        else:
            dug = draft.dig(draft.route[fork], size, draft.pick(self._style))
        if dug and self._walks() == before and (not draft.has_crates or draft.route_is_the_only_quickest()):
            self.drops += (draft.route[fork + 1] if draft.has_crates else dug[0],)
            if self._lengthen(dug[1::2]):
                self._last_trap = [spot for spot in draft.spots if draft.cells[spot] and not cells[spot]]
                return True
            self.drops = self.drops[:-1]
        draft.cells = cells
        return False

    def _lengthen(self, spots: list[int]) -> bool:
        """Add dead ends to these spots, until every rival wastes the moves that are wanted."""
        draft, wanted, leads = self._draft, self._wanted, self._leads()
        for _ in range(2 * _TRIES):
            spots = [spot for spot in spots if draft.ways_to_dig(spot)]
            if min(leads) >= wanted.start or not spots:
                break
            size = -(-(wanted.start - min(leads)) // _DEAD_END)
            dug = draft.dig(draft.pick(spots), draft.pick(range(1, size + 1)), draft.pick(self._style))
            now = self._leads()
            helps = any(old < min(new, wanted.start) for old, new in zip(leads, now, strict=True))
            if helps and max(now) < wanted.stop:
                leads, spots = now, spots + dug[1::2]
            else:
                draft.fill_in(dug)
        return all(lead in wanted for lead in leads)

    def fill(self, loops: float) -> None:
        """Dig the rest of the maze, where that leaves the plan as it is."""
        draft, walks = self._draft, self._walks()
        too_late = self._outline.forks[-1] + _DECOYS_AFTER
        self._dig_decoys(too_late, walks)
        # Any turning that led to half of the maze would be another trap, so these grow last.
        small = {spot for spot in draft.spots if draft.cells[spot]} - {
            *draft.route[too_late:],
            *self._last_trap,
        }
        for done in (small, set()):
            while edge := sorted(spot for spot in draft.spots - done if draft.cells[spot]):
                while edge:
                    edge.remove(spot := draft.pick(edge))
                    dug = draft.dig(spot, draft.pick(range(3, 16)), draft.pick(self._style))
                    if not self._keep_if_harmless(dug + draft.open_loops(dug, loops), walks):
                        done.add(spot)

    def _dig_decoys(self, too_late: int, walks: list[list[int]]) -> None:
        """Small turnings or loops near the drops, so that the traps are not the only ones to choose from."""
        draft, count = self._draft, 0
        for _ in range(3 * _TRIES):
            step = draft.pick(range(0, too_late, 2))
            if draft.has_crates:
                dug = draft.dig_way_round(draft.route[step], 1, draft.route[step + draft.pick((4, 6))])
            else:
                dug = draft.dig(draft.route[step], draft.pick((1, 2, 2)), winding=True)
            if dug and not draft.route_is_the_only_quickest():
                draft.fill_in(dug)
            elif (count := count + self._keep_if_harmless(dug, walks)) == _DECOYS:
                break

    def _keep_if_harmless(self, dug: list[int], walks: list[list[int]]) -> bool:
        """Only the walk with every drop may change, and only by growing."""
        if dug:
            *earlier, last = self._walks()
            if earlier == walks[:-1] and min(last) >= min(walks[-1]):
                return True
        self._draft.fill_in(dug)
        return False

    def _walks(self) -> list[list[int]]:
        """The rivals' moves with no drop, with the first, with the first two, and so on."""
        return [self._draft.moves(self.drops[:count]) for count in range(len(self.drops) + 1)]
