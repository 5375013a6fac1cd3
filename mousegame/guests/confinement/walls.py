"""What each system's way of confining a program must offer."""

from collections.abc import Callable, Sequence
from pathlib import Path
from subprocess import Popen

Launch = Callable[[Sequence[str | Path]], "Popen[bytes]"]  # starts a command, in a session of its own


class Walls:
    """By themselves they confine nothing, which is all that we have for Windows."""

    def __init__(self, own: Path, readable: set[Path], hidden: set[Path]) -> None:
        """All are real paths. Where a readable place and a hidden one overlap, the inner one decides."""
        self.own, self.readable, self.hidden = own, readable, hidden

    def start(self, command: Sequence[str | Path], folder: Path, launch: Launch) -> "Popen[bytes]":
        return launch(command)

    def close(self) -> None:
        pass
