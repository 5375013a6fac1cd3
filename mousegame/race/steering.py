"""From keys to a direction: the rules that make the controls forgiving."""

from collections.abc import Container

from mousegame.maze import Direction, Tile
from mousegame.race.keys import Keys
from mousegame.race.mouse import Mouse


def choose(mouse: Mouse, keys: Keys, auto_run: bool, eaten: Container[Tile]) -> Direction | None:
    """Where to steer on this tick, if anywhere. A direction that a wall blocks is a bump."""
    if mouse.between_tiles:
        # The mouse looks to be on a cheese before it is, so a turn back waits for the bite.
        level, ahead = mouse.level, mouse.next_tile
        about_to_eat = level.is_feast and level.cheese_mask[ahead] and ahead not in eaten
        return None if about_to_eat else _turn_back(mouse, keys)
    for direction in keys.waiting:
        if mouse.can_go(direction):
            keys.use(direction)
            return direction
    for direction in keys.held:
        if mouse.can_go(direction):
            return direction
    if auto_run and mouse.moving and (onward := _along_corridor(mouse)) is not None:
        keys.forget(onward.opposite)  # after two bends, the key that began the run would end it
        return onward
    # A key that stays down bumps once, when the mouse runs into the wall.
    pushes = keys.waiting[::-1] or (keys.held if mouse.moving else [])
    keys.drop_presses()
    return pushes[0] if pushes else None


def _turn_back(mouse: Mouse, keys: Keys) -> Direction | None:
    back = mouse.heading.opposite
    for direction in keys.waiting:
        if direction == back:
            keys.use(back)
            return back
        if mouse.level.is_open(direction.beside(mouse.next_tile)):
            return None  # quick taps are played in order
    return back if back in keys.held else None


def _along_corridor(mouse: Mouse) -> Direction | None:
    if mouse.level.cheese_mask[mouse.tile]:
        return None  # in a feast, where to go next is a choice
    onward = [way for way in Direction if way != mouse.heading.opposite and mouse.can_go(way)]
    return onward[0] if len(onward) == 1 else None
