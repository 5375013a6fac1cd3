"""`mousegame grade` on thirty right programs, beside `xargs -P` and beside itself unconfined."""

import shutil
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import CHECKOUT, MOUSEGAME, best_of_processes, require
from benchmarks.table import Row, within
from mousegame.grading.assignment import Assignment
from mousegame.grading.exam import exam_for, unseen_mazes
from mousegame.grading.marking import cores
from mousegame.grading.toolchains import QUICK_JVM

STUDENTS = 30
CLASSES = {
    "C, C++, Java and Python": ["classic.c", "chatty.cpp", "handed_in.java", "queue_or_stack.py"],
    "C alone": ["classic.c"],  # the quickest to build and run, so our own work shows most
}
# The compilers' and Java's flags are ours. Each run gets a fresh folder; nothing is limited or judged.
BY_HAND = f"""
set -e
work=$(mktemp -d "$ROOT/work.XXXXXX"); cd "$work"
case "$1" in
  *.c) cc -w "$1" -o program -lm; set -- "$work/program" ;;
  *.cpp) c++ -std=gnu++11 -w "$1" -o program; set -- "$work/program" ;;
  *.java) cp "$1" MazeSolver.java; javac -J{" -J".join(QUICK_JVM)} -encoding UTF-8 -d . MazeSolver.java
          set -- java {" ".join(QUICK_JVM)} -cp "$work" homework.three.MazeSolver ;;
  *.py) script=$1; set -- "$PYTHON" program.py ;;
esac
for maze in "$ROOT"/exam/*; do
  mkdir "$work/${{maze##*/}}"; cd "$work/${{maze##*/}}"; cp "$maze" input.txt
  [ -z "$script" ] || cp "$script" program.py
  "$@" < input.txt > answer || true
done
"""


def compare(root: Path, title: str, programs: list[str]) -> Iterator[Row]:
    (root / "class").mkdir(), (root / "exam").mkdir()
    for number, program in enumerate(islice(cycle(programs), STUDENTS)):
        shutil.copyfile(CHECKOUT / "tests/grading/programs" / program, root / "class" / f"{number}-{program}")
    exam = exam_for(Assignment())
    exam += unseen_mazes(Assignment(), exam, b"")  # a right program is run on ten more
    for number, question in enumerate(exam):
        (root / "exam" / str(number)).write_text(Assignment().input_text(question.level))
    (root / "one.sh").write_text(BY_HAND)
    loop = f'printf "%s\\0" "$ROOT"/class/* | xargs -0 -n 1 -P {cores()} sh "$ROOT/one.sh"'
    by_hand = ["env", f"ROOT={root}", f"PYTHON={sys.executable}", "sh", "-c", loop]
    # grade's status is 0, as the launcher requires, only if all thirty pass.
    grade = [*MOUSEGAME, "grade", root / "class", "-o", root / "marks"]
    ours, peer, unconfined = best_of_processes(3, grade, by_hand, [*grade, "--unconfined"])
    require(len(list(root.glob("work.*/*/answer"))) == 3 * STUDENTS * len(exam), "xargs ran every maze")
    work = f"`mousegame grade` on {STUDENTS} right programs in {title}"
    yield within(work, ours.seconds, f"`xargs -P {cores()}`", peer.seconds, most=1.3)
    if len(programs) > 1:
        yield within(work, ours.seconds, "`--unconfined`", unconfined.seconds, most=1.15)


def run() -> Iterator[Row]:
    for title, programs in CLASSES.items():
        with TemporaryDirectory() as folder:
            yield from compare(Path(folder), title, programs)
