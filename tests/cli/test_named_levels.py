import hashlib
import json
from datetime import date
from pathlib import Path

import pytest

from mousegame.formats import parse
from mousegame.formats.code import encode

# The start of the SHA-256 of each level as coordinates, as release c434e18 generates it.
GENERATED = {
    "daily:2027-03-01": "2b60143867ce12d7",
    "daily:2027-03-02": "63172bf6148bb01b",
    "daily:2027-03-03": "d691c8acf02fb097",
    "daily:2027-03-04": "87fdb038321492c6",
    "daily:2027-03-05": "d706d4f6e4385ee2",
    "daily:2027-03-06": "c23b7b5ee3318235",
    "daily:2027-03-07": "12bd3f0bf1257b80",
    "endless:48213": "2ed038afccd7a295",
    "endless:7-48213": "774a8d43cf384e28",
    "endless:30-5": "5d3377b3f4213029",
    "endless:M1-48213": "2432e3f05fd44dc6",  # mud
    "endless:M2-48213": "69e1b4c1161af0fc",
    "endless:M3-48213": "1076ecab52091ec3",  # a feast
    "endless:M7-48213": "f5cfa639bd4584c0",
    "endless:M8-48213": "16e868dd173c83d3",  # a feast
    "endless:M9-48213": "9ce84a4b5630a1db",  # mud
    "endless:M25-7": "ec8e63636621d572",  # mud
}
CODE = encode(parse(f"M..\n.#.\n..C\nhint: {' '.join(map(str, range(0, 999, 7)))}".encode()).level)
NAMES = {"daily": "daily:2027-03-01", "endless": "endless:M2-48213", "code": CODE}


@pytest.mark.parametrize("name", GENERATED)
def test_a_date_or_an_endless_code_gives_the_same_maze_for_ever(run, name):
    text = run("convert", name, "--to", "coordinates").out
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == GENERATED[name]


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
