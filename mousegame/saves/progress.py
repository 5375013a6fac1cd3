"""What the player has achieved, as one flat table in which an entry only ever gets better.

    "endless_round":                    the highest round won
    "stars/LEVEL/MODE":                 1 to 3
    "best/LEVEL/MODE":                  {"seconds": 9.5, "run": "0D20R..."}

LEVEL is a fingerprint, and MODE is "clock" or "no_clock". Two windows' tables merge entry by entry.
A feast's or an ambush's best also has "stars", which count before its time.
A best from a race that was lost has "lost": true, and is worth no star.
Version 1.0 kept a best time for each difficulty, as "best/LEVEL/MODE/DIFFICULTY".
"""

from typing import Any

from mousegame.race.pacing import DIFFICULTIES

ENDLESS_ROUND = "endless_round"
_TOO_MANY = 10**9  # rounds or seconds


def stars_key(fingerprint: str, no_clock: bool) -> str:
    return f"stars/{fingerprint}/{_mode(no_clock)}"


def best_key(fingerprint: str, no_clock: bool) -> str:
    return f"best/{fingerprint}/{_mode(no_clock)}"


def _mode(no_clock: bool) -> str:
    return "no_clock" if no_clock else "clock"


def is_valid(key: str, value: object) -> bool:
    match key.partition("/")[0], value:
        case _, bool():
            return False
        case "endless_round", int(number):
            return 0 <= number < _TOO_MANY
        case "stars", int(stars):
            return 1 <= stars <= len(DIFFICULTIES)
        case "best", {"seconds": float(seconds) | int(seconds), "run": str()}:
            return 0 < seconds < _TOO_MANY and isinstance(value, dict) and value.get("stars", 0) in range(4)
    return False


def is_better(new: Any, old: Any) -> bool:
    """Whether a valid entry beats the one under the same key, which may be None."""
    if old is None:
        return True
    return bool(_rank(new) > _rank(old) if isinstance(new, dict) else new > old)


def _rank(best: dict[str, Any]) -> tuple[int, float]:
    return best.get("stars", 0), -best["seconds"]


def migrated(table: dict[str, Any]) -> dict[str, Any]:
    """With the best of each level's times for a difficulty as its one best."""
    newer: dict[str, Any] = {}
    for key, entry in table.items():
        level_key, _, last = key.rpartition("/")
        name = level_key if key.startswith("best/") and last in DIFFICULTIES else key
        if is_better(entry, newer.get(name)):
            newer[name] = entry
    return newer


def merged(table: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    return table | {key: entry for key, entry in migrated(other).items() if is_better(entry, table.get(key))}
