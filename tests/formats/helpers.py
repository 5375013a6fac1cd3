"""Random levels, and short ways to read a text and to look at the result."""

import numpy as np
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from mousegame import Level, LevelError
from mousegame.formats import parse
from mousegame.maze import ORDERS


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, deadline=None, database=None,
        suppress_health_check=list(HealthCheck),
    )  # fmt: skip


def read(text, **flags):
    return parse(text.encode(), flags)


def refusal(text, **flags):
    with pytest.raises(LevelError) as caught:
        read(text, **flags)
    return caught.value


def drawn(level):
    """The level as rows of # . M and C, with a slash between rows."""
    symbols = np.where(level.walls, "#", ".")
    symbols[level.cheese_mask] = "C"
    symbols[level.mouse] = "M"
    return "/".join("".join(row) for row in symbols)


one_line = st.text(st.characters(codec="utf-8", exclude_characters="\0\r\n"), max_size=12)
tricky = st.sampled_from(["a // b", "/* a", "a */", "wall: 0", "x = [1]", "# 1", '"a",', "a,,", "迷宫（一）"])
texts = (one_line | tricky).map(str.strip)


@st.composite
def levels(draw):
    rows, cols = draw(st.integers(1, 12)), draw(st.integers(1, 12))
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    walls = random.random((rows, cols)) < draw(st.sampled_from([0, 0.3, 0.7, 1]))
    tiles = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    mouse, cheeses = draw(tiles), draw(st.lists(tiles, min_size=1, max_size=4))
    for tile in (mouse, *cheeses):
        walls[tile] = False
    order, origin = draw(st.sampled_from(ORDERS)), draw(st.sampled_from([1, 0]))
    mud = random.random((rows, cols)) < draw(st.sampled_from([0, 0, 0.2, 1]))
    kind = draw(st.sampled_from([("first", 0), ("most", 0), ("first", 1), ("first", 5), ("first", 0, 2)]))
    return Level(walls, mouse, cheeses, order, origin, draw(texts), draw(texts), draw(texts), mud, *kind)
