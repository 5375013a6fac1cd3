import json
from datetime import date
from pathlib import Path

import pytest

from mousegame.formats import parse
from mousegame.formats.code import encode

CODE = encode(parse(f"M..\n.#.\n..C\nhint: {' '.join(map(str, range(0, 999, 7)))}".encode()).level)
NAMES = {"daily": "daily:2027-03-01", "endless": "endless:M2-48213", "code": CODE}


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
@pytest.mark.parametrize("flags", [[], ["--order", "LURD", "--origin", "0"]])
def test_every_command_reads_it_like_its_file(run, name, flags):
    run("convert", name, "--to", "picture", "-o", "level.txt")
    run("solve", name, "-o", "route.txt", *flags)
    for command, *rest in (["solve"], ["routes", "--count"], ["verify", "route.txt", "--expect", "dfs"]):
        outcome = run(command, name, *rest, *flags)
        assert outcome == run(command, "level.txt", *rest, *flags) and outcome.status == 0
    assert json.loads(run("check", name, "--json", *flags).out)["solvable"]
    assert run("export", name, "-o", "sheet.svg", *flags).status == 0


def test_today_is_a_date(run):
    before = date.today()
    route = run("solve", "daily:today").out
    assert route and route in [run("solve", f"daily:{day}").out for day in {before, date.today()}]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("daily:2027-02-30", "daily:2027-02-30: give the year, month and day"),
        ("daily:", "as in daily:2027-03-02"),
        ("daily:2-3-2027", "year, month and day"),
        ("endless:M0-1", "a round and a seed"),
        (CODE[:-9], "<code>: this code is cut short"),
    ],
    ids=range(5),
)
@pytest.mark.parametrize("command", ["solve", "edit", "play"])
def test_a_mistyped_one_is_explained(run, command, name, words):
    outcome = run(command, name)
    assert outcome.status == 2 and words in outcome.err


def test_a_real_file_wins(run):
    Path("mgCODE1.txt").write_text("MC", encoding="utf-8")
    assert run("solve", "mgCODE1.txt").out == "1 1\n1 2\n"


def test_convert_writes_a_code_and_bare_leaves_out_its_words(run):
    whole, bare = (run("convert", "teapot", "--to", "code", *flags) for flags in ([], ["--bare"]))
    assert run("convert", whole.out.strip(), "--to", "picture") == run("convert", "teapot", "--to", "picture")
    assert "name:" in bare.err and "name:" not in run("convert", "-", "--to", "picture", stdin=bare.out).out
