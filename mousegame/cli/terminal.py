"""Results to standard output or a file; notes, progress and errors to standard error."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeGuard

from mousegame.phrases import printable
from mousegame.progress import Progress


def prepare() -> None:
    """Make the standard streams safe for any text. A file or a pipe gets the same bytes on every system."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed by the shell, or never opened by pythonw
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            if not stream.isatty():  # Windows would write its code page, which lacks most letters
                stream.reconfigure(encoding="utf-8", newline="\n")
            stream.reconfigure(errors="backslashreplace")


def finish() -> None:
    """Drop output that cannot be written. Otherwise Python tries again as it exits, and prints an error."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports a closed pipe as EINVAL. A bad file name is EINVAL too, but comes with the name."""
    return isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and error.filename is None)


def note(text: str) -> None:
    with suppress(OSError):  # there is nowhere left to report this
        print(printable(text), file=sys.stderr)


def show(line: str) -> None:
    print(printable(line))


def show_drawing(drawing: str) -> None:
    """A terminal gets the nearest symbols that it can show. A file or a pipe always gets UTF-8."""
    if not sys.stdout.isatty():
        deliver(drawing, None)
        return
    try:
        "█◇◆".encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        drawing = drawing.replace("█", "#").replace("◇", ".").replace("◆", "~")
    sys.stdout.write(drawing)


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=file_to_write, help="write here, not to standard output"
    )


def file_to_write(name: str) -> Path:
    """Refuse `new/`. Path would drop its slash, and we would write a file named `new`."""
    if os.path.basename(name) in ("", ".", ".."):  # noqa: PTH119
        raise argparse.ArgumentTypeError(f"“{printable(name)}” names a folder; add the file's name")
    return Path(name)


def is_file(output: Path | None) -> TypeGuard[Path]:
    return output is not None and str(output) not in ("-", "/dev/stdout")


def deliver(text: str, output: Path | None) -> None:
    """Write a whole result to the file, or to standard output if there is no file."""
    from mousegame.formats.files import write_atomically  # numpy must not load before main() runs

    if is_file(output):
        write_atomically(output, text.encode())
    elif sys.stdout.isatty() or not isinstance(sys.stdout, io.TextIOWrapper):
        print("\n".join(map(printable, text.split("\n"))), end="")
    else:
        sys.stdout.flush()
        unwritten = memoryview(text.encode())
        while unwritten:  # under `python -u` a write may take only a part
            unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """A function to call with the fraction done. Work that ends within half a second shows no bar."""
    from tqdm import tqdm

    layout = "{desc} {percentage:3.0f}% |{bar}| {elapsed}"
    pause = 0.1 if sys.stderr.isatty() else 2  # a log should not fill up with bars
    with tqdm(
        desc=title, total=1, bar_format=layout, delay=0.5, leave=False, mininterval=pause, miniters=0
    ) as bar:
        yield lambda done: bar.update(0 if done is None else done - bar.n)
