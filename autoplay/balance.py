"""How often the bots beat the rival over the campaign: `python -m autoplay.balance`."""

from argparse import ArgumentParser
from statistics import fmean

from autoplay import bots
from mousegame import load
from mousegame.folders import bundled_levels
from mousegame.race.course import Course
from mousegame.race.pacing import DIFFICULTIES, SLACK
from mousegame.race.race import Race

BANDS = {"easy": (0.9, 1.0), "normal": (0.6, 0.9), "hard": (0.1, 0.5)}  # the ordinary bot's share of wins


def campaign() -> dict[str, Course]:
    return {name: Course(load(path)) for name, path in bundled_levels().items()}


def perfect_wins(course: Course, difficulty: str) -> bool:
    race = Race(course, difficulty)
    return bots.play(race, bots.perfect(race)).won


def ordinary_wins(course: Course, seeds: range) -> dict[str, float]:
    """The share of wins at each difficulty. Neither mouse heeds the other, so one race times all three."""
    times = []
    for seed in seeds:
        race = Race(course, "easy")
        times.append(bots.play(race, bots.ordinary(race, seed)).seconds)
    return {name: fmean(time <= (course.rival_seconds(name) or 0) for time in times) for name in DIFFICULTIES}


def ordinary_table(courses: dict[str, Course], races: int) -> dict[str, dict[str, float]]:
    """Each level has seeds of its own, so that one unlucky seed is not counted thirty times."""
    return {
        name: ordinary_wins(course, range(number * races, (number + 1) * races))
        for number, (name, course) in enumerate(courses.items())
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=20, help="for each level (default: 20)")
    parser.add_argument("--levels", action="store_true", help="also list the ordinary bot's wins by level")
    options = parser.parse_args()
    courses = campaign()
    table = ordinary_table(courses, options.races)
    print(f"{len(courses)} levels; the ordinary bot races each {options.races} times.\n")
    print("| Difficulty | Slack | Perfect bot wins | Ordinary bot wins | Aim |\n|---|---|---|---|---|")
    for name, (least, most) in BANDS.items():
        perfect = fmean(perfect_wins(course, name) for course in courses.values())
        ordinary = fmean(row[name] for row in table.values())
        print(f"| {name} | {SLACK[name]} | {perfect:.0%} | {ordinary:.1%} | {least:.0%} to {most:.0%} |")
    if options.levels:
        print(f"\n| Level | {' | '.join(DIFFICULTIES)} |\n|---|---|---|---|")
        for name, row in table.items():
            print(f"| {name} | {' | '.join(f'{share:.0%}' for share in row.values())} |")


if __name__ == "__main__":
    main()
