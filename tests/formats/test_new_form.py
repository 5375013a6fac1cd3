"""The recipe for a new form in docs/architecture.md, followed step by step."""

from dataclasses import replace

import numpy as np
import pytest

from mousegame import load
from mousegame.editor.save_target import save_into
from mousegame.editor.workbench import Workbench
from mousegame.formats import FORMS, Form, read
from mousegame.formats.draft import Draft, Markers
from mousegame.formats.rewrite import CannotKeep

FILE = "RUNS 2 3\n1 1 4\nname: Old\n"  # the size; then the lengths of floor, wall, floor...


def recognise(source):
    return source.data.startswith(b"RUNS")


def read_runs(source):
    rows, cols, *runs = map(int, source.text_if(lambda text: True).split()[1:])
    walls = np.repeat(np.arange(len(runs)) % 2, runs).reshape(rows, cols) == 1
    unmarked = Markers(np.zeros((0, 2), int))
    return Draft(walls, unmarked, unmarked)


def write_runs(level):
    edges = np.flatnonzero(np.diff(level.walls.ravel(), prepend=False))
    runs = " ".join(map(str, np.diff([0, *edges, level.walls.size])))
    return f"RUNS {level.rows} {level.cols}\n{runs}\n", {"mouse", "cheese", "mud"}


@pytest.fixture
def add_form():
    yield lambda **more: FORMS.insert(0, Form("runs", recognise, read_runs, **more))
    del FORMS[0]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "maze.runs").write_bytes(FILE.encode())
    return tmp_path / "maze.runs"


def with_a_new_wall(path):
    bench = Workbench(load(path))
    bench.begin_stroke("wall")
    bench.stroke_to((1, 1))
    return bench.level()


def test_the_editor_saves_a_form_that_has_a_writer(add_form, path):
    add_form(write=write_runs)
    edited = with_a_new_wall(path)
    save_into(edited, path, {}, {})
    assert (read(path).form, load(path)) == ("runs", edited)
    assert path.read_bytes().startswith(b"RUNS 2 3\n1 1 2 1 1\nname: Old\n")


def test_its_comments_are_not_written_over(add_form, path):
    add_form(write=write_runs)
    path.write_bytes(FILE.encode() + b"// mine\n")
    with pytest.raises(CannotKeep, match="comments"):
        save_into(with_a_new_wall(path), path, {}, {})


def test_a_form_with_no_writer_takes_new_settings_but_no_new_walls(add_form, path):
    add_form()
    save_into(replace(load(path), name="New", mouse=(1, 0)), path, {}, {})
    assert path.read_bytes() == b"RUNS 2 3\n1 1 4\nname: New\nmouse: 2,1\n"
    with pytest.raises(CannotKeep, match="layout"):
        save_into(with_a_new_wall(path), path, {}, {})
