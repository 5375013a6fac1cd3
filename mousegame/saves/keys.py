"""The keys with which the two players run and drop, and the rules for choosing others.

Nobody can be locked out. The arrows, Enter, Space, Tab and Esc always do in menus what they did at first,
each job always has a key, and no key has two jobs.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

PLAYERS = "player", "second"
MOVES = "up", "left", "down", "right", "drop"


class Key(NamedTuple):
    place: int  # where it is on the keyboard: SDL's scancode, which is the key's number in the USB standard
    name: str  # what is printed on it


class KeyJob(NamedTuple):
    who: str  # one of PLAYERS
    move: str  # one of MOVES

    def __str__(self) -> str:
        return f"{self.who}-{self.move}"


JOBS = tuple(KeyJob(who, move) for who in PLAYERS for move in MOVES)
_FIRST_KEYS = Key(26, "w"), Key(4, "a"), Key(22, "s"), Key(7, "d"), Key(44, "space")
_SECOND_KEYS = Key(82, "up"), Key(80, "left"), Key(81, "down"), Key(79, "right"), Key(40, "enter")

# Menus need these, so each can have only the move that is like its use there. 88 is the keypad's Enter.
MENU_PLACES = {82: "up", 80: "left", 81: "down", 79: "right", 44: "drop", 40: "drop", 88: "drop"}
# No key at all, Esc, Tab, Caps Lock, F11 and Num Lock; then Ctrl, Shift, Alt and Command on both sides.
_KEPT_PLACES = {0, 41, 43, 57, 68, 83, *range(224, 232)}
_PLACES = range(512)
_LONGEST_NAME = 40


def can_do(key: Key, move: str) -> bool:
    is_known = key.place in _PLACES and 0 < len(key.name) <= _LONGEST_NAME and key.name.isprintable()
    return is_known and key.place not in _KEPT_PLACES and MENU_PLACES.get(key.place, move) == move


@dataclass(frozen=True)
class KeyChoice:
    chosen: tuple[Key, ...] = _FIRST_KEYS + _SECOND_KEYS  # one for each of JOBS

    def __getitem__(self, job: KeyJob) -> Key:
        return self.chosen[JOBS.index(job)]

    def job_at(self, place: int) -> KeyJob | None:
        return next((job for job in JOBS if self[job].place == place), None)

    def giving(self, key: Key, job: KeyJob) -> "KeyChoice":
        """These keys, with `key` for `job`. If another job has that key, the two swap."""
        changes = {self.job_at(key.place): self[job], job: key}
        return KeyChoice(tuple(changes.get(each, self[each]) for each in JOBS))

    @property
    def usable(self) -> bool:
        all_differ = len({key.place for key in self.chosen}) == len(JOBS)
        return all_differ and all(can_do(self[job], job.move) for job in JOBS)

    def to_table(self) -> dict[str, Any]:
        return {str(job): self[job]._asdict() for job in JOBS}


DEFAULT_KEYS = KeyChoice()


def keys_from(table: object) -> KeyChoice | None:
    """The opposite of `to_table`. None if the table is damaged."""
    if not isinstance(table, dict) or set(table) != set(map(str, JOBS)):
        return None
    chosen = []
    for job in JOBS:
        match table[str(job)]:
            case {"place": int(place), "name": str(name)}:
                chosen.append(Key(place, name))
            case _:
                return None
    keys = KeyChoice(tuple(chosen))
    return keys if keys.usable else None
