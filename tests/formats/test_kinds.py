"""Mud, feasts and crates, as files say them."""

import numpy as np
import pytest

from mousegame import load
from mousegame.formats import parse
from mousegame.formats.code import Challenge, decode, encode
from mousegame.formats.rewrite import rewrite
from mousegame.maze.rivals import spell_rivals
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
    ("typed", "meant"),
    [
        ("Nose", "nose"),
        ("Snoot // by its name", "nose"),
        ("new ahead; new any; thread", "charger"),
        ("DFS＋lefty", "dfs + lefty"),
        ("New Turn Right，new any, thread,", "new turn-right, new any, thread"),
    ],
)
def test_rivals_as_people_type_them(typed, meant):
    assert spell_rivals(read(f"M..C\ncrates: 1\nrival: {typed}\n").level.rivals) == meant


@pytest.mark.parametrize(
    ("settings", "supply", "version"),
    [
        ("carry: 2 crates", {"crate": 2}, "1"),
        ("carry: 1 Crumb", {"crumb": 1}, "2"),
        ("crumbs: 2\ncrates: 1", {"crate": 1, "crumb": 2}, "2"),
        ("crates: 1\nrival: lefty + new up, new any, thread", {"crate": 1}, "2"),
    ],
)
def test_what_the_player_has_survives_every_form(run, tmp_path, settings, supply, version):
    file = tmp_path / "level.txt"
    file.write_text(f"M..C\n....\n{settings}\n", encoding="utf-8")
    level = read(file.read_text(encoding="utf-8")).level
    assert level.supply == supply
    for form in ("coordinates", "picture", "matrix", "code"):
        assert read(run("convert", str(file), "--to", form).out).level == level
    assert encode(level).startswith("mgCODE" + version)
    run("export", str(file), "-o", "art.png")
    assert load("art.png") == level
    left_out = run("convert", str(file), "--to", "picture", "--bare").err
    assert all(f"“{line.partition(':')[0]}: " in left_out for line in settings.split("\n"))
    for plain in (b"M..C\n....\n", b"2 4 1 1 1 4 0\ncrumbs: 5 // five\nrival: nose\n"):
        saved = rewrite(plain, level, {}, {})[0]
        assert parse(saved).level == level
        assert parse(rewrite(saved, parse(plain).level, {}, {})[0]).level == parse(plain).level


def test_a_code_carries_the_crumbs_that_were_set():
    level, challenge = read("M..C\ncrumbs: 1\ncrates: 1").level, Challenge(crates=((0, 1),), crumbs=((0, 2),))
    assert decode(encode(level, challenge)) == (level, challenge)


@pytest.mark.parametrize(
    "title",
    [
        "Goal: find the cheese",
        "Goal: all",
        "Rival: the cat",
        "Crumbs: all over",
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
        ("carry: two\nM.C\n", 1, "1 to 3"),
        ("goal: all\nM.C\n", 1, "first or most"),
        ("Carry: 4 crumbs\nM.C\n", 1, "1 to 3"),
        ("M.C\ncrumbs: 6\n", 2, "1 to 5"),
        ("M.C\ncrates: 3\ncrumbs: 3\n", 3, "at most 5 crates and crumbs"),
        ("M.C\ncrumbs: 1\ncarry: 1\n", 3, "remove “carry” or “crumbs”"),
        ("M.C\nrival: dfs, nose\n", 2, "as in “dfs + nose”"),
        ("M.C\nrival: dfs and nose\n", 2, "as in “dfs + nose”"),
        ("M.C\nrival: cat\n", 2, "dfs, charger, lefty, nose or a list of cards"),
        ("M.C\nrival: new any, jump\n", 2, "“jump” is no card"),
        ("M.C\nrival: new any\n", 2, "no “thread” card"),
        ("M.C\nrival: up, new any, thread\n", 2, "“up” needs “new”"),
        ("M.C\nrival: new up, new ahead, new left, new right, thread\n", 2, "all four ways"),
        ("M.C\nrival: " + "new up, " * 7 + "new any, thread\n", 2, "1 to 8 cards"),
        ("M.C\n\nrival: dfs + nose\n", 3, "needs a puzzle or an ambush"),
        ("M.C\ncrates: 1\nrival: dfs + new any, thread\n", 3, "two different"),
        ("M.C\ncrates: 1\nrival: dfs + nose + lefty\n", 3, "two different"),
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
