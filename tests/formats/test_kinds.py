"""Mud, feasts and crates, as files say them."""

import numpy as np
import pytest

from tests.formats.helpers import drawn, read, refusal


@pytest.mark.parametrize(
    "text",
    [
        "M~~\n#.C\n",
        "M ~ ~\n1 0 C\n",
        "M~~\n# C\n",
        "M..\n#.C\nmud: 1,2 1,3\n",
        "M~.\n#.C\nMud：(1, 3)\n",
        "2 3\n0 0\n1 2\n1\n1 0\norigin: 0\nmud: 0,1 0,2\n",
    ],
)
def test_mud_is_drawn_or_listed(text):
    level = read(text).level
    assert (drawn(level), np.argwhere(level.mud).tolist()) == ("M../#.C", [[0, 1], [0, 2]])


def test_the_goal_and_the_crates():
    assert read("Goal: Most // a feast\nM.CC\n").level.is_feast
    assert read("M..C\ncrates: ３\n").level.crates == 3


@pytest.mark.parametrize(
    "title",
    [
        "Goal: find the cheese",
        "goal: all",
        "Mud: 2 ponds",
        "Crates: two",
        "Carry: on",
        "Legend: X is a wall",
        "Goal:",
    ],
)
def test_words_on_top_that_are_no_setting_are_a_title_and_a_note_says_why(title):
    reading = read(f"{title}\nM.C\n")
    assert reading.level == read(f"M.C\nname: {title}").level
    assert "was read as a title, since" in reading.notes[0]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("M#C\nmud: 1,2\n", 2, "mud 1 2 is on a wall"),
        ("M.C\nmud: 2,2\n", 2, "outside"),
        ("M.C\n\nmud: 1\n", 3, "a row and a column"),
        ("M.C\ngoal: all\n", 2, "first or most"),
        ("crates: 9\nM.C\n", 1, "1 to 5"),
        ("mud: 1\nM.C\n", 1, "a row and a column"),
        ("carry: 4\nM.C\n", 1, "1 to 3"),
        ("M.C\n\ncarry: 0\n", 3, "1 to 3"),
        ("M.C\ncarry: two\n", 2, "1 to 3"),
        ("M.C\ncarry: 2\ncrates: 1\n", 2, "an ambush or a puzzle"),
        ("M.C\ngoal: most\ncarry: 1\n", 3, "an ambush or a feast"),
        ("M.C\ncrates: 0\n", 2, "1 to 5"),
        ("M.C\ncrates: 6\n", 2, "1 to 5"),
        ("M.C\ncrates: two\n", 2, "1 to 5"),
        ("M.C\ncrates: 2\ngoal: most\n", 2, "not both"),
        ("MCCCCCC\n.CCCCCC\n......C\n.......\ngoal: most\n", 3, "at most 12"),
        (
            "M" + "." * 13 + "\ngoal: most\ncheese: " + " ".join(f"1,{col}" for col in range(2, 15)),
            3,
            "at most 12",
        ),
    ],
)
def test_a_bad_kind_is_refused_with_its_line(text, line, cause):
    error = refusal(text)
    assert (error.line, cause in error.cause) == (line, True)
