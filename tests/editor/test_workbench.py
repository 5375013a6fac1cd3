from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame import LevelError, solve
from mousegame.editor import history
from mousegame.editor.workbench import Workbench, blank_level
from mousegame.maze import ORDERS, Level
from tests.race.helpers import drawn, levels, seeded


def paint(bench, *tiles, ground="wall"):
    bench.begin_stroke(ground)
    for tile in tiles:
        bench.stroke_to(tile)
    bench.end_stroke()


inside = st.tuples(st.integers(1, 18), st.integers(1, 18))
anywhere = st.tuples(st.integers(-3, 14), st.integers(-3, 14))
edits = st.one_of(
    st.tuples(st.just(paint), anywhere, anywhere),
    st.tuples(st.sampled_from([Workbench.place_mouse, Workbench.toggle_cheese]), anywhere),
    st.tuples(st.just(lambda bench, tile: bench.move_cheese(bench.present.cheeses[0], tile)), anywhere),
    st.tuples(st.just(Workbench.resize), st.integers(1, 12), st.integers(1, 12)),
    st.tuples(st.just(Workbench.rename), st.text(max_size=3)),
    st.tuples(st.just(lambda bench, order: bench.change(order=order)), st.sampled_from(ORDERS)),
    st.tuples(st.just(lambda bench, crates: bench.change(crates=crates)), st.integers(0, 5)),
    st.tuples(st.just(partial(paint, ground="mud")), anywhere, anywhere),
    st.tuples(st.just(Workbench.replace), levels()),
)


@seeded
@given(levels(), st.lists(edits, min_size=4, max_size=15))
def test_each_real_change_is_one_step_to_undo_and_redo(level, script):
    bench, versions = Workbench(level), [level]
    for edit, *arguments in script:
        revision, walls = bench.revision, bench.walls
        edit(bench, *arguments)
        changed = bench.level() != versions[-1]
        assert (bench.revision != revision, bench.unsaved) == (changed, bench.level() != level)
        assert (bench.walls is walls) == (bench.walls.shape == walls.shape)
        if changed:
            versions.append(bench.level())
    for version in reversed(versions[:-1]):
        bench.undo()
        assert bench.level() == version
    assert (bench.can_undo, bench.unsaved) == (False, False)
    for version in versions[1:]:
        bench.redo()
        assert bench.level() == version
    assert not bench.can_redo


@seeded
@given(inside, inside)
def test_a_fast_stroke_has_no_gaps(start, end):
    bench = Workbench(blank_level(20, 20))
    paint(bench, start, end)
    assert solve(Level(~bench.walls, start, (end,))).length == bench.walls.sum() - 1


def test_a_stroke_is_clipped_and_spares_the_mouse_and_cheese():
    bench = Workbench(drawn(".M.C. ....."))
    paint(bench, (0, -9), (0, 99))
    assert bench.level() == drawn("#M#C# .....")
    paint(bench, (0, 0), (0, 2), ground="floor")
    assert bench.level() == drawn(".M.C# .....")


def test_undo_in_mid_stroke_takes_back_the_stroke_and_ends_it():
    bench = Workbench(drawn("M...C"))
    bench.begin_stroke("wall")
    bench.stroke_to((0, 1))
    assert (bench.unsaved, bench.can_undo) == (True, True)
    bench.undo()
    bench.stroke_to((0, 3))
    assert (bench.walls.any(), bench.can_redo) == (False, True)


def test_markers_clear_their_tile_and_the_last_cheese_stays():
    bench = Workbench(drawn("M##C"))
    bench.place_mouse((0, 1))
    bench.toggle_cheese((0, 2))
    bench.toggle_cheese((0, 3))
    bench.toggle_cheese((0, 2))
    assert bench.level() == drawn(".MC.")


def test_the_mouse_is_never_left_on_a_wall():
    bench = Workbench(drawn("..M .#. C.."))
    bench.place_mouse((1, 1))
    assert not bench.walls[1, 1]
    bench.undo()
    bench.resize(1, 3)
    paint(bench, (0, 1), (0, 2))
    bench.resize(1, 2)
    assert (bench.present.mouse, bench.walls.any()) == ((0, 1), False)


def test_mud_and_wall_paint_over_each_other_and_undo_keeps_the_kind():
    bench = Workbench(drawn("M##.C", goal="most"))
    paint(bench, (0, 2), (0, 4), ground="mud")
    paint(bench, (0, 3))
    paint(bench, (0, 2), ground="floor")
    bench.undo()
    assert bench.level() == replace(drawn("M#.#C", goal="most"), mud=[[0, 0, 1, 0, 1]])


def test_resizing_keeps_the_top_left_and_the_other_settings():
    settings = {"author": "Me", "hint": "Down", "origin": 0}
    bench = Workbench(drawn("M#. .#. ..C", **settings))
    bench.resize(2, 2)
    bench.resize(2, 3)
    assert bench.level() == drawn("M#. .C.", **settings)


def test_a_refused_edit_changes_nothing():
    bench = Workbench(blank_level(1, 1))
    with pytest.raises(LevelError, match="2,048"):
        bench.resize(10**9, 10**9)
    with pytest.raises(LevelError, match="once"):
        bench.change(order="DDDD")
    assert (bench.level(), bench.can_undo) == (blank_level(1, 1), False)


def test_unsaved_follows_the_last_save_and_a_new_edit_ends_redo():
    bench = Workbench(blank_level(3, 3))
    bench.rename(" Two\nlines ")
    bench.mark_saved()
    assert (bench.present.name, bench.unsaved) == ("Two lines", False)
    bench.undo()
    assert bench.unsaved
    paint(bench, (1, 1))
    assert not bench.can_redo


def test_the_oldest_steps_are_dropped_when_memory_runs_short(monkeypatch):
    monkeypatch.setattr(history, "MOST_BYTES", 2 * 2**20)
    bench = Workbench(blank_level(2048, 2048))
    for col in range(10):
        paint(bench, (1, col))
    while bench.can_undo:
        bench.undo()
    assert np.count_nonzero(bench.walls[1]) == 7
