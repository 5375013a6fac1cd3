"""What makes a level a good race: the rival must go wrong, but not for ever."""

LEAST_DEAD_ENDS = 3
WANDER = (1.5, 3.5)  # the least and the most that the rival walks, in shortest routes


def is_good_race(shortest: int | None, moves: int, dead_ends: int) -> bool:
    """`shortest` is None where there is no route; `moves` and `dead_ends` are the rival's."""
    if not shortest:
        return False
    return dead_ends >= LEAST_DEAD_ENDS and WANDER[0] * shortest <= moves <= WANDER[1] * shortest
