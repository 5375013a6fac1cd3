"""`workshop --json`, a teacher's mistakes, and `cards`."""

import json

import pytest

GOOD = '''\
name = "Mine"
hint = "Look."
cards = [
    "right",  # not "left"
    "down", "New any",
]
slots = 2
mazes = [
"""
M.#
#..
##C
""",
"""
M#
.#
.C
""",
]
'''


@pytest.fixture
def bests(run, tmp_path):
    def prove(text):
        (tmp_path / "mine.toml").write_bytes(text.encode())
        return run("workshop", "mine.toml", "--json")

    return prove


@pytest.mark.parametrize(
    "text",
    [GOOD, "\ufeff" + GOOD.replace("\n", "\r\n"), GOOD.replace("\n", "\n    "), GOOD.replace('"""', "'''")],
)
def test_a_teachers_challenge_is_proved_however_it_was_saved(bests, text):
    status, out, _ = bests(text)
    wanted = {"name": "Mine", "best_moves": 7, "best_cards": "new any", "fewest_cards": 1, "proved": True}
    assert (status, json.loads(out)) == (0, wanted)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("slots", "slot", "mine.toml:7: there is no key “slot”; did you mean “slots”?"),
        ("slots = 2", "", "mine.toml: slots is missing; write it as slots = 2"),
        ("slots = 2", "slots = 9", "mine.toml:7: slots must be a number from 1 to 8"),
        ('"Look."', "Look.", "mine.toml:2: this is not TOML"),
        ('"down"', '"jump"', "mine.toml:5: “jump” is no card; the cards are down, right"),
        ("\n.C", "\nMC", "mine.toml:17: maze 2: "),
        ("\n.#\n", "\n##\n", "mine.toml:15: maze 2: no route leads to the cheese; take a wall away"),
        ("mazes = [", 'mazes = ["MC", "MC", "MC",', "mine.toml:8: mazes must be a list of 1 to 4 mazes"),
        ("mazes = [", f'mazes = ["M{"." * 64}C",', "mine.toml:8: maze 1: it is 1×66; make each side 64"),
    ],
)
def test_a_mistake_gets_its_line_and_cure(bests, right, wrong, message):
    status, out, err = bests(GOOD.replace(right, wrong))
    assert (status, out) == (2, "") and err.startswith(message)


def test_a_challenge_that_no_list_solves(bests):
    status, out, err = bests(GOOD.replace('"down", "New any",', ""))
    assert (status, json.loads(out)["best_moves"]) == (1, None) and "No list solves" in err


def test_with_no_file_it_proves_the_twelve(run):
    assert [json.loads(line)["proved"] for line in run("workshop", "--json").out.splitlines()] == [True] * 12


def test_cards_gives_a_maze_that_has_a_route_and_fools_the_mouse(run, tmp_path):
    cards = "turn-left, ahead, turn-right, turn-back"
    answer = json.loads(run("cards", cards, "--json").out)
    (tmp_path / "fool.txt").write_text(answer["maze"])
    assert not answer["sure"] and run("solve", "fool.txt").status == 0
    assert run("solve", "fool.txt", "--solver", f"cards:{cards}").status == 1
    assert "It goes round in circles" in run("cards", cards).out


def test_cards_knows_a_sure_mouse_and_needs_no_quotes(run):
    assert json.loads(run("cards", "new", "any,", "thread", "--json").out) == {"sure": True, "maze": None}


def test_the_python_file_runs_as_a_solver_with_the_same_moves(run):
    cards = "new nearer, new ahead, new any, thread"
    run("cards", cards, "--python", "-o", "mine.py")
    run("generate", "--size", "21x21", "--seed", "3", "--loops", "0.2", "-o", "maze.txt")
    own, built_in = (
        run("solve", "maze.txt", "--json", "--solver", name) for name in ("mine.py", f"cards:{cards}")
    )
    assert own.status == 0 and own.out == built_in.out
