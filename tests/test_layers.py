"""Each folder imports only those before it, and only ui/ imports pygame."""

import ast
from pathlib import Path

import pytest

import mousegame

PACKAGE = Path(mousegame.__file__).parent
LAYERS = [
    "maze", "formats", "search", "verify", "guests", "generators", "race", "puzzle", "lessons", "printing",
    "library", "grading", "editor", "saves", "ui", "cli",
]  # fmt: skip


def imports(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_folder_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_none_that_comes_after_it(layer):
    used = {name.split(".")[1] for name in imports(layer) if name.startswith("mousegame.")}
    assert not used & set(LAYERS[LAYERS.index(layer) + 1 :])


@pytest.mark.parametrize("layer", LAYERS[: LAYERS.index("ui")])
def test_rules_and_search_never_import_pygame(layer):
    assert not [name for name in imports(layer) if name.startswith("pygame")]
