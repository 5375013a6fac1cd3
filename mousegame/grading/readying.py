"""Getting a program ready to run: its toolchain is found and tested, and it is confined and built."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import mkdtemp
from threading import Lock

from mousegame.grading.assignment import Assignment
from mousegame.grading.attempts import BuiltProgram
from mousegame.grading.building import DoesNotBuild, Workspace, build, copy_sources
from mousegame.grading.programs import CPP, JAVA, PYTHON, C, Program
from mousegame.grading.toolchains import MissingTool, Toolchain, find_toolchain
from mousegame.guests.confinement import Confinement
from mousegame.maze import Level
from mousegame.phrases import excerpt
from mousegame.progress import Progress

# Each prints the one route through this maze.
_TINY_MAZE = Level([[False, False]], (0, 0), [(0, 1)])
_TINY_PROGRAMS = {
    C: ("tiny.c", '#include <stdio.h>\nint main(void) { puts("1 1 1 2"); }'),
    CPP: ("tiny.cpp", '#include <iostream>\nint main() { std::cout << "1 1 1 2"; }'),
    JAVA: (
        "Tiny.java",
        'class Tiny { public static void main(String[] a) { System.out.print("1 1 1 2"); } }',
    ),
    PYTHON: ("tiny.py", 'print("1 1 1 2")'),
}
_sound: set[tuple[Toolchain, str, bool]] = set()  # with the encoding, and whether it was confined


class Readying:
    def __init__(self, assignment: Assignment, scratch: Path, private: list[Path] | None) -> None:
        """`private` places must stay unreadable even if they lie among the tools. None confines nothing."""
        self.assignment, self._scratch, self._private = assignment, scratch, private
        self._faults: dict[Toolchain, str] = {}
        self._testing = {language: Lock() for language in _TINY_PROGRAMS}

    @property
    def confines(self) -> bool:
        return self._private is not None

    def ready(self, program: Program, folder: Path, stack: ExitStack, progress: Progress) -> BuiltProgram:
        """`folder` holds what `copy_sources` put there. It can be run until `stack` is closed."""
        with self._testing.get(program.language) or ExitStack():
            toolchain = find_toolchain(program.language)
            if program.language in _TINY_PROGRAMS:
                self._test(toolchain, progress)
        return self._built(program, toolchain, folder, self.assignment, stack, progress)

    def _built(
        self, program: Program, toolchain: Toolchain, folder: Path, assignment: Assignment, stack: ExitStack,
        progress: Progress,
    ) -> BuiltProgram:  # fmt: skip
        confinement = None
        if self._private is not None:
            hidden = [self._scratch, *self._private]
            confinement = stack.enter_context(Confinement(folder, toolchain.places, hidden))
        workspace = Workspace(folder, confinement, progress)
        return BuiltProgram(build(program, toolchain, workspace, assignment.encoding), workspace, assignment)

    def _test(self, toolchain: Toolchain, progress: Progress) -> None:
        """With a broken toolchain, every student would get 0 for a fault that is not theirs."""
        setting = toolchain, self.assignment.encoding, self.confines
        if setting in _sound:
            return
        if fault := self._faults.get(toolchain) or self._fault_of(toolchain, progress):
            self._faults[toolchain] = fault
            how = "; if it works outside grade, it needs --unconfined" if self.confines else ""
            raise MissingTool(
                f"{toolchain.command[0]} fails on a tiny {toolchain.language} program ({fault}){how}"
            )
        _sound.add(setting)

    def _fault_of(self, toolchain: Toolchain, progress: Progress) -> str | None:
        name, text = _TINY_PROGRAMS[toolchain.language]
        folder = Path(mkdtemp(dir=self._scratch))
        (folder / name).write_text(text, encoding="ascii")
        program = Program(toolchain.language, folder, folder / name)
        copy_sources(program, folder)
        plain = Assignment(encoding=self.assignment.encoding, timeout=60)
        try:
            with ExitStack() as stack:
                attempt = self._built(program, toolchain, folder, plain, stack, progress).attempt(_TINY_MAZE)
        except DoesNotBuild as error:
            return excerpt(" ".join(str(error).split()), 300) or "it gave no reason"
        return attempt.symptom and (excerpt(" ".join(attempt.errors.split()), 300) or attempt.cause)
