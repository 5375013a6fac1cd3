"""How often the bots beat the rival, in the campaign and in endless play: `python -m autoplay.balance`."""

from argparse import ArgumentParser
from collections.abc import Collection
from statistics import fmean

from autoplay import bots
from mousegame import load
from mousegame.folders import FEAST_WORLD, MUD_WORLD, WORLDS
from mousegame.kinds import course_of
from mousegame.library import campaign as stages
from mousegame.race.endless import Round
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.race import Race
from mousegame.race.race_course import RaceCourse

# The ordinary bot's share of wins in plain races.
BANDS = {"easy": (0.9, 1.0), "normal": (0.6, 0.9), "hard": (0.1, 0.5)}
SERIES = {"Plain races": WORLDS, "Feasts": (FEAST_WORLD,), "Mud races": (MUD_WORLD,)}


def campaign(worlds: Collection[str] = WORLDS) -> dict[str, RaceCourse]:
    return {stage.key: course_of(load(stage.path)) for stage in stages.campaign() if stage.folder in worlds}


def _needs_study(course: RaceCourse) -> bool:
    """A feast or a mud race is won by an idea, which a player finds before the first step."""
    return course.level.is_feast or course.level.has_mud


def perfect_wins(course: RaceCourse, difficulty: str) -> bool:
    race = Race(course, difficulty)
    return bots.play(race, bots.perfect(race)).won


def ordinary_share(course: RaceCourse, difficulty: str, seeds: range) -> float:
    races = ((Race(course, difficulty), seed) for seed in seeds)
    return fmean(bots.play(race, bots.ordinary(race, seed, _needs_study(course))).won for race, seed in races)


def ordinary_wins(course: RaceCourse, seeds: range) -> dict[str, float]:
    """The share of wins at each difficulty. Outside a feast, one race times all three."""
    if course.level.is_feast:
        return {name: ordinary_share(course, name, seeds) for name in DIFFICULTIES}
    times = []
    for seed in seeds:
        race = Race(course, "easy")
        times.append(bots.play(race, bots.ordinary(race, seed, _needs_study(course))).seconds)
    return {name: fmean(time <= (course.rival_seconds(name) or 0) for time in times) for name in DIFFICULTIES}


def ordinary_table(courses: dict[str, RaceCourse], races: int) -> dict[str, dict[str, float]]:
    """Each level has seeds of its own, so that one unlucky seed is not counted thirty times."""
    return {
        name: ordinary_wins(course, range(number * races, (number + 1) * races))
        for number, (name, course) in enumerate(courses.items())
    }


def endless_rounds_won(seed: int, difficulty: str, most: int = 30) -> int:
    """By the ordinary bot, in one run with no ambushes, since it drops nothing."""
    round, tries = Round(1, seed, "M"), seed * 1000
    while round.lives and round.number <= most:
        tries += 1
        won = ordinary_share(course_of(round.level()), difficulty, range(tries, tries + 1))
        round = round.next() if won else round.lost()
    return round.number - 1


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=20, help="for each level (default: 20)")
    parser.add_argument("--levels", action="store_true", help="also list the ordinary bot's wins by level")
    parser.add_argument("--endless", type=int, default=0, metavar="RUNS", help="also play endless runs")
    options = parser.parse_args()
    print(f"The ordinary bot races each level {options.races} times.\n")
    print(f"| Levels | Perfect bot on hard | {' | '.join(DIFFICULTIES)} |\n|---|---|---|---|---|")
    for title, worlds in SERIES.items():
        courses = campaign(worlds)
        table = ordinary_table(courses, options.races)
        for name, names in {
            title: list(courses),
            **{key: [key] for key in courses if options.levels},
        }.items():
            perfect = fmean(perfect_wins(courses[key], "hard") for key in names)
            shares = (fmean(table[key][difficulty] for key in names) for difficulty in DIFFICULTIES)
            print(f"| {name} | {' | '.join(f'{share:.0%}' for share in (perfect, *shares))} |")
    for difficulty in DIFFICULTIES if options.endless else ():
        won = sorted(endless_rounds_won(seed, difficulty) for seed in range(options.endless))
        print(f"Endless on {difficulty}, rounds won: {won}")


if __name__ == "__main__":
    main()
