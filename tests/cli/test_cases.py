"""The sample files, each with its known answers or its known fault."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "cases"
CASES = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


def each(kind):
    cases = [case for case in CASES if kind in case]
    return pytest.mark.parametrize("case", cases, ids=lambda case: " ".join([case["file"], *case["args"]]))


@each("route")
def test_a_good_file_gives_its_route(run, case):
    level = FOLDER / case["file"], *case["args"]
    status, out, _ = run("solve", *level, "--json")
    answer = json.loads(out)
    assert (status, answer["route"], answer["moves"]) == (
        int(not case["route"]),
        case["route"],
        case["moves"],
    )
    assert json.loads(run("solve", *level, "--json", "--solver", "bfs").out)["length"] == case["shortest"]


@each("routes")
def test_its_routes_are_counted(run, case):
    assert run("routes", FOLDER / case["file"], *case["args"], "--count").out == f"{case['routes']}\n"


@each("error")
def test_a_bad_file_is_named_with_its_line_and_cause(run, case):
    path, fault = FOLDER / case["file"], case["error"]
    status, out, err = run("solve", path, *case["args"])
    assert (status, out) == (2, "")
    assert err.startswith(f"{path}:{fault['line'] or ''}")
    assert all(word.lower() in err.removeprefix(str(path)).lower() for word in fault["mentions"])
    assert not any(word in err for word in fault["omits"])
