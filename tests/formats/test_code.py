import json
import struct
import textwrap
import zlib
from dataclasses import replace

import numpy as np
import pytest

from mousegame import Level, LevelError, generate, load
from mousegame.folders import bundled_levels
from mousegame.formats import parse
from mousegame.formats.code import Challenge, decode, encode, encode_any_size, holds_code

# Codes that people may have kept. They must open as these levels for ever.
PINNED = [
    ("mgCODE100000S7GfCbBx25smIWnDu3E6NSW8FqOR2XoKfcKDbDJBjFh3o2g0nsGrg1PCJouLg", "M.C", None),
    (
        "mgCODE100000ddxzE0Bx26VUXSIFeEAy41r890cN4mkVRVPahzoIAE5riB9ydU4yD3diZ7En60DQFqgc"
        "qExRGD67puXxsDGBWjWrr2HGdM",
        "M.#C\n.~..\n#..C\nname: 岔路\nauthor: Ann\nhint: Keep dry.\norder: RDUL\norigin: 0\ngoal: most",
        None,
    ),
    (
        "mgCODE100000kqo6j1Bx26VUd8Gqw3E6NSW8FqOR2XoKfcKDbDJDmgIXSBYfLh3hQD6sMwruDCPWn8tz"
        "acl794SRx7wWt0k6ssh3ntf4TZDp1Ew8WeIEK",
        "M..\n.#.\n..C\ncarry: 2",
        Challenge("0D20D20C0R20R", no_clock=True, difficulty="hard"),
    ),
    (
        "mgCODE100000eQQqX0Bx26VUd8Gqw3E6NSW8FqOR2XoKfcKDbCy0xOgJFI3RLoCvc3P2GIBZ18CluSzB"
        "f2l4I2r1kzMekBaBVP1UGaMLL6",
        "M..\n.#.\n..C\ncrates: 1",
        Challenge(crates=((2, 1),)),
    ),
]
CODE = PINNED[1][0]
FACTS = [1, 3, 0, 0, "DRUL", 1, "first", 0, 0, "", "", "", None]
TILES = bytes([0b000_000_00, 0b1_0000000])


def by_the_manual(contents):
    """A code made from docs/sharing.md alone."""
    digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
    packed = zlib.compress(contents, wbits=-15)
    packed += bytes(-len(packed) % 8)
    data = struct.pack(">II", len(packed) // 8, zlib.crc32(packed)) + packed
    numbers = [number for (number,) in struct.iter_unpack(">Q", data)]
    return "mgCODE1" + "".join(digits[n // 62**place % 62] for n in numbers for place in range(10, -1, -1))


def with_fact(place, value):
    facts = [*FACTS[:place], value, *FACTS[place + 1 :]]
    return by_the_manual(json.dumps(facts).encode() + b"\n" + TILES)


@pytest.mark.parametrize(("code", "text", "challenge"), PINNED)
def test_a_kept_code_opens_as_it_always_did(code, text, challenge):
    level = parse(text.encode()).level
    assert decode(code) == decode(encode(level, challenge)) == (level, challenge)


def test_the_manual_is_enough_to_make_a_code():
    assert decode(with_fact(9, "Line")).level == parse(b"M.C\nname: Line").level


def test_every_bundled_level_has_a_short_code():
    for path in bundled_levels().values():
        code = encode(level := load(path))
        assert len(code) < 600 and code.isalnum() and decode(code).level == level, path.name


@pytest.mark.parametrize("seed", range(40))
def test_any_level_comes_back_whole(seed):
    dice = np.random.default_rng(seed)
    walls = dice.random(dice.integers(1, 30, 2)) < dice.random()
    walls[0, 0] = False
    floor = np.argwhere(~walls)
    mouse, *cheeses = floor[dice.integers(len(floor), size=dice.integers(2, 9))]
    words = ["".join(dice.choice(list('a 迷\n"\\,:{}//🧀'), dice.integers(9))) for _ in range(3)]
    level = Level(walls, mouse, cheeses, "LURD", seed % 2, *words, mud=dice.random(walls.shape) < 0.2)
    assert decode(encode(level)).level == level


@pytest.mark.parametrize("width", [3, 20, 72])
@pytest.mark.parametrize("line_break", ["\n", "\r\n> ", " ", "\u200b", "-\n", "\u00ad"])
def test_a_code_survives_wrapping_and_the_words_round_it(width, line_break):
    wrapped = line_break.join(textwrap.wrap(CODE, width))
    message = f"[12:01] Ann: 试试这个 `{wrapped}` beat my 9 seconds!\nBob: ok"
    assert holds_code(message.encode())
    assert decode(message) == decode(CODE)


def test_the_whole_code_is_found_below_a_quoted_piece():
    assert decode(f"> {CODE[:30]}…\n{CODE}") == decode(CODE)


@pytest.mark.parametrize("after", ["", " and then some words, many more than were cut off" * 9])
def test_a_code_that_is_cut_short_says_so(after):
    for length in range(len("mgCODE1"), len(CODE)):
        with pytest.raises(LevelError, match="cut short"):
            decode(CODE[:length] + after)


def test_no_changed_character_goes_unnoticed():
    for place, old in enumerate(CODE):
        with pytest.raises(LevelError):
            decode(CODE[:place] + ("y" if old == "x" else "x") + CODE[place + 1 :])


def test_a_later_version_asks_for_an_update():
    with pytest.raises(LevelError, match="newer mousegame"):
        decode(CODE.replace("mgCODE1", "mgCODE3"))


def test_a_level_too_large_for_a_code_says_to_send_the_file():
    level = generate(301, 301, seed=1)
    with pytest.raises(LevelError, match="send its file"):
        encode(level)
    assert decode(encode_any_size(level)).level == level


@pytest.mark.parametrize("place", range(len(FACTS)))
@pytest.mark.parametrize("value", [-1, 10**30, 1.5, True, [], {}, [[]], ["0D", 0, "easy", []]])
def test_a_right_checksum_does_not_make_nonsense_a_level(place, value):
    with pytest.raises(LevelError):
        decode(with_fact(place, value))


@pytest.mark.parametrize(
    "challenge",
    [["0X", False, "easy", []], ["", False, "silly", []], ["", False, "easy", [[0, 3]]]],
)
def test_a_challenge_must_have_the_right_shape(challenge):
    with pytest.raises(LevelError):
        decode(with_fact(12, challenge))


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (bytes(2**23), "more than any level"),
        (json.dumps([2049, *FACTS[1:]]).encode(), "2,048"),
        (json.dumps(FACTS).encode() + b"\n" + TILES[:1], "changed"),
        (b"[" * 10**5, "changed"),
    ],
    ids=["huge", "tall", "short", "deep"],
)
def test_a_code_is_unpacked_under_the_limits(contents, cause):
    with pytest.raises(LevelError, match=cause):
        decode(by_the_manual(contents))


def test_a_name_that_no_file_could_hold_is_mended():
    assert decode(with_fact(9, "a\ud800")).level.name == "a?"
    assert decode(encode(replace(decode(CODE).level, name="a\ud800"))).level.name == "a?"


@pytest.mark.parametrize("remark", ["// sent as {}", "hint: next try {}", "# {}"])
def test_a_file_that_only_mentions_a_code_is_not_one(remark):
    assert not holds_code(f"M.C\n{remark.format(CODE)}\n".encode())


@pytest.mark.parametrize(
    ("no_clock", "hinted", "shown"),
    [
        (False, False, "2 s"),
        (True, False, "2 s (no clock)"),
        (False, True, "2 s (with a hint)"),
        (True, True, "2 s (no clock, with a hint)"),
    ],
)
def test_a_code_says_what_help_its_run_had(no_clock, hinted, shown):
    code = encode(parse(b"M.C").level, Challenge("0R20R", no_clock, hinted=hinted))
    assert decode(code).challenge.with_its_help("2 s") == shown
