import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import mousegame
from mousegame.cli.usage import COMMANDS

FORK = "M..\n.#C\n"
FORK_ROUTE = "1 1\n1 2\n1 3\n2 3\n"
SEALED = "M#C\n"


def save(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def test_solve_turns_input_into_output(run):
    save("input.txt", FORK)
    assert run("solve")[:2] == (0, "")
    assert Path("output.txt").read_text() == FORK_ROUTE


def test_no_route_empties_the_output(run):
    save("input.txt", SEALED), save("output.txt", "old")
    assert run("solve") == (1, "", "Mouse can't get out\n")
    assert Path("output.txt").read_text() == ""


def test_a_bad_file_leaves_the_output_alone(run):
    save("input.txt", "3 3\n1 1\n3 3\n1\n11 3\n"), save("output.txt", "old")
    assert run("solve") == (2, "", "input.txt:5: wall 11 3 is outside the 3×3 maze\n")
    assert Path("output.txt").read_text() == "old"


def test_solve_prints_draws_and_counts_from_the_origin(run):
    assert run("solve", "-", stdin=FORK).out == FORK_ROUTE
    assert run("solve", "-", "--draw", stdin=FORK).out == "◇◇◇\n █◇\n"
    assert run("solve", "-", "--origin", "0", stdin=FORK).out == "0 0\n0 1\n0 2\n1 2\n"


@pytest.mark.parametrize("command", [["solve"], ["convert", "--to", "matrix"]])
def test_a_result_never_replaces_its_level(run, command):
    assert run(*command, save("level.txt", FORK), "-o", "./level.txt").status == 2
    assert Path("level.txt").read_text() == FORK


def test_what_a_students_solver_prints_does_not_spoil_the_json(run):
    save("mine.py", "def solve(level):\n    print('hello')\n    yield from [(0, 1), (0, 2), (1, 2)]\n")
    _, out, err = run("solve", "-", "--solver", "mine.py", "--json", stdin=FORK)
    assert (json.loads(out)["moves"], err) == (3, "hello\n")


def test_a_wall_follower_that_gives_up_does_not_deny_the_route(run):
    island = "M....\n.....\n..C..\n.....\n.....\n"
    status, _, err = run("solve", "-", "--solver", "wall", stdin=island)
    assert status == 1
    assert "gave up" in err and "can't get out" not in err


def test_routes_are_drawn_up_to_the_limit_and_all_counted(run):
    room = "M..\n...\n..C\n"
    out = run("routes", "-", "--limit", "2", stdin=room).out
    assert out.count("Route ") == 2 and out.endswith("Total: 12\n")
    assert len(run("routes", "-", "--json", stdin=room).out.splitlines()) == 12


def test_a_count_out_of_reach_is_refused_but_routes_are_still_listed(run):
    room = save("room.txt", "60 60\n1 1\n60 60\n0\n")
    assert run("routes", room, "--count")[:2] == (2, "")
    status, out, _ = run("routes", room, "--limit", "1")
    assert status == 0 and out.endswith("Total: more than 1\n")


def test_verify_passes_a_route_and_names_the_line_of_a_fault(run):
    level = save("level.txt", FORK)
    assert run("verify", level, save("good.txt", FORK_ROUTE)).status == 0
    status, out, _ = run("verify", level, save("bad.txt", "1 1\n2 1\n2 2\n2 3\n"))
    assert (status, out) == (1, "bad.txt:3: It goes through a wall at 2 2.\n")


def test_check_goes_on_past_a_bad_file_and_gives_the_worst_status(run):
    files = save("bad.txt", "M?C"), save("sealed.txt", SEALED), "first-crumb"
    status, out, _ = run("check", *files, "--json")
    bad, sealed, good = map(json.loads, out.splitlines())
    assert (status, run("check", *files[1:]).status, run("check", files[2]).status) == (2, 1, 0)
    assert bad["error"].startswith("bad.txt:1:")
    assert (sealed["solvable"], sealed["rival_seconds"]) == (False, None)
    assert good["best_seconds"] < good["rival_seconds"]["hard"] < good["rival_seconds"]["easy"]


def test_generate_reports_a_seed_that_gives_the_level_again(run):
    _, level, note = run("generate", "--size", "8x12")
    assert level.startswith("8 12\n")
    assert run("generate", "--size", "8x12", "--seed", note.removeprefix("seed: ").strip()) == (0, level, "")


@pytest.mark.parametrize("form", ["coordinates", "picture", "matrix"])
def test_convert_loses_nothing(run, form):
    save("level.txt", "M.C\n.#C\nname: 两块奶酪\nhint: Go right\norder: LURD\norigin: 0\n")
    assert run("convert", "level.txt", "--to", form, "-o", "copy.txt").status == 0
    assert mousegame.load("copy.txt") == mousegame.load("level.txt")


@pytest.mark.parametrize("name", ["maze.png", "maze.svg"])
def test_export_adds_the_solution_when_asked(run, name):
    pictures = set()
    for flags in ([], ["--solution"], []):
        assert run("export", "first-crumb", "-o", name, *flags).status == 0
        pictures.add(Path(name).read_bytes())
    assert len(pictures) == 2


def test_a_name_stays_text_in_the_sheet(run):
    name = "<script>&amp;</text>"
    run("export", "-", "-o", "maze.svg", stdin=f"{FORK}name: {name}\n")
    assert ElementTree.parse("maze.svg").find("{*}text").text == name


def test_the_gif_of_a_long_search_is_bounded(run):
    run("generate", "--size", "31x301", "--seed", "1", "-o", "long.txt")
    assert run("export", "long.txt", "-o", "search.gif").status == 0
    with Image.open("search.gif") as gif:
        assert 1 < gif.n_frames <= 150 and max(gif.size) <= 760


@pytest.mark.parametrize("command", COMMANDS)
def test_help_gives_an_example(run, command):
    status, out, _ = run(command, "--help")
    assert status == 0 and f"example:\n  mousegame {command} " in out


def test_version(run):
    assert run("--version").out == f"mousegame {mousegame.__version__}\n"


@pytest.mark.parametrize(
    ("typed", "meant"), [(["slove"], "solve"), (["solve", "frist-crumb"], "first-crumb")]
)
def test_a_typo_gets_a_suggestion(run, typed, meant):
    status, _, err = run(*typed)
    assert status == 2 and f"did you mean “{meant}”" in err
