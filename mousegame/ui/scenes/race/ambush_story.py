"""What the card and the result say of an ambush."""

from mousegame.maze import Level, Thing, Tile
from mousegame.maze.rivals import names_of
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.race.ambush import AmbushRule
from mousegame.race.lineup import Lineup
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.race import Race
from mousegame.race.race_course import RaceCourse
from mousegame.saves.saves import Saves
from mousegame.search.dijkstra import costs_to
from mousegame.ui.board import Route
from mousegame.ui.kit import theme
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.race.ambush import PLURALS, SHUT_AWAY, ambush_rule
from mousegame.ui.scenes.race.film import Blunder, Film
from mousegame.ui.scenes.race.mistakes import costliest_step, could_have_won, overtaking, the_finish
from mousegame.ui.scenes.race.players import name_of, rival_name
from mousegame.ui.scenes.race.records import Facts, record_facts
from mousegame.ui.scenes.race.story import Line, Story, margin_text


def _moves(count: int) -> str:
    return say("{count:,} moves", count=count)


def ambush_facts(course: RaceCourse, saves: Saves, lineup: Lineup) -> Facts:
    level = course.level
    return [
        (PLURALS[level.carried], str(level.carry)),
        (
            say("With no crumbs") if level.carried is Thing.CRUMB else say("With no crates"),
            _moves(course.search.moves),
        ),
        *record_facts(saves, course, saves.settings.no_clock),
    ]


def ambush_nudge(level: Level) -> str:
    name = names_of(level.rivals)
    if len(level.rivals) > 1:
        return say("Trace each rival by its own cards. Where do both pass later than you can?")
    if level.carried is Thing.CRUMB:
        return say("Trace {name} by its cards. Which long way does it pass without a look?", name=name)
    return say(
        "Trace {name} by its cards. Where does it lose time, and what must it pass after that?", name=name
    )


def tell_of_ambush(story: Story, film: Film, progress: Progress) -> None:
    race = film.race
    rule, plain = ambush_rule(race), race.course.search
    story.things = rule.things
    if race.winner == "rival":
        story.mistake = _mistake(film, rule)
    if rule.walk.moves > plain.moves:
        story.par = plain.moves
    if race.rivals and rule.delays:
        story.lines[len(race.players) :] = [
            line._replace(in_moves=True) for line in story.lines[len(race.players) :]
        ]
        way = Route(plain.maze.tiles(plain.trail))
        story.lines.append(Line(say("Left alone"), way, plain.moves, theme.BEST_RUN, "dotted", {}, [], True))
    if race.rivals:
        story.add(_effect(race, rule), theme.CREAM)
    if len(race.players) == 1 and race.player.arrivals:
        story.add(margin_text(race.result()))
    for player in race.players if len(race.players) > 1 else ():
        if player.arrivals:
            time = seconds_text(min(player.arrivals.values()) / TICKS_PER_SECOND)
            story.add(say("{name} took {time}.", name=name_of(player, race), time=time), theme.CREAM)


def _mistake(film: Film, rule: AmbushRule) -> Blunder:
    race, player, level = film.race, film.race.player, rule.level
    if len(race.players) > 1:
        return the_finish(film)
    drops: list[tuple[Tile, int]] = [
        (tile, tick) for tile, tick in player.drops.items() if tick <= film.ticks
    ]
    tile, tick = drops[-1] if drops else (level.mouse, 0)
    if drops and rule.shut_away:
        return Blunder(tick, tile, SHUT_AWAY)
    step, to_cheese = int(film.moments(player)[tick]), costs_to(level, level.cheeses)
    if could_have_won(film, to_cheese, step):
        return costliest_step(film, to_cheese, step)
    if len(drops) == level.carry:
        return Blunder(tick, tile, _effect(race, rule))
    left = level.carried.counted(level.carry - len(drops))  # so the drops that were made may be right
    words = say(
        "{name} got ahead at the ring, and you still had {left} to drop.", name=rival_name(race), left=left
    )
    return overtaking(film, words)


def _effect(race: Race, rule: AmbushRule) -> str:
    """What the drops did to the walk of the rival, or of the quicker of a pair."""
    plain, changed, level = race.course.search.moves, rule.walk.moves, race.course.level
    name: str = names_of(level.rivals)
    thing = level.carried.word
    things = thing if len(rule.delays) == 1 else level.carried.plural
    if not rule.delays:
        lost = say("You dropped no {thing}, and running alone is too slow.", thing=thing)
        return lost if race.winner == "rival" else say("It took no {thing} at all.", thing=thing)
    if changed <= plain:  # then only one of a pair may have got away
        name = rival_name(race)
    if changed == plain:
        return say("Your {things} did not slow {name} down.", things=things, name=name)
    if changed < plain:
        return say(
            "Your {things} saved {name} {moves}.", things=things, name=name, moves=_moves(plain - changed)
        )
    cost = _moves(changed - plain)
    if race.winner == "rival":
        return say(
            "Your {things} cost {name} {moves}, but it was not enough.", things=things, name=name, moves=cost
        )
    return say(
        "Your {things} cost {name} {moves}: {changed:,} in place of {plain:,}.",
        things=things, name=name, moves=cost, changed=changed, plain=plain,
    )  # fmt: skip
