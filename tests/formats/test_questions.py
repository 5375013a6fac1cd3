"""Where two readings both make sense, the file is asked about, and the usual reading is offered first."""

import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from mousegame import Level, LevelError, generate, load
from mousegame.formats import parse, write
from mousegame.formats.form import Doubtful
from mousegame.formats.readings import parse_as_chosen, to_remember
from mousegame.formats.rewrite import rewrite, with_settings
from mousegame.library.survey import survey
from tests.formats.helpers import drawn, read, refusal

CASES = Path(__file__).parents[1] / "cases"

# For each file: the maze that version 1.2 opened without asking, and another that may be meant.
QUESTIONS = {
    "ask-zero-frame.txt": (
        "M....../.#####./.#...#./.#.###./......C", "#######/#M....#/#.###.#/#.#..C#/#######",
    ),
    "ask-west-door.txt": ("#####/#...M/#.#.#/C.#.#/#####", "#####/#...C/#.#.#/M.#.#/#####"),
    "ask-three-doors.txt": (
        "###M###/#.....#/#.#.#../#.###.#/#...#.#/#####C#", "###M###/#.....#/#.#.#.C/#.###.#/#...#.#/#####.#",
    ),
    "ask-which-exit.txt": (
        "###.###/#.....#/#.#M#../#.###.#/#...#.#/#####C#", "###C###/#.....#/#.#M#.C/#.###.#/#...#.#/#####C#",
    ),
    "ask-sealed-corner.txt": (
        "#######/#M....#/#.#####/#...#C#/#######", "#######/#M....#/#.#####/#..C#.#/#######",
    ),
    "ask-first-row.txt": ("##M/C..", "M../##./C.."),
    "ask-entrance-letter.txt": ("CM.#./##.../C..##/##..C", "M..#./##.../C..##/##..C"),
}  # fmt: skip


@pytest.mark.parametrize("name", QUESTIONS)
def test_the_usual_reading_is_the_first_choice_and_the_first_guess(name):
    data, (usual, other) = (CASES / name).read_bytes(), QUESTIONS[name]
    with pytest.raises(Doubtful) as caught:
        parse(data)
    for ways in (caught.value.readings, survey(data, {}).guesses):
        mazes = [drawn(parse(data, way).level) for way in ways]
        assert mazes[0] == usual and other in mazes
        assert [drawn(parse(with_settings(data, way)).level) for way in ways] == mazes


def test_a_frame_of_mud_is_asked_about_unless_the_game_wrote_it():
    ways = refusal("~~~~\n~MC~\n~~~~\n").readings
    muddy, walled = (read("~~~~\n~MC~\n~~~~\n", **way).level for way in ways)
    assert (muddy.mud.sum(), walled.walls.sum()) == (10, 10)
    assert read(write(muddy, "picture")).level == muddy


@pytest.mark.parametrize(
    ("text", "maze"),
    [
        ("#####\n....#\n#.#.#\n#.#..\n#####\n", "#####/M...#/#.#.#/#.#.C/#####"),  # the left door is higher
        (".#.\n...\n.#.\n", "M#./.../.#C"),  # many openings, but floor at the top left
        ("####\n#..#\n####\n", "####/#MC#/####"),
        ("00000\n01010\n00000\n", "M..../.#.#./....C"),  # no route along the 1s
        ("0000\n0110\n0000\n1 1 3 4\n", "M.../.##./...C"),  # its ends stand on 0
        ("C.E\nC.E\n", "CMC/C.C"),  # neither letter could be the one entrance
        ("Junk\nM..#\n#..C\n", "M..#/#..C"),  # no tile symbol is in the title
        ("Mazes\nM..#\n#..C\n", "M..#/#..C"),
        ("Mazes\n0 1 0\n0 0 0\n", "M#./..C"),
        ("Cellars\n+--+--+\n|M   C|\n+--+--+\n", "#####/#M.C#/#####"),
        ("Door\n9999\n9312\nlegend: 9=wall 3=mouse 2=cheese\n", "####/#M.C"),
    ],
)
def test_a_file_with_one_likely_reading_is_not_asked_about(text, maze):
    assert drawn(read(text).level) == maze


def test_two_cheese_letters_are_asked_about_in_thin_walls_too():
    assert {"legend": "B=mouse E=cheese"} in refusal("+--+--+\n|B   E|\n+--+--+\n").readings


TITLE_OR_ROW = b"Maze1\n11111\n1M0C1\n11111\n"


def test_a_file_keeps_its_own_name_when_its_first_line_is_said_to_be_a_title():
    data = TITLE_OR_ROW + b"name: Cellar\n"
    assert "(in the file: “// Maze1”)" in refusal(data.decode()).cause
    answer = survey(data, {}).guesses[0]
    written = with_settings(data, answer)
    assert written.startswith(b"// " + data)
    for reading in (parse(written), parse_as_chosen(data, {}, to_remember(data, answer))):
        assert (reading.level.name, drawn(reading.level)) == ("Cellar", "#####/#M.C#/#####")


@pytest.mark.parametrize("is_written", [False, True])
def test_a_level_can_be_renamed_after_its_first_line_is_said_to_be_a_title(is_written):
    answer = survey(TITLE_OR_ROW, {}).guesses[0]
    data = with_settings(TITLE_OR_ROW, answer) if is_written else TITLE_OR_ROW
    choice = {} if is_written else to_remember(data, answer)
    renamed = replace(parse_as_chosen(data, {}, choice).level, name="Cellar")
    saved, _ = rewrite(data, renamed, {}, choice)
    assert parse_as_chosen(saved, {}, choice).level == renamed and b"Maze1" in saved


@pytest.mark.parametrize(
    ("text", "legend", "name"),
    [
        ("Maze1\n11111\n17081\n11111\n", "1=wall 7=mouse 8=cheese", "Maze1"),
        ("Start\nWWWWW\nWSOEW\nWWWWW\n", "W=wall S=mouse E=cheese", "Start"),
        ("WWWWW\nWSOEW\nWWWWW\n", "W=wall S=mouse E=cheese", ""),
    ],
)
def test_a_legend_that_was_stored_before_the_question_keeps_its_title(text, legend, name):
    data, choice = text.encode(), {"legend": legend, "file's own settings": ""}
    for reading in (parse_as_chosen(data, {}, choice), parse(data, survey(data, {}, choice).guesses[0])):
        assert (reading.level.name, drawn(reading.level)) == (name, "#####/#M.C#/#####")


def test_a_note_says_when_a_legend_makes_a_row_of_a_word():
    assert "if it is a title" in parse(TITLE_OR_ROW, {"legend": "1=wall C=cheese"}).notes[0]


def test_the_first_legend_offered_does_not_make_a_row_of_a_title():
    data = b"Maze1\n11111\n1M021\n11111\n"
    for way in (refusal(data.decode()).readings[0], survey(data, {}).guesses[0]):
        assert drawn(parse(data, way).level) == "#####/#M.C#/#####"


def test_load_takes_the_answer():
    assert load(CASES / "ask-first-row.txt", name="MOO", mouse="1,3").name == "MOO"


def test_an_mms_mouse_brings_its_own_ends(run):
    Path("maze.txt").write_text("+--+--+\n|     |\n+  +--+\n|  |  |\n+--+--+\n", encoding="utf-8")
    assert "no route joins" in run("solve", "maze.txt").err
    assert "bottom left instead" in run("solve", "maze.txt", "--solver", "mms:no-such-program").err


def test_a_correction_that_was_stored_before_the_question_is_where_the_guesses_start():
    data = (CASES / "ask-west-door.txt").read_bytes().replace(b"#", b"9").replace(b".", b"7")
    choice = {"legend": "9=wall 7=mud", "file's own settings": ""}
    with pytest.raises(Doubtful):
        parse_as_chosen(data, {}, choice)
    level = parse(data, survey(data, {}, choice).guesses[0]).level
    assert level.has_mud and drawn(level) == QUESTIONS["ask-west-door.txt"][0]


@pytest.mark.parametrize(
    ("old", "correction", "new", "mouse"),
    [
        (b"..#\n...\n", {"legend": "#=wall", "mouse": "2,1"}, b".M#\n..C\n", (0, 1)),
        (b"M.#\n..C\n", {"legend": "#=wall M=mouse C=cheese", "mouse": "2,1"}, b".M#\n..C\n", (0, 1)),
        (b"M.#\n..C\n", {"legend": "#=wall M=mouse C=cheese", "mouse": "2,1"}, b"M##\n.C.\n", (1, 0)),
        (b"2 3 1 1 2 3 0", {"mouse": "2,1"}, b"2 3 1 2 2 3 0", (0, 1)),
        (b"2 3 1 1 2 3 0", {"mouse": "2,1"}, b"2 3 1 1 2 2 1 1 3", (1, 0)),
    ],
)
def test_a_placed_mouse_counts_until_the_file_marks_another(old, correction, new, mouse):
    choice = to_remember(old, correction)
    assert parse_as_chosen(old, {}, choice).level.mouse == (1, 0)
    assert parse_as_chosen(new, {}, choice).level.mouse == mouse


def test_an_edit_that_would_raise_a_question_is_saved_with_its_answer():
    for text, walls in (
        ("#.#\n#.#\n#.#\n", [[1, 0, 1], [0, 0, 1], [1, 0, 1]]),
        ("Maze\nM.C\n...\n", [[0, 0, 0, 1], [0, 0, 0, 1]]),
    ):
        level = replace(read(text).level, walls=walls, mud=False)
        assert parse(rewrite(text.encode(), level, {}, {})[0]).level == level


def test_the_first_guess_is_the_usual_reading_though_its_legend_must_name_the_space():
    data = "█  █ ██\n█ C    \n█  █ █ \n     █ \n".encode()
    assert drawn(parse(data, survey(data, {}).guesses[0]).level) == "#M.#.##/#.C..../#..#.#./.....#."


# What a refusal offers


def test_the_first_guess_at_a_refused_file_has_a_route_if_any_has():
    data = b"S11\n121\n22E\n"
    assert drawn(parse(data, survey(data, {}).guesses[0]).level) == "M../.#./##C"


@pytest.mark.parametrize("letters", ["AZ", "SA", "DP", "EX", "qw"])
def test_letters_that_may_be_the_ends_are_offered_both_ways_round(letters):
    text = "#####\n#{}.{}#\n#####\n".format(*letters)
    mazes = {drawn(read(text, **way).level) for way in refusal(text).readings}
    assert {"#####/#M.C#/#####", "#####/#C.M#/#####"} <= mazes


@pytest.mark.parametrize("top", ["9x4* o12", "W5 H4 v2", "7\n1 -3 2", "4 -5 1"])
def test_a_header_is_named_and_no_legend_is_made_from_it(top):
    error = refusal(f"{top}\n#########\n#S      #\n#      E#\n#########\n")
    assert error.line == 1 and "legend" not in error.cause, error


# Drawings that were misread or refused


def without_posts(walls, dash, gap, post_in_cells):
    def line(row, between, wall, no_wall):
        tiles = zip(row, [between, (no_wall, wall)] * len(row), strict=False)
        return "".join(symbols[int(is_wall)] for is_wall, symbols in tiles)

    return "".join(
        (line(row, (post_in_cells, "|"), "", " " * len(dash)) if number % 2 else line(row, "  ", dash, gap))
        + "\n"
        for number, row in enumerate(walls)
    )


@pytest.mark.parametrize("style", [("-", " ", " "), ("---", "   ", " "), ("__", "..", "."), ("_", ".", ".")])
def test_thin_walls_with_spaces_for_posts(style):
    for seed in range(25):
        dice = random.Random(seed)
        walls = np.pad(
            generate(dice.choice([5, 7]), dice.choice([5, 9]), seed=seed).walls, 1, constant_values=True
        )
        walls[::2, ::2] = True
        walls[2, 1::2] &= seed % 3 > 0  # a line with no wall on it
        walls[0, 1] = seed % 2
        text = without_posts(walls, *style)
        for typed in (text, "\n".join(line.rstrip() for line in text.split("\n")), "My maze\n" + text):
            assert np.array_equal(read(typed, mouse="2,2", cheese="2,4").level.walls, walls), text
        walls[2, 1] ^= True
        level = Level(walls, (1, 1), [(1, 3)])
        saved, flags = rewrite(text.encode(), level, {"mouse": "2,2", "cheese": "2,4"}, {})
        assert parse(saved, flags).level == level and b"+" not in saved


@pytest.mark.parametrize("lines", ["┌─┐│└┘", "╔═╗║╚╝", "╭━╮┃╰╯"])
@pytest.mark.parametrize("flags", [{}, {"wall": "─"}])
def test_box_drawing_lines_are_one_kind_of_wall(lines, flags):
    text = "┌───┐\n│ │ │\n│    \n└─ ─┘\n".translate(str.maketrans("┌─┐│└┘", lines))
    level = read(text, **flags).level
    assert drawn(level) == "#####/#.#.#/#...M/##C##"
    assert parse(text.encode(), survey(text.encode(), {}).guesses[0]).level == level


@pytest.mark.parametrize(
    ("text", "maze"),
    [
        ("#M#\r\n   \r\n#C#\r\n", "#M#/.../#C#"),
        ("#M#\r   \r#C#\r", "#M#/.../#C#"),
        ("＃Ｍ＃\n\u3000\u3000\u3000\n＃Ｃ＃\n", "#M#/.../#C#"),
        ("# M # #\n       \n#     C\n#   # #\n", "#M##/..../#..C/#.##"),
        ("    \nM## \n  #C\n", "..../M##./..#C"),
        ("#M#\n  \n#C#\n", "#M#/#C#"),  # narrower than the rows
        ("#M.\n   \n#C.\n", "#M./#C."),  # the floor is no space
        ("     \n#####\n#M C#\n#####\n     \n", "#####/#M.C#/#####"),  # outside the outer wall
        ("Cellar\n       \n# # # #\n# M   #\n#   C #\n# # # #\n       \n", "####/#M.#/#.C#/####"),
        ("    #####\n    #M C#\n    #####\n         \n", "#####/#M.C#/#####"),
    ],
)
def test_a_line_of_spaces_is_a_row_if_it_is_as_wide_as_the_rows(text, maze):
    assert drawn(read(text).level) == maze


@pytest.mark.parametrize("rows", ["┌───┐\n│M C│\n└───┘\n", "#####\n#M C#\n#####\n"])
@pytest.mark.parametrize("underline", ["─────", "═══════"])
def test_a_drawn_line_under_a_title_is_no_wall(rows, underline):
    assert drawn(read(f"My maze\n{underline}\n{rows}").level) == "#####/#M.C#/#####"


def test_a_top_wall_with_no_corners_is_no_underline():
    assert drawn(read("My maze\n─────\n│M C│\n─────\n").level) == "#####/#M.C#/#####"


def test_a_level_error_is_what_load_raises():
    with pytest.raises(LevelError, match="--mouse 4,1 --cheese 2,5"):
        load(CASES / "ask-west-door.txt")
