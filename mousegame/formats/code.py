"""A code: a whole level as one line of letters and digits, to send in a chat.

People keep codes, so every version must open for ever. docs/sharing.md describes it.
"""

import json
import re
import string
import struct
import zlib
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from mousegame.maze import Level, LevelError, Thing, Things, Tile, check_size
from mousegame.maze.rivals import DFS, read_rivals, spell_rivals
from mousegame.maze.things import things_on
from mousegame.phrases import Phrase, say

PREFIX, VERSIONS = "mgCODE", ("1", "2")
LONGEST_CODE = 8000  # characters; Windows' command line takes 8,191

# Chat programs treat _ * - + and / as formatting, so every 8 bytes are written as 11 letters and digits.
_DIGITS = (string.digits + string.ascii_uppercase + string.ascii_lowercase).encode()
_NOT_DIGITS = bytes(set(range(256)) - set(_DIGITS))
_BLOCK_BYTES, _BLOCK_DIGITS = 8, 11
_PLACE_VALUES = np.array([len(_DIGITS) ** power for power in reversed(range(_BLOCK_DIGITS))], np.uint64)
_HEADER = struct.Struct(">II")  # the number of blocks that follow, and their CRC-32
_RAW_DEFLATE = -15  # zlib's own header and checksum would only add length

_MOST_UNPACKED = 4 * 2**20  # bytes: the largest maze takes 1.5 MiB
_MOST_SEARCHED = 2**16  # bytes at the top of a file, in which a code must begin
_MOST_TRIED = 10  # codes in one text
_REMARK = rb"(?im)(?<!:)//.*|^[ \t]*(?:#|name:|author:|hint:).*"
_FACT_TYPES: list[type] = [int, int, int, int, str, int, str, int, int, str, str, str]
# Version 2 adds a table of those of these that differ. A level that needs none is written as version 1.
_EXTRAS: dict[str, Any] = {
    "rival": str(DFS),
    "crumbs": 0,
    "carried": Thing.CRATE.value,
    "set_crumbs": [],
    "hinted": False,
}
_DIFFICULTIES = ("easy", "normal", "hard")


class Challenge(NamedTuple):
    """What the sender did on the level. It holds no time and no score: the rules work those out again."""

    run: str = ""  # of a race, such as "0D20R"
    no_clock: bool = False
    difficulty: str = "normal"
    crates: tuple[Tile, ...] = ()  # of a puzzle
    crumbs: tuple[Tile, ...] = ()
    hinted: bool = False

    def with_its_help(self, achieved: str) -> str:
        """A time or a score as a friend is shown it, since one that had help is easier to get."""
        helps: dict[tuple[bool, bool], Phrase] = {
            (True, False): say("{achieved} (no clock)", achieved=achieved),
            (False, True): say("{achieved} (with a hint)", achieved=achieved),
            (True, True): say("{achieved} (no clock, with a hint)", achieved=achieved),
        }
        return helps.get((self.no_clock, self.hinted), achieved)

    @property
    def things(self) -> Things:
        return things_on(self.crates, self.crumbs)


class SharedLevel(NamedTuple):
    level: Level
    challenge: Challenge | None = None


def encode(level: Level, challenge: Challenge | None = None) -> str:
    """A code that is short enough to send."""
    code = encode_any_size(level, challenge)
    if len(code) > LONGEST_CODE:
        raise LevelError(
            say(
                "this level is too large for a code ({length:,} characters, and the limit is {most:,}); "
                "send its file instead",
                length=len(code), most=LONGEST_CODE,
            )
        )  # fmt: skip
    return code


def encode_any_size(level: Level, challenge: Challenge | None = None) -> str:
    extras = _extras(level, challenge or Challenge())
    packed = zlib.compress(_to_bytes(level, challenge, extras), 9, _RAW_DEFLATE)
    packed += bytes(-len(packed) % _BLOCK_BYTES)
    header = _HEADER.pack(len(packed) // _BLOCK_BYTES, zlib.crc32(packed))
    return PREFIX + VERSIONS[bool(extras)] + _to_digits(header + packed).decode()


def decode(text: str) -> SharedLevel:
    """The first whole code in a text. Words may stand round it, and line breaks and spaces inside it."""
    letters = _letters(text.encode(errors="ignore"))
    errors = []
    for prefix in islice(re.finditer(PREFIX.encode(), letters), _MOST_TRIED):
        try:
            return _from_bytes(_unpack(letters[prefix.end() :]))
        except LevelError as error:
            errors.append(error)  # a reply may quote the start of a code above the whole of it
    raise errors[0] if errors else _damaged()


def holds_code(data: bytes) -> bool:
    """Whether a file is a code. One that only mentions a code in a comment or a hint is not."""
    top = data[:_MOST_SEARCHED]
    return PREFIX.encode() in _letters(top) and PREFIX.encode() in _letters(re.sub(_REMARK, b"", top))


def _letters(data: bytes) -> bytes:
    return data.translate(None, _NOT_DIGITS)


def _to_digits(data: bytes) -> bytes:
    values = np.frombuffer(data, ">u8")[:, None] // _PLACE_VALUES % np.uint64(len(_DIGITS))
    return bytes(np.frombuffer(_DIGITS, np.uint8)[values])


def _from_digits(digits: bytes) -> bytes:
    values = np.frombuffer(digits.translate(bytes.maketrans(_DIGITS, bytes(range(len(_DIGITS))))), np.uint8)
    return bytes((values.reshape(-1, _BLOCK_DIGITS) @ _PLACE_VALUES).astype(">u8").tobytes())


def _unpack(letters: bytes) -> bytes:
    """`letters` begin with the version, and may go on past the end of the code."""
    version, digits = letters[:1].decode(), letters[1:]
    if version.isdigit() and version > VERSIONS[-1]:
        raise LevelError(say("this code was made by a newer mousegame; update the game to open it"))
    cut_short = LevelError(say("this code is cut short; copy the whole of it"))
    if len(digits) < _BLOCK_DIGITS:
        raise cut_short
    blocks, checksum = _HEADER.unpack(_from_digits(digits[:_BLOCK_DIGITS]))
    if version not in VERSIONS or blocks * _BLOCK_BYTES > _MOST_UNPACKED:
        raise _damaged()
    body = digits[_BLOCK_DIGITS : (1 + blocks) * _BLOCK_DIGITS]
    if len(body) < blocks * _BLOCK_DIGITS:
        raise cut_short
    packed, unpacker = _from_digits(body), zlib.decompressobj(_RAW_DEFLATE)
    if zlib.crc32(packed) != checksum:
        raise _damaged()
    try:
        data = unpacker.decompress(packed, _MOST_UNPACKED)
    except zlib.error:
        raise _damaged() from None
    if not unpacker.eof:
        raise LevelError(say("this code unpacks to more than any level needs"))
    return data


def _extras(level: Level, challenge: Challenge) -> dict[str, object]:
    values: list[object] = [spell_rivals(level.rivals), level.crumbs, level.carried.value]
    values += list(challenge.crumbs), challenge.hinted
    return {key: value for key, value in zip(_EXTRAS, values, strict=True) if value != _EXTRAS[key]}


def _to_bytes(level: Level, challenge: Challenge | None, extras: dict[str, object]) -> bytes:
    """One line of JSON, and then a bit for each tile."""
    facts = [
        level.rows, level.cols, *level.mouse, level.order, level.origin, level.goal, level.crates,
        level.carry, level.name, level.author, level.hint, challenge and challenge[:4],
    ] + ([extras] if extras else [])  # fmt: skip
    line = json.dumps(facts, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    floor = ~level.walls
    bits = np.concatenate([level.walls.ravel(), level.mud[floor], level.cheese_mask[floor]])
    return line + b"\n" + np.packbits(bits).tobytes()


def _from_bytes(data: bytes) -> SharedLevel:
    """Anyone can make a code with a right checksum, so nothing in it is taken on trust."""
    line, _, tiles = data.partition(b"\n")
    try:
        facts = json.loads(line.decode())
    except (ValueError, RecursionError):
        raise _damaged() from None
    if not isinstance(facts, list):
        raise _damaged()
    extras = _EXTRAS | (facts.pop() if facts and isinstance(facts[-1], dict) else {})
    if not _has_types(facts[:-1], _FACT_TYPES) or not _are_extras(extras):
        raise _damaged()
    rows, cols, mouse_row, mouse_col, order, origin, goal, crates, carry, *words, challenge = facts
    check_size(rows, cols)
    bits = np.unpackbits(np.frombuffer(tiles, np.uint8)).view(bool)
    floors = int(np.count_nonzero(~bits[: rows * cols]))
    mouse_is_inside = 0 <= mouse_row < rows and 0 <= mouse_col < cols
    if len(tiles) != (rows * cols + 2 * floors + 7) // 8 or not mouse_is_inside:
        raise _damaged()
    walls = bits[: rows * cols].reshape(rows, cols)
    mud, cheeses = np.zeros_like(walls), np.zeros_like(walls)
    mud[~walls], cheeses[~walls] = bits[walls.size : walls.size + 2 * floors].reshape(2, floors)
    # JSON can spell half of a surrogate pair, which no file could hold.
    name, author, hint = (text.encode(errors="replace").decode() for text in words)
    level = Level(
        walls, (mouse_row, mouse_col), np.argwhere(cheeses), order, origin, name, author, hint,
        mud=mud, goal=goal, crates=crates, carry=carry,
        crumbs=extras["crumbs"], carried=Thing(extras["carried"]), rivals=read_rivals(extras["rival"]),
    )  # fmt: skip
    return SharedLevel(level, None if challenge is None else _read_challenge(challenge, extras, level))


def _are_extras(extras: dict[str, Any]) -> bool:
    types = [type(value) for value in _EXTRAS.values()]
    return _has_types(list(extras.values()), types) and extras["carried"] in list(Thing)


def _read_challenge(facts: Any, extras: dict[str, Any], level: Level) -> Challenge:
    if not _has_types(facts, [str, bool, str, list]):
        raise _damaged()
    run, no_clock, difficulty, crates = facts
    crumbs = extras["set_crumbs"]
    if (
        re.sub("[0-9]{1,9}[DRULC]", "", run)
        or difficulty not in _DIFFICULTIES
        or not all(_has_types(tile, [int, int]) and level.contains(tile) for tile in crates + crumbs)
    ):
        raise _damaged()
    crates, crumbs = tuple(map(tuple, crates)), tuple(map(tuple, crumbs))
    return Challenge(run, no_clock, difficulty, crates, crumbs, extras["hinted"])


def _has_types(values: object, types: list[type]) -> bool:
    return isinstance(values, list) and [type(value) for value in values] == types


def _damaged() -> LevelError:
    return LevelError(say("this code is cut short or has been changed; copy the whole of it again"))
