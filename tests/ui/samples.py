from pathlib import Path

CLASSIC = Path(__file__).parent.parent / "cases" / "classic.txt"
# The rival goes down into the dead end first; the cheese is to the right.
FORK = "M....C\n.#####\n.#####\n"
SEALED = "M.#C\n..#.\n"
OPEN = "3 3\n1 1\n3 3\n0\n"


def scene_name(driver):
    return type(driver.scene).__name__
