"""What there is to say of a race that is decided: who won, by how much, and each racer's way."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from pygame import FRect

from mousegame.maze import Ints, Level, Things, Tile
from mousegame.phrases import say, tiles
from mousegame.progress import Progress
from mousegame.race.ghost import Run
from mousegame.race.pacing import DIFFICULTIES, TICKS_PER_SECOND
from mousegame.race.race import Race, Result, took_the_slow_way
from mousegame.ui.board import Camera, Route
from mousegame.ui.board.cast import floor_colour
from mousegame.ui.board.route import Style
from mousegame.ui.kit import theme
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.menus.settings import DIFFICULTY_NAMES
from mousegame.ui.scenes.race.film import Blunder, Film
from mousegame.ui.scenes.race.mistakes import costliest_step
from mousegame.ui.scenes.race.players import PLAYER_NAMES, look_for, name_of, rival_name
from mousegame.ui.scenes.race.records import RaceScore


class Line(NamedTuple):
    """One way through the maze."""

    name: str
    route: Route
    steps: int
    colour: str
    style: Style
    arrivals: dict[Tile, int]  # in a feast, the tick at each cheese
    eaten: list[Tile]
    in_moves: bool = False  # its legend counts moves, and not tiles


class Friend(NamedTuple):
    """The run that came with a shared code, and what the rules made of it."""

    run: Run
    result: Result
    time: str  # in words, with any help that they had


@dataclass
class Story:
    """The result leads with its first sentence. The others are a key away."""

    headline: str
    lines: list[Line]
    stars: int | None = None  # None where none could be earned
    sentences: list[tuple[str, str]] = field(default_factory=list)  # each with its colour
    news: list[str] = field(default_factory=list)  # about records, the most important first
    ribbon: str = ""  # the best of the news, in two or three words
    things: Things = field(default_factory=dict)
    par: int = 0  # in the replay of a win, the rival's moves beyond these are wasted
    last_move: int | None = None  # of that replay, if the rival is not to run its whole walk
    mistake: Blunder | None = None  # for the replay of a loss
    key: str = ""  # what the marks on the maze mean, if that is not plain
    ring: Tile | None = None
    eaten: Collection[Tile] = ()  # the cheeses to leave out of the picture
    draw_on_maze: Callable[[Ui, Camera], None] | None = None
    draw_table: Callable[[Ui, FRect], None] | None = None
    table_height: float = 0  # the least that the table needs

    def add(self, sentence: str, colour: str = theme.MUTED) -> None:
        self.sentences.append((sentence, colour))


# Adds to a story what is special to one kind of level.
Tell = Callable[[Story, Film, Progress], None]


def tell_story(
    film: Film, score: RaceScore, friend: Friend | None, tell_of_kind: Tell, progress: Progress
) -> Story:
    """It may be slow on a large maze."""
    race = film.race
    story = Story(_headline(race), _racers_lines(race), par=race.course.shortest or 0)
    tell_of_kind(story, film, progress)
    if race.winner == "rival" and story.mistake:
        story.sentences.insert(0, (story.mistake.words, theme.CREAM))
    if score.keeps_records:
        _tell_of_records(story, race, score)
    elif score.lineup.guest and len(race.players) == 1:
        story.news.append(say("A race against another search sets no records."))
    if race.winner == "rival" and len(race.players) == 1 and (margin := race.result().margin):
        story.ribbon = say("Lost by {margin}", margin=seconds_text(margin))
    if friend and race.winner == "player":
        story.sentences.insert(0, (_against_friend(race.result(), friend), theme.GOOD))
    elif friend:
        story.news.insert(0, _against_friend(race.result(), friend))
    return story


def _headline(race: Race) -> str:
    if race.winner is None:
        return say("A draw")
    if race.winner == "rival":
        return say("{name} wins", name=rival_name(race))
    return say("{name} wins!", name=PLAYER_NAMES[race.winner]) if len(race.players) > 1 else say("You win!")


def _racers_lines(race: Race) -> list[Line]:
    """The rival's is its whole walk, also the part that it had not come to."""
    course, lines = race.course, []
    for racer in race.contenders:
        path, arrivals = np.array(racer.path), racer.arrivals
        style: Style = "solid"
        if racer in race.rivals:
            path, style = course.search.maze.tiles(racer.driver.walk.trail), "dashed"
        name, eaten = name_of(racer, race), [bite.tile for bite in racer.bites]
        lines.append(
            Line(name, Route(path), len(path) - 1, floor_colour(look_for(racer)), style, arrivals, eaten)
        )
    return lines


def best_line(name: str, path: Ints, arrivals: dict[Tile, int]) -> Line:
    return Line(name, Route(path), len(path) - 1, theme.BEST_RUN, "dotted", arrivals, list(arrivals))


def race_nudge(level: Level) -> str:
    if level.has_mud:
        return say("Count each step in mud as three, and compare the ways.")
    return say("Trace the way backwards, from the cheese to you. The pencil helps.")


def tell_of_race(story: Story, film: Film, progress: Progress) -> None:
    race = film.race
    if race.winner == "rival":
        story.mistake = costliest_step(film, race.course.to_cheese)
    if len(race.players) > 1:
        tell_of_two(story, race)
        return
    level, result = race.course.level, race.result()
    best = race.best_path()
    story.lines.append(best_line(say("Quickest") if level.has_mud else say("Shortest"), best, {}))
    if not result.won and took_the_slow_way(race.course, result):
        assert story.mistake
        story.mistake = story.mistake._replace(words=say("The short way was the slow way."))
    story.add(margin_text(result), theme.CREAM)
    story.ring = story.mistake.tile if story.mistake else result.first_wrong
    if result.first_wrong:
        row, col = np.add(result.first_wrong, level.origin)
        if story.ring == result.first_wrong:
            story.add(say("You first went wrong at the ring: row {row}, column {col}.", row=row, col=col))
        else:
            story.add(say("You first went wrong at row {row}, column {col}.", row=row, col=col))
    else:
        story.add(say("Not one wrong step."))
    yours, least = (int(level.mud[tuple(path[1:].T)].sum()) for path in (result.path, best))
    if result.finished and yours != least:  # or the legend's counts of tiles would not explain the times
        story.add(
            say("Steps in mud: {yours} for you, {least} on the quickest way.", yours=yours, least=least)
        )


def margin_text(result: Result) -> str:
    if result.margin is None:
        return say(
            "It took {time}. You were {distance} from the cheese.",
            time=seconds_text(result.rival_seconds),
            distance=tiles(result.tiles_short),
        )
    time, margin = seconds_text(result.seconds), seconds_text(result.margin)
    if not result.won:
        return say("You took {time}, and lost by {margin}.", time=time, margin=margin)
    if result.margin:
        return say("You took {time}, and won by {margin}.", time=time, margin=margin)
    return say("A dead heat at {time}, and a tie goes to you.", time=time)


def tell_of_two(story: Story, race: Race) -> None:
    for player in race.players:
        name = name_of(player, race)
        if player.arrivals:
            time = seconds_text(min(player.arrivals.values()) / TICKS_PER_SECOND)
            story.add(say("{name} took {time}.", name=name, time=time), theme.CREAM)
        else:
            distance = tiles(race.tiles_left(player))
            story.add(
                say("{name} was {distance} from the cheese.", name=name, distance=distance), theme.CREAM
            )
    if race.rival:
        time = seconds_text(race.schedule.ticks / TICKS_PER_SECOND)
        story.add(say("{name} needs {time} here.", name=rival_name(race), time=time))


def _tell_of_records(story: Story, race: Race, score: RaceScore) -> None:
    result = race.result()
    story.stars = result.stars
    if result.hinted:
        story.ribbon = say("With a hint")
        story.news.append(say("A hinted run earns one star at most, and sets no best time."))
    elif result.stars and DIFFICULTIES[result.stars - 1] != race.difficulty:
        beaten = DIFFICULTY_NAMES[DIFFICULTIES[result.stars - 1]]
        story.news.append(say("That would have won on {difficulty}.", difficulty=beaten))
    if score.new_record:
        story.ribbon = say("A new record!")
        story.news.insert(0, say("A new record: you have never come so far!"))
    elif score.new_best and result.won:
        story.ribbon = say("A new best time!") if race.course.stars_follow_time else say("A new best!")


def _against_friend(yours: Result, friend: Friend) -> str:
    if yours.finished and yours.seconds < friend.result.seconds:
        return say("You beat your friend's {time}!", time=friend.time)
    if yours.finished and yours.seconds == friend.result.seconds:
        return say("You matched your friend's {time}.", time=friend.time)
    return say("Your friend's {time} still stands.", time=friend.time)
