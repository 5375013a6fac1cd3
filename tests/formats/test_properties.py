"""What must hold for any level and for any file."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame import Level, LevelError
from mousegame.formats import WRITERS, parse, write
from tests.formats.helpers import levels, read, seeded

SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parents[1] / "cases").glob("*.txt"))]
PIECES = [
    *"0123#%.-+|oMC█ \t\n\n\r\v\f\x1c\u2028,;:=[]{}()\"'/*²٣１", "10", "-1", "9" * 30, "//", "/*", "ab",
    "+--+", " _ _\n", "|_", "true", "\nlegend: ", "#=wall", "ab=mouse", "space=wall", "/=mud",
    "\nwall: ", "\nmouse: ", "\ncheese: ", "\norigin: ", "\norder: ", "border", "1,1", "2 2\n", "\ufeff",
]  # fmt: skip
jumbles = st.lists(st.sampled_from(PIECES), max_size=25).map(lambda pieces: "".join(pieces).encode())


@st.composite
def damaged_samples(draw):
    data = draw(st.sampled_from(SAMPLES))
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(jumbles)[:6] + data[start + draw(st.sampled_from([0, 1, 3, 999])) :]


files = st.binary(max_size=30) | jumbles | damaged_samples()
flags = st.just({}) | st.dictionaries(
    st.sampled_from(["wall", "mouse", "cheese", "origin", "order", "legend"]),
    st.sampled_from(PIECES),
    max_size=2,
)


@pytest.mark.parametrize("form", WRITERS)
@seeded(150)
@given(levels())
def test_writing_then_reading_gives_the_level_back(form, level):
    reading = read(write(level, form))
    assert reading.level == level
    assert reading.notes == []


@seeded(600)
@given(files, flags)
def test_any_bytes_give_a_level_or_a_level_error(data, flags):
    try:
        assert isinstance(parse(data, flags).level, Level)
    except LevelError as error:
        assert error.cause
        assert error.line is None or error.line >= 1


@seeded(50)
@given(levels())
def test_the_classic_program_can_read_what_is_written(level):
    words = write(level).split()
    count = int(words[6])
    numbers = [int(word) - level.origin for word in words[7 : 7 + 2 * count]]
    assert (int(words[0]), int(words[1]), count) == (level.rows, level.cols, level.walls.sum())
    assert level.walls[numbers[::2], numbers[1::2]].all()
