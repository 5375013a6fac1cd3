import json
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from mousegame import generate, solve
from mousegame.printing import write_sheet
from mousegame.printing.handouts import handout

FORK = "M.C\n.##\n.##\n"
A4, LETTER = (210, 297), (215.9, 279.4)


def sheet(run, level, *flags, status=0):
    assert run("export", "-", "-o", "sheet.svg", *flags, stdin=level).status == status
    return ElementTree.parse("sheet.svg").getroot()


def part(page, name):
    return page.find(f".//*[@id='{name}']")


def words(element):
    return [text.text or "" for text in element.iterfind(".//{*}text")]


def filled_rows(page):
    rows = (words(row) for row in part(page, "table").iterfind("{*}g"))
    return [row for row in rows if len(row) > 1 and row[0].isdigit()]


def numbered_tiles(page):
    """Each visiting number, by the row and column numbers that stand nearest to it."""

    def nearest(side, axis, text):
        return min(
            part(page, side), key=lambda label: abs(float(label.get(axis)) - float(text.get(axis)))
        ).text

    return {
        int(text.text): (int(nearest("rows", "y", text)), int(nearest("cols", "x", text)))
        for text in part(page, "visits")
    }


@pytest.mark.parametrize("level", [FORK, "M.......C\n#########\n", "300 200\n1 1\n300 200\n0\n"])
def test_a_sheet_fits_both_a4_and_letter_and_needs_no_colour(run, level):
    page = sheet(run, level, "--solution")
    sides = sorted(float(page.get(side).removesuffix("mm")) for side in ("width", "height"))
    assert all(side <= room for paper in (A4, LETTER) for side, room in zip(sides, paper, strict=True))
    inks = {element.get(use, "none") for element in page.iter() for use in ("fill", "stroke")} - {"none"}
    assert all(ink[1:] == ink[1 : 1 + len(ink) // 3] * 3 for ink in inks), "every ink is a grey"


def test_a_sheet_has_a_grid_numbers_and_the_order(run):
    page = sheet(run, FORK, "--order", "RDUL", "--origin", "0")
    assert words(part(page, "rows")) == words(part(page, "cols")) == ["0", "1", "2"]
    assert "M0 2H3" in part(page, "grid").get("d")
    assert "Direction order RDUL: right, down, up, left." in words(page)
    assert part(page, "table") is None


def test_a_worksheet_gives_away_nothing_but_the_start(run):
    page = sheet(run, FORK, "--worksheet")
    assert filled_rows(page) == [["0", "push", "(1, 1)", "1"]]
    assert part(page, "route") is None and not numbered_tiles(page)


def test_the_key_has_the_stack_and_the_visiting_order(run):
    page = sheet(run, FORK, "--worksheet", "--solution")
    assert [" ".join(row) for row in filled_rows(page)] == [
        "0 push (1, 1) 1", "1 push (2, 1) 2", "2 push (3, 1) 3", "3 pop (3, 1) 2", "4 pop (2, 1) 1",
        "5 push (1, 2) 2", "6 push (1, 3) 3",
    ]  # fmt: skip
    assert numbered_tiles(page) == {1: (1, 1), 2: (2, 1), 3: (3, 1), 4: (1, 2), 5: (1, 3)}


def test_the_key_of_a_sealed_maze_ends_with_an_empty_stack(run):
    page = sheet(run, "M.#C\n####\n", "--worksheet", "--solution", status=1)
    assert filled_rows(page)[-1] == ["3", "pop", "(1, 1)", "0"]
    assert "Mouse can't get out" in words(page)


@pytest.mark.parametrize("seed", range(6))
def test_following_the_key_leaves_the_route_on_the_stack_or_says_where_it_stops(seed):
    level = generate(7 + 2 * seed, 9 + 2 * seed, algorithm="prim", seed=seed)
    page, stack = ElementTree.fromstring(write_sheet(handout(level, True, True, print))), []
    for _, action, tile, depth in filled_rows(page):
        stack = [*stack, tile] if action == "push" else stack[: stack.index(tile)]
        assert len(stack) == int(depth)
    search, steps = solve(level), len(filled_rows(page)) - 1
    if steps == search.moves:
        assert stack == [f"({row + 1}, {col + 1})" for row, col in search.route]
    else:
        assert f"for the first {steps} steps" in "".join(words(page))
    assert len(numbered_tiles(page)) == search.visited


@pytest.mark.parametrize(
    ("level", "name", "cause"),
    [(FORK, "a.png", "end its name in .svg"), ("62 5 1 1 2 2 0", "a.svg", "at most 61")],
)
def test_a_worksheet_that_cannot_be_made_is_refused(run, level, name, cause):
    outcome = run("export", "-", "-o", name, "--worksheet", stdin=level)
    assert outcome.status == 2 and cause in outcome.err
    assert not Path(name).exists()


MUD = ".....\n.###.\nM~~~C\n"
FEAST = "C..M.....C\n###.######\n###C######\ngoal: most\n"
PUZZLE = "..M...\n.#.#..\n.#.#..\n.C.#..\ncrates: 1\n"


def symbols(page, name):
    """The tiles, from 1, that have this symbol in the maze. The legend's comes before them."""
    path = page.findall(f".//*[@class='{name}']")[1:]
    return [
        (int(row) + 1, int(col) + 1) for one in path for col, row in re.findall(r"M(\d+) (\d+)", one.get("d"))
    ]


def picture(run, level, name, *flags):
    assert run("export", "-", "-o", name, *flags, stdin=level).status == 0
    with Image.open(name) as image:
        image.seek(image.n_frames - 1)
        return np.asarray(image.convert("RGB")).astype(int)


def tile_colour(pixels, size, cols, row, col):
    """The mean of a tile, counted from 1."""
    top, left = round(0.6 * size) + (row - 1) * size, (pixels.shape[1] - cols * size) // 2 + (col - 1) * size
    return pixels[top : top + size, left : left + size].mean(axis=(0, 1))


def test_a_sheet_keeps_mud_and_its_answer_has_the_quickest_way(run):
    page = sheet(run, MUD, "--solution")
    assert symbols(page, "mud") == [(3, 2), (3, 3), (3, 4)]
    assert "Its route costs 10. The quickest, dotted, costs 8." in words(page)
    assert "2.5,0.5" in part(page, "best").get("points")


def test_a_sheet_keeps_the_goal_and_its_answer_is_the_best_tour(run):
    assert any(line.startswith("Feast") for line in words(sheet(run, FEAST)))
    best = json.loads(run("check", "-", "--json", stdin=FEAST).out)["best_cheeses"]
    assert f"takes {best} of 3 cheeses" in "".join(words(sheet(run, FEAST, "--solution")))


@pytest.mark.parametrize(("name", "size"), [("a.png", 64), ("a.gif", 40)])
def test_a_picture_keeps_mud_and_says_the_goal(run, name, size):
    pixels = picture(run, "M.C.~.\n#.####\n", name)
    assert tile_colour(pixels, size, 6, 1, 5).sum() < tile_colour(pixels, size, 6, 1, 6).sum() - 100
    race, feast = (picture(run, level, name) for level in (FEAST.replace("most", "first"), FEAST))
    assert feast[len(race) :].max() > 200, "there are words under the maze"


def test_the_gif_of_a_feast_goes_on_past_each_cheese(run):
    pixels = picture(run, FEAST, "a.gif")
    for cheese in (3, 4), (1, 10):  # the first two that it comes to
        _, green, blue = tile_colour(pixels, 40, 10, *cheese)
        assert green - blue < 80, "it has been eaten, so its tile is not yellow"


def test_a_pencil_puzzle_keeps_its_crates_for_the_answer(run):
    answer = json.loads(run("check", "-", "--json", stdin=PUZZLE).out)
    page = sheet(run, PUZZLE)
    assert not symbols(page, "crate") and part(page, "route") is None
    assert "put 1 crate" in "".join(words(page)) and f"and {answer['best_moves']}." in "".join(words(page))
    page = sheet(run, PUZZLE, "--solution")
    assert symbols(page, "crate") == [tuple(tile) for tile in answer["best_crates"]]
    assert f"The best is {answer['best_moves']} moves" in "".join(words(page))
    assert not set(symbols(page, "crate")) & set(numbered_tiles(page).values())


@pytest.mark.parametrize(("name", "size"), [("a.png", 64), ("a.gif", 40)])
def test_a_picture_of_a_puzzle_has_the_crates_only_with_the_solution(run, name, size):
    [crate] = json.loads(run("check", "-", "--json", stdin=PUZZLE).out)["best_crates"]
    bare, solved = (
        tile_colour(picture(run, PUZZLE, name, *flags), size, 6, *crate) for flags in ([], ["--solution"])
    )
    assert solved[2] < bare[2] - 50


def test_a_puzzle_that_no_crate_helps_says_so(run):
    assert "nothing that you place makes the search longer" in "".join(
        words(sheet(run, "M..C\n####\ncrates: 2\n"))
    )


@pytest.mark.parametrize("flags", [[], ["--solution"]])
@pytest.mark.parametrize("level", [FORK + "name: 岔路\norder: LURD\n", "M.~\n.#.\nC.C\ngoal: most\n"])
def test_an_exported_picture_opens_as_its_level_or_says_that_it_was_stripped(run, level, flags):
    run("export", "-", "-o", "maze.png", *flags, stdin=level)
    assert run("convert", "maze.png", "--to", "picture") == run(
        "convert", "-", "--to", "picture", stdin=level
    )
    with Image.open("maze.png") as picture:
        picture.save("sent.png")
    outcome = run("solve", "sent.png")
    assert outcome.status == 2 and "exported by mousegame, but the level is not inside it" in outcome.err


@pytest.mark.parametrize(
    ("rival", "rule"),
    [
        ("charger", "Bolt takes the first open, unmarked way of: straight on; then down, right, up, left."),
        ("lefty", "way of: a left turn; then straight on; then down, right, up, left."),
        ("nose", "way of: a way nearer the cheese; then down, right, up, left."),
        (
            "new left, new up, new right, new down, new any, thread",
            "left; then up; then right; then down. With",
        ),
    ],
)
def test_a_worksheet_states_its_rivals_rule_and_its_key_follows_that_rival(run, rival, rule):
    level = f"....\n.M..\n.#..\n...C\nrival: {rival}\n"
    page = sheet(run, level, "--worksheet", "--solution")
    said = " ".join(words(page))
    assert rule in said and ("starts facing down" in said) == (rival in ("charger", "lefty"))
    solver = f"cards:{rival}" if "," in rival else rival
    search = json.loads(run("solve", "-", "--json", "--solver", solver, stdin=level).out)
    assert len(filled_rows(page)) - 1 == search["moves"] and len(numbered_tiles(page)) == search["visited"]


CRUMB_PUZZLE = "M#...\n.#.#.\n...#.\n.####\nC####\ncrumbs: 1\n"


def test_a_sheet_of_a_crumb_puzzle_has_its_rule_and_its_answer(run):
    said = " ".join(words(sheet(run, CRUMB_PUZZLE)))
    assert "put 1 crumb" in said and "crumb beside it comes before" in said and "rate" not in said
    page = sheet(run, CRUMB_PUZZLE, "--solution")
    assert "The best is 20 moves, with a crumb at (3, 2)." in words(page)
    assert len(page.findall(".//*[@class='crumb']")) == 2, "one in the legend, and one in the maze"


@pytest.mark.parametrize(("name", "size"), [("a.png", 64), ("a.gif", 40)])
def test_a_picture_has_the_crumb_only_with_the_solution(run, name, size):
    bare, solved = (
        tile_colour(picture(run, CRUMB_PUZZLE, name, *flags), size, 5, 3, 2) for flags in ([], ["--solution"])
    )
    assert np.abs(solved - bare).sum() > 20


@pytest.mark.parametrize("flags", [[], ["--worksheet"]])
def test_the_answer_for_a_pair_is_that_of_the_first_to_a_cheese(run, flags):
    answer = json.loads(run("check", "table-for-two", "--json").out)
    assert run("export", "table-for-two", "-o", "sheet.svg", "--solution", *flags).status == 0
    said = " ".join(words(ElementTree.parse("sheet.svg").getroot()))
    assert f"The best is {answer['best_moves']} moves" in said
    both = re.search(r"(\w+), whose route is drawn, takes (\d+) moves, and \w+ takes (\d+)", said)
    assert min(int(both[2]), int(both[3])) == answer["best_moves"]
    assert both[1] == ("Curly" if flags else "Snoot") and ("Trace the search of Curly" in said) == bool(flags)
