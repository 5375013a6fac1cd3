import pytest

from mousegame.guests.confinement.trial import why_unconfined
from tests.grading.students import save


@pytest.fixture(scope="session")
def trial(tmp_path_factory):
    return why_unconfined(tmp_path_factory.mktemp("trial"))


@pytest.fixture(autouse=True)
def one_trial(trial, monkeypatch):
    """Its result is the same for hundreds of markings. Their programs are still confined."""
    monkeypatch.setattr("mousegame.cli.commands.grade.why_unconfined", lambda _: trial)


@pytest.fixture
def grade(run):
    """On one maze, whose route is RIGHT's."""
    save("one.txt", "MC\n")
    return lambda *arguments: run("grade", *arguments, "--json", "--levels", "one.txt")
