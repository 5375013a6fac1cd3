"""Saying what a file means: legends, the choices that a refusal offers, and keeping to the one picked."""

import random
import re
import shlex
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from mousegame import LevelError, load
from mousegame.editor.workbench import Workbench
from mousegame.formats import parse
from mousegame.formats.form import Doubtful
from mousegame.formats.legend import ROLES, parse_legend, spell_legend
from mousegame.formats.readings import parse_as_chosen, to_remember
from mousegame.formats.refusals import Ambiguous, Correctable
from mousegame.formats.rewrite import CannotKeep, rewrite, with_settings
from mousegame.formats.table import usual_reading
from mousegame.library.survey import survey
from tests.formats.helpers import drawn, read, refusal
from tests.formats.test_mixed_habits import random_level

CASES = Path(__file__).parents[1] / "cases"
ROOM = "#####/#M..#/#.#C#/#####"
CHARACTERS = [*"#9120378XxWpiTtEM@$*+.-~=%墙!\\&"]
WORDS = ["rock", "air", "255", "10", "-1", "0", "start", "Goal", "墙壁", "0.5"]
DIGITS = b"9 9 9 9 9\n9 3 1 1 9\n9 1 9 2 9\n9 9 9 9 9\n"


def typed(rows, symbols, between=""):
    """`symbols` are those for wall, floor, mouse and cheese."""
    spelling = dict(zip("#.MC", symbols, strict=True))
    return "".join(between.join(map(spelling.get, row)) + "\n" for row in rows.split("/"))


def legend_for(symbols):
    named = [symbol.strip() or "space" for symbol in symbols]
    return spell_legend({named[0]: "wall", named[2]: "mouse", named[3]: "cheese"})


def random_file(dice):
    """A level, and a file of it in any four symbols."""
    level = random_level(dice, walled=True)
    if dice.random() < 0.6:
        symbols, between = dice.sample(CHARACTERS, 4), dice.choice(["", "", " ", ",", "\t"])
        symbols[1] = dice.choice(
            [symbols[1], symbols[1], "" if between == "," else " " if not between else symbols[1]]
        )
    else:
        symbols, between = dice.sample(WORDS, 4), dice.choice([" ", ",", ", ", ";"])
        symbols[1] = "" if between == "," and dice.random() < 0.5 else symbols[1]
    top = dice.choice(["", "", "// week 3\n", f"{level.rows} {level.cols}\n"])
    return level, top + typed(drawn(level), symbols, between), symbols


def test_a_legend_reads_any_four_symbols_as_the_maze_they_draw():
    for seed in range(200):
        level, text, symbols = random_file(random.Random(seed))
        legend = legend_for(symbols)
        for reading in (read(text, legend=legend), read(f"{text}legend: {legend}\n")):
            assert reading.level == level, text


@pytest.mark.parametrize(
    ("text", "legend"),
    [
        ("My maze\n" + typed(ROOM, "Wpit"), "W = Wall, i = MOUSE; t = cheese // mine"),
        ("The rock maze\n" + typed(ROOM, ["rock", "air", "me", "it"], " "), "rock=wall me=mouse it=cheese"),
        (typed(ROOM, ["X", "air", "S", "E"], ","), '"X=wall,S=mouse,E=cheese"'),
        (str([*map(str.split, typed(ROOM, ["no", "go", "M", "C"], " ").splitlines())]),
         "no=wall M=mouse C=cheese"),
        (typed(ROOM, "/.()"), "/=wall (=mouse )=cheese"),
        (typed(ROOM, ",\"=;"), "','=wall '\"'=floor '='=mouse ;=cheese"),
        (typed(ROOM, "= []"), "==wall [=mouse ]=cheese"),
        (typed(ROOM, ["False", "True", "S", "E"], ", "), "False=wall S=mouse E=cheese"),
        (typed(ROOM, "M#CS"), "M=wall C=mouse S=cheese"),
        ("4 5\n2 2\n3 4\n" + typed(ROOM, ["255", "0", "0", "0"], " "), "255=wall"),
    ],
)  # fmt: skip
def test_as_people_write_them(text, legend):
    assert drawn(read(text, legend=legend).level) == ROOM
    assert drawn(read(f"{text}\nlegend: {legend}").level) == ROOM


def test_thin_walls_keep_their_walls_and_take_any_marks():
    text, legend = "+--+--+\n|@ |$ |\n+  +  +\n|w  ? |\n+--+--+\n", "@=mouse $=cheese w=mud"
    level = read(text, legend=legend).level
    assert (drawn(level), level.mud[3, 1]) == ("#####/#M#C#/#.#.#/#...#/#####", True)
    moved = rewrite(text.encode(), replace(level, mouse=(3, 3)), {"legend": legend}, {})[0]
    assert moved.decode() == text.replace("@", " ").replace("?", "@")


def test_a_flag_wins_over_the_file_whichever_of_the_two_it_is(tmp_path):
    assert drawn(read("a.b\nwall: a", legend="b=wall").level) == "MC#"
    assert drawn(read("a.k\nlegend: k=wall", wall="a").level) == "#MC"
    assert "was not used" in read("a.b\nwall: a\nlegend: b=wall").notes[0]
    (tmp_path / "maze").write_bytes(DIGITS)
    assert drawn(load(tmp_path / "maze", legend="9=wall 3=mouse 2=cheese")) == ROOM


def test_any_legend_is_spelt_so_that_it_reads_back():
    dice = random.Random(1)
    for _ in range(300):
        roles = {
            symbol: dice.choice(ROLES)
            for symbol in dice.sample([*CHARACTERS, *WORDS, *",;'\"/(", "space"], 4)
        }
        assert parse_legend(spell_legend(roles)) == roles


@pytest.mark.parametrize(
    ("legend", "cause"),
    [
        ("#=wal", "not “wal”"),
        ("#=wall M", "not “M”"),
        ("", "needs pairs"),
        ("#=wall #=floor", "two meanings"),
    ],
)
def test_a_bad_legend_is_refused_with_its_line(legend, cause):
    error = refusal(f"M#C\n\nlegend: {legend}\n")
    assert (error.line, cause in error.cause) == (3, True)
    assert refusal("M#C\n", legend=legend).cause.startswith("--legend: ")


def test_one_legend_after_another_on_the_same_large_file():
    text = "a b k\nk k a\n" * 10
    for legend, top in (("a=wall", "#M."), ("k=wall", "M.#"), ("a=wall k=wall", "#M#"), ("b=floor", "M..")):
        assert drawn(usual_reading(text.encode(), {"legend": legend}).level).startswith(top + "/")
    text = "x y x\nx   x\n" * 10  # the blanks are tiles only if y is no floor
    assert read(text, legend="x=wall y=wall", mouse="2,2", cheese="4,2").level.cols == 3
    assert "equally wide" in refusal(text, legend="x=wall").cause


def test_a_slip_among_words_is_named_in_the_words_of_the_file():
    assert "“Rock” is not “rock”" in read("air,rock,air\nRock,air,air\n", legend="rock=wall").notes[0]
    assert "“big rock”" in refusal("rock,,air\nbig rock,,air\n", legend="rock=wall").cause


def test_a_legend_does_not_excuse_a_short_row():
    assert refusal("W.W\nW.\nW.W\n", legend="W=wall").line == 2
    assert refusal("rock air\nrock\nair air\n", legend="rock=wall").line == 2


def unclear_files():
    for seed in range(100):
        yield random_file(random.Random(seed))[1].encode()
    for path in sorted(CASES.glob("*")):
        yield path.read_bytes()
    yield b"###\n###\n"
    yield b"+--+--+\n|@   $|\n+--+--+\n"
    yield b"1 1 0\n0 2 1\n0 1 1\nmouse: 1,1\n"


def test_every_refusal_over_symbols_offers_a_legend_and_every_choice_works(run, monkeypatch):
    monkeypatch.setattr("mousegame.formats.refusals.WINDOWS", False)  # shlex splits as other systems do
    refused = 0
    for data in unclear_files():
        try:
            parse(data)
        except Ambiguous as error:
            refused += 1
            choices, lines = re.fullmatch(r".* choose from (.*) \(in the file: (.*)\)", error.cause).groups()
            assert "--legend" in choices or "--origin" in choices or isinstance(error, Doubtful), error
            Path("maze.txt").write_bytes(data)
            for choice in choices.split("  /  "):
                assert run("convert", "maze.txt", "--to", "picture", *shlex.split(choice)).status == 0, error
            parse(data + "".join(f"\n{line}" for line in re.findall("“(.*?)”", lines)).encode())
        except LevelError:
            continue
    assert refused > 60


def test_the_maze_that_was_meant_is_among_the_guesses():
    """Unless the wall's symbol or a marker's is one that usually means something else."""
    for seed in range(50):
        dice = random.Random(seed)
        level = random_level(dice, walled=True)
        symbols = dice.sample(dice.choice([[*"978Wit@$墙"], ["rock", "air", "255", "10", "me"]]), 4)
        data = typed(drawn(level), symbols, dice.choice([" ", ","])).encode()
        assert level in [parse(data, guess).level for guess in survey(data, {}).guesses[:3]], data


def test_an_entrance_and_an_exit_are_offered_the_right_way_round():
    error = refusal((CASES / "legend-entrance.txt").read_text(encoding="utf-8"))
    assert error.readings[0] == {"legend": "#=wall E=mouse X=cheese"}


@pytest.mark.parametrize("path", sorted(CASES.glob("*")), ids=lambda path: path.name)
def test_a_survey_starts_from_the_present_reading_and_each_guess_is_another_level(path):
    data = path.read_bytes()
    levels = [parse(data, guess).level for guess in survey(data, {}).guesses]
    assert len(set(levels)) == len(levels)
    try:
        assert parse(data).level == levels[0]
    except Correctable:
        assert levels
    except LevelError:
        pass


def test_symbols_are_counted_as_a_legend_spells_them():
    data = (CASES / "legend-words.csv").read_bytes()
    assert list(survey(data, {}).counts.items()) == [("rock", 40), ("space", 21), ("goal", 1), ("start", 1)]
    assert survey(b"2 2\n1 1\n2 2\n0\n", {}).counts == {}


def test_a_correction_counts_until_the_file_says_otherwise():
    data = b"M.#\n..C\n"
    choice = to_remember(data, {"legend": "#=wall C=mouse M=cheese"})

    def now(data, **flags):
        return drawn(parse_as_chosen(data, flags, choice).level)

    assert (now(data), now(data + b"#..\n")) == ("C.#/..M", "C.#/..M/#..")
    assert now(data + b"mouse: 2,1\n") == "..#/M.C"
    assert now(b"S.#\n..E\n") == now(data, wall="#") == "M.#/..C"


@pytest.mark.parametrize(
    ("data", "choice", "maze"),
    [
        (b"#####\n#.T.#\n#.T.#\n#...#\n#####\n", {"wall": "#"}, "#####/#M..#/#...#/#..C#/#####"),
        (b"B.#\n..E\n", {"mouse": "2,3", "cheese": "1,1"}, "C.#/..M"),
        (b"1 0 2\n0 0 2\n", {"wall": "2"}, "M.#/.C#"),
        (b"0 1 0\n0 0 0\n", {"wall": "2"}, "M#./..C"),
    ],
)
def test_a_choice_stored_before_legends_counts_where_it_did(data, choice, maze):
    assert drawn(parse_as_chosen(data, {}, choice).level) == maze


def test_chosen_flags_are_written_as_lines_and_nothing_else_changes():
    data = b"\xef\xbb\xbfLegend: of a mouse\r\n// a\r\nW#i\r\nWt#\r\nwall: # // b\r\nmouse: 1,1\r\n"
    written = with_settings(data, {"legend": "W=wall t=cheese", "mouse": "1,3"})
    assert written == data.replace(b"wall: # ", b"").replace(b"1,1", b"1,3\r\nlegend: W=wall t=cheese")
    assert with_settings(written, {"legend": "#=wall"}) == written.replace(b"W=wall t=cheese", b"#=wall")
    with pytest.raises(CannotKeep):
        with_settings((CASES / "cells.num").read_bytes(), {"mouse": "2,2"})


def test_the_editor_keeps_the_symbols_of_the_file():
    for seed in range(80):
        dice = random.Random(seed)
        level, text, symbols = random_file(dice)
        bench, ending = Workbench(level), f"legend: {legend_for(symbols)}\n"
        first, second, third = (
            (row + 1, col + 1) for row, col in dice.sample([*np.ndindex(level.rows - 2, level.cols - 2)], 3)
        )
        bench.place_mouse(first)
        bench.change(cheeses=[second])
        bench.begin_stroke("floor" if bench.walls[third] else "wall")
        bench.stroke_to(third)
        edited = bench.level()
        between = re.search(f"{re.escape(symbols[0])}([ ,;\t]*){re.escape(symbols[0])}.*\n$", text)[1]
        saved = rewrite((text + ending).encode(), edited, {}, {})[0].decode()
        assert saved.endswith(typed(drawn(edited), symbols, between) + ending), text


def test_a_symbol_that_the_file_does_not_use_yet_is_painted_too():
    text = "me,air,it\nlegend: me=mouse it=cheese rock=wall bog=mud\n"
    level = read(text).level
    for change, word in (({"walls": [[0, 1, 0]]}, "rock"), ({"mud": [[0, 1, 0]]}, "bog")):
        assert rewrite(text.encode(), replace(level, **change), {}, {})[0].decode() == text.replace(
            "air", word
        )


def test_a_remembered_correction_goes_into_the_file_only_when_an_edit_overrules_it():
    choice = to_remember(DIGITS, {"legend": "9=wall 2=cheese", "mouse": "2,2"})
    level = parse_as_chosen(DIGITS, {}, choice).level
    assert rewrite(DIGITS, replace(level, name="Mine"), {}, choice)[0] == DIGITS + b"name: Mine\n"
    moved = rewrite(DIGITS, replace(level, mouse=(1, 2)), {}, choice)[0]
    assert moved == DIGITS + b"legend: 9=wall 2=cheese\nmouse: 2,3\n"
    assert parse_as_chosen(moved, {}, choice).level.mouse == (1, 2)
