"""A list of cards as a Python solver file, which holds only what those cards need."""

from collections.abc import Iterator
from textwrap import indent
from typing import NamedTuple

from mousegame.maze.cards import COMPASS, THREAD, TURNS, Card, Cards, spell_cards

FILE_NAME = "my_mouse.py"

_TILES = {
    "down": "(row + 1, col)",
    "right": "(row, col + 1)",
    "up": "(row - 1, col)",
    "left": "(row, col - 1)",
    "ahead": "(row + rows, col + cols)",
    "turn-left": "(row - cols, col + rows)",
    "turn-right": "(row + cols, col - rows)",
    "turn-back": "(row - rows, col - cols)",
}
_TOP = '''\
"""A mouse made of these cards: {cards}.

Watch it:  mousegame watch LEVEL --solver {file}
A tile is (row, col), counted from 0. Change the code, and see what the mouse does.
"""
'''
_DISTANCE = '''\
def distance(tile, level):
    """Rows plus columns to the nearest cheese, as if there were no walls."""
    return min(abs(tile[0] - row) + abs(tile[1] - col) for row, col in level.cheeses)
'''
_FACING = '''\
def facing(thread, level):
    """The last step of the thread, as (rows, cols). At the start, the level's first way."""
    if len(thread) == 1:
        return {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}[level.order[0]]
    return thread[-1][0] - thread[-2][0], thread[-1][1] - thread[-2][1]
'''
_CIRCLES = """\
state = (rows, cols, tuple(thread))
if state in seen:
    return  # It was just like this before, so it is going in circles.
seen.add(state)
"""
_LOOP = "while here not in level.cheeses:"
_STEP = ("here = thread[-1]", "marked.add(here)", "yield here")


class Branch(NamedTuple):
    """Two lines of the `if` that chooses a move."""

    test: str
    action: str
    about: str


def branches(cards: Cards) -> list[Branch]:
    """One for each card, and a last one for when none can be followed."""
    chosen = [_branch("elif" if number else "if", card) for number, card in enumerate(cards)]
    return [*chosen, Branch("else:", "return", "No card can be followed, so it is stuck.")]


def outline(cards: Cards) -> list[tuple[int, str, int | None]]:
    """The heart of the file, for the window: each line's depth, its code, and which branch it belongs to."""
    lines: list[tuple[int, str, int | None]] = [(0, _LOOP, None), (1, "...", None)]
    for number, branch in enumerate(branches(cards) if cards else []):
        lines += [(1, branch.test, number), (2, branch.action, number)]
    return lines + [(1, code, None) for code in _STEP]


def _branch(keyword: str, card: Card) -> Branch:
    if card == THREAD:
        test, action = "len(thread) > 1", "thread.pop()"
    elif card.step in _TILES:
        name = card.step.replace("-", "_")
        test, action = f"{name} in {_choice_of(card)}", f"thread.append({name})"
    else:
        test, action = _choice_of(card), f"thread.append({_choice_of(card)}[0])"
    return Branch(f"{keyword} {test}:", action, f"card: {card}")


def _choice_of(card: Card) -> str:
    """The name of the list of tiles from which this card may take one."""
    if card.step == "nearer":
        return "new_nearer" if card.new else "nearer"
    return "new" if card.new else "ways"


def solver_file(cards: Cards) -> str:
    steps = {card.step for card in cards}
    may_circle = any(not card.new and card != THREAD for card in cards)
    faces = may_circle or not steps.isdisjoint(TURNS)
    parts = [_TOP.format(cards=spell_cards(cards), file=FILE_NAME)]
    parts += [_DISTANCE] * ("nearer" in steps) + [_FACING] * faces
    return "\n\n".join([*parts, "\n".join(_solve(cards, may_circle, faces)) + "\n"])


def _solve(cards: Cards, may_circle: bool, faces: bool) -> Iterator[str]:
    yield "def solve(level):"
    yield "    here = level.mouse"
    yield "    marked = {here}  # Every tile that the mouse has been on."
    yield "    thread = [here]  # The way from the start to here. Programmers call this a stack."
    if may_circle:
        yield "    seen = set()  # How things stood before each move since the last new tile."
    yield ""
    yield f"    {_LOOP}"
    for line in _one_move(cards, may_circle, faces):
        yield indent(line, " " * 8)


def _one_move(cards: Cards, may_circle: bool, faces: bool) -> Iterator[str]:
    if faces:
        yield "rows, cols = facing(thread, level)"
    if may_circle:
        yield "del thread[thread.index(here) + 1 :]  # Cut out a loop, if it has walked one."
        yield _CIRCLES
    yield from _looking_round(cards)
    yield ""
    yield "# Follow the first card that can be followed."
    for test, action, about in branches(cards):
        yield f"{test}  # {about}"
        yield f"    {action}"
    yield ""
    yield "# Step to the end of the thread. `yield` tells the game to move the mouse."
    arrive, *mark_and_move = _STEP
    yield arrive
    if may_circle:
        yield "if here not in marked:"
        yield "    seen.clear()"
    yield from mark_and_move


def _looking_round(cards: Cards) -> Iterator[str]:
    yield "ways = level.neighbours(here)  # The open tiles beside it, in the level's order."
    if any(card.new for card in cards):
        yield "new = [tile for tile in ways if tile not in marked]"
    for card in dict.fromkeys(card for card in cards if card.step == "nearer"):
        name, among = _choice_of(card), "new" if card.new else "ways"
        yield f"{name} = [tile for tile in {among} if distance(tile, level) < distance(here, level)]"
    if named := dict.fromkeys(card.step for card in cards if card.step in COMPASS + TURNS):
        yield "row, col = here"
        yield from (f"{step.replace('-', '_')} = {_TILES[step]}" for step in named)
