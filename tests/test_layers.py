"""Each folder imports only those before it, and only ui/ imports pygame."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import mousegame

PACKAGE = Path(mousegame.__file__).parent
LAYERS = [
    "maze", "search", "formats", "verify", "guests", "generators", "race", "puzzle", "workshop", "kinds",
    "lessons", "printing", "library", "grading", "editor", "saves", "ui", "cli",
]  # fmt: skip


def imports(layer):
    for path in [*(PACKAGE / layer).rglob("*.py"), *PACKAGE.glob(f"{layer}.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_folder_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS) - {"kinds"}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_none_that_comes_after_it(layer):
    used = {name.split(".")[1] for name in imports(layer) if name.startswith("mousegame.")}
    assert not used & set(LAYERS[LAYERS.index(layer) + 1 :])


@pytest.mark.parametrize("layer", LAYERS[: LAYERS.index("ui")])
def test_rules_and_search_never_import_pygame(layer):
    assert not [name for name in imports(layer) if name.startswith("pygame")]


def modules():
    """Each module's name, and its parsed source."""
    return {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
            path.read_text(encoding="utf-8")
        )
        for path in PACKAGE.rglob("*.py")
    }


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions, and those for typing, count too. Only screens.py may close a circle."""
    trees, graph = modules(), TopologicalSorter()
    trees["mousegame.ui.screens"] = ast.parse("")
    for name, tree in trees.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                parts = (f"{node.module}.{alias.name}" for alias in node.names)
                graph.add(name, *(part if part in trees else node.module for part in parts))
            elif isinstance(node, ast.Import):
                graph.add(name, *(alias.name for alias in node.names))
    graph.prepare()  # which raises CycleError, naming the circle


def test_no_two_public_classes_share_a_name():
    classes = (node for tree in modules().values() for node in tree.body if isinstance(node, ast.ClassDef))
    counts = Counter(node.name for node in classes if not node.name.startswith("_"))
    assert [name for name, count in counts.items() if count > 1] == []
