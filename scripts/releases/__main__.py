"""List what a release took that today's code refuses or reads otherwise: python -m scripts.releases

Each release is taken from git, and is given the same trials as this checkout. The status is 1 if there is a
difference that corrections.py does not explain.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts.releases.corrections import CORRECTIONS, Answer, Difference
from scripts.releases.trials import Trial, all_trials

RELEASES = ("ff0b032", "c434e18")  # add a new one here, and its flags to RELEASED_FLAGS in cli/usage.py
HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
WRITTEN_FOR_PEOPLE = ("check", "verify", "grade")  # their sentences may change, but not their --json
SENTENCES_IN_JSON = ("fault", "message", "advice", "verdict", "tip", "tips", "notes")


def main() -> int:
    parser = argparse.ArgumentParser("python -m scripts.releases", description=__doc__.splitlines()[0])
    parser.add_argument("--levels", type=int, default=4000, help="how many typed levels to try")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, default=20, help="how many differences to print in full")
    args = parser.parse_args()

    trials = list(all_trials(args.levels, args.seed, CHECKOUT))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        work = Path(folder)
        trees = [CHECKOUT, *(unpack(release, work) for release in RELEASES)]
        trials += [Trial("bundled", name, {}) for name in sorted(lost_levels(trees))]
        (work / "trials.json").write_text(json.dumps([trial._asdict() for trial in trials]), encoding="utf-8")
        today, *released = pool.map(lambda tree: ask(tree, work), trees)

    unexplained: list[Difference] = []
    for release, answers in zip(RELEASES, released, strict=True):
        unexplained += report(release, trials, answers, today)
    unexplained.sort(key=lambda difference: len(str(difference.trial)))
    for difference in unexplained[: args.show]:
        show(difference)
    print(f"{len(unexplained)} unexplained differences")
    return 1 if unexplained else 0


def unpack(release: str, work: Path) -> Path:
    archive = work / f"{release}.zip"
    if subprocess.run(["git", "-C", CHECKOUT, "archive", "--output", archive, release]).returncode:
        sys.exit(f"git cannot give the release {release}; a shallow clone needs `git fetch --unshallow`")
    shutil.unpack_archive(archive, work / release)
    return work / release


def lost_levels(trees: list[Path]) -> set[str]:
    today, *released = ({path.stem for path in tree.glob("levels/*/*.txt")} for tree in trees)
    return set().union(*released) - today


def ask(tree: Path, work: Path) -> list[Answer]:
    answers = work / f"{tree.name}.answers"
    settings = {"PYTHONPATH": str(tree), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    settings |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-P", HERE / "probe.py", work / "trials.json", answers]
    subprocess.run(command, env=os.environ | settings, stdin=subprocess.DEVNULL, check=True)
    return json.loads(answers.read_bytes())


def report(release: str, trials: list[Trial], answers: list[Answer], today: list[Answer]) -> list[Difference]:
    """Print what the release took, and which corrections were met. Returns the other differences."""
    taken = [each for each in zip(trials, answers, today, strict=True) if "refused" not in each[1]]
    kinds = Counter(trial.kind for trial, _, _ in taken)
    print(
        f"{release} took {len(taken)} of {len(trials)} trials:",
        ", ".join(f"{n} {kind}" for kind, n in kinds.items()),
    )
    met, unexplained = Counter(), []
    for trial, *both in taken:
        then, now = (dict(comparable(trial, answer)) for answer in both)
        if changed := [key for key in then if then[key] != now.get(key)]:
            now = now if "refused" in now else {key: now.get(key) for key in changed}
            difference = Difference(release, trial, {key: then[key] for key in changed}, now, then)
            if correction := next((each for each in CORRECTIONS if each.explains(difference)), None):
                met[correction] += 1
            else:
                unexplained.append(difference)
    for correction, times in met.items():
        print(f"  {times:4} corrected: {correction.what} ({correction.page})")
    return unexplained


def comparable(trial: Trial, answer: Answer) -> Iterator[tuple[str, object]]:
    """The facts that a user's script may rely on. A line of JSON may gain keys, so each key is one fact."""
    for key, value in answer.items():
        if key != "output":
            yield key, value
        elif value.startswith("{"):
            for number, line in enumerate(value.splitlines(), 1):
                facts = json.loads(line).items()
                yield from (
                    (f"{name} {number}", fact) for name, fact in facts if name not in SENTENCES_IN_JSON
                )
        elif trial.given[0] not in WRITTEN_FOR_PEOPLE and not "--version".startswith(trial.given[0]):
            yield key, value


def show(difference: Difference) -> None:
    release, trial, then, now, _ = difference
    given = " ".join(map(str, trial.given)) if isinstance(trial.given, list) else trial.given
    print(f"\n{trial.kind}: {given}")
    for name in {"level.txt", "said.txt"} & set(trial.files):
        print(f"  {name}: {trial.files[name]!r}")
    print(f"  {release}: {then}\n  today:   {now}")


if __name__ == "__main__":
    raise SystemExit(main())
