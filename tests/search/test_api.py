"""The names that `import mousegame` gives, used as a script would use them."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import mousegame

CHECKOUT = Path(__file__).parents[2]


def test_from_a_file_to_its_routes():
    level = mousegame.load(CHECKOUT / "tests" / "cases" / "classic.txt")
    search = mousegame.solve(level)
    assert isinstance(level, mousegame.Level)
    assert (search.found, search.moves, search.route.shape) == (True, 56, (search.length + 1, 2))
    assert (tuple(search.route[0]), tuple(search.route[-1])) == (level.mouse, level.cheeses[0])
    assert next(mousegame.routes(level)).tolist() == search.route.tolist()
    assert mousegame.count_routes(level) == len(list(mousegame.routes(level)))


@pytest.mark.parametrize("solver", ["dfs", "BFS", "astar", "wall"])
def test_figures_are_plain_python_and_a_search_can_be_sent_to_another_process(solver):
    level = mousegame.generate(9, 9, algorithm="prim", seed=1)
    search = pickle.loads(pickle.dumps(mousegame.solve(level, solver=solver, order="LURD")))
    figures = search.length, search.moves, search.backtracks, search.visited, mousegame.count_routes(level)
    assert {type(figure) for figure in figures} == {int}
    assert search.found is True
    assert repr(search).startswith(f"Search(solver='{solver.lower()}', found=True, length={search.length}, ")


def test_bad_input_is_a_level_error(tmp_path):
    with pytest.raises(mousegame.LevelError, match="no such file"):
        mousegame.load(tmp_path / "missing.txt")


def test_the_public_names():
    names = {"Level", "LevelError", "count_routes", "generate", "load", "routes", "solve"}
    assert {name for name in dir(mousegame) if not name.startswith("_")} == names
    assert all(getattr(mousegame, name).__name__ == name for name in names)
    assert not hasattr(mousegame, "play")


def test_none_of_it_imports_pygame():
    script = "import sys; from mousegame import *; solve(generate(5, 5)); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT, check=False).returncode == 0
