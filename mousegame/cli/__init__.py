"""The command line: run one command, and turn whatever goes wrong into a message and an exit status."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mousegame.cli import terminal
from mousegame.cli.status import BAD_INPUT, CLOSED_PIPE, INTERRUPTED


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that we never use
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    terminal.prepare()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()  # a full disk may show only now
    except KeyboardInterrupt:
        terminal.note("Interrupted")
        status = INTERRUPTED
    except OSError as error:
        status = CLOSED_PIPE if terminal.is_closed_pipe(error) else BAD_INPUT
        if status == BAD_INPUT:
            terminal.note(f"{error.filename or 'mousegame'}: {error.strerror or error}")
    except MemoryError:
        terminal.note("mousegame: not enough memory")
        status = BAD_INPUT
    terminal.finish()
    return status


def _run(argv: list[str]) -> int:
    from mousegame.cli.usage import parse_command

    try:
        with importing():
            command, args = parse_command(argv)
    except SystemExit as stop:  # argparse has printed the help, the version or a usage error
        return int(stop.code or 0)

    from mousegame.maze import LevelError

    try:
        return command.run(args)
    except LevelError as error:
        terminal.note(str(error))
        return BAD_INPUT


@contextmanager
def importing() -> Iterator[None]:
    """Keep the garbage collector away from modules, which live until the end. `solve` gets a tenth faster."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
