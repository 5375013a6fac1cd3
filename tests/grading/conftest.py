import pytest

from tests.grading.students import save


@pytest.fixture
def grade(run):
    """On one maze, whose route is RIGHT's."""
    save("one.txt", "MC\n")
    return lambda *arguments: run("grade", *arguments, "--json", "--levels", "one.txt")
