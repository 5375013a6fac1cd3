"""What Watch says is held to a second mouse, which plays the cards one move at a time."""

import re
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from mousegame import Level
from mousegame.kinds import course_of
from mousegame.lessons.demonstration import narrate
from mousegame.lessons.habits import cards_in_use
from mousegame.lessons.narration import tell_score
from mousegame.lessons.quiz import Quiz
from mousegame.lessons.tracing import TraceFile
from mousegame.maze import ORDERS, Direction, Thing, named
from mousegame.maze.cards import ALL_CARDS, CRUMB, THREAD, Card, card_words, spell_cards
from mousegame.maze.rivals import CAST
from mousegame.progress import no_progress
from mousegame.search.card_mouse import CardMouse
from mousegame.search.markings import GoalRun, WholeRun

WAYS = {way.word: way for way in Direction}


def random_level(dice):
    walls = np.array([[dice.random() < 0.25 for _ in range(6)] for _ in range(5)])
    mouse, *others = dice.sample([(row, col) for row in range(5) for col in range(6)], 3)
    for tile in (mouse, *others):
        walls[tile] = False
    return Level(walls, mouse, others[: dice.randint(1, 2)], order=dice.choice(ORDERS))


def random_solver(dice):
    sure = [
        *dice.sample([card for card in ALL_CARDS if card.new], dice.randint(0, 5)),
        Card("any", True),
        THREAD,
    ]
    lists = sure, dice.choices(ALL_CARDS, k=dice.randint(1, 6)), [*dice.sample(ALL_CARDS, 3), THREAD]
    return dice.choice([dice.choice(list(CAST)), *(f"cards:{spell_cards(cards)}" for cards in lists)])


def told(level, *sources, things=None):
    return narrate(course_of(level), list(sources), level.order, things or {}, None, no_progress)


def random_narrator(seed):
    dice = Random(seed)
    level = random_level(dice)
    things = {
        (dice.randrange(5), dice.randrange(6)): dice.choice(list(Thing)) for _ in range(dice.randint(0, 5))
    }
    return told(level, random_solver(dice), things=things)[0]


def check_claims(sentence, mouse):
    """Each sentence must be one that is known here, and true of this mouse now."""
    level, here = mouse.level, mouse.here

    def at(word):
        return WAYS[word.lower()].beside(here)

    def far(tile):
        return min(abs(tile[0] - row) + abs(tile[1] - col) for row, col in level.cheeses)

    def turned(faces, way, quarters):
        return WAYS[faces] == mouse.facing and WAYS[way] == (mouse.facing + quarters) % 4

    def is_fresh(tile):
        return level.is_open(tile) and tile not in mouse.marked

    back = named(level, mouse.thread[-2].tile) if len(mouse.thread) > 1 else None
    claims = {
        r"(\w+) is outside the maze": lambda way: not level.contains(at(way)),
        r"(\w+) is a wall": lambda way: level.contains(at(way)) and not level.is_open(at(way)),
        r"(\w+) is already marked": lambda way: at(way) in mouse.marked,
        r"(\w+) is open": lambda way: is_fresh(at(way)),
        r"It faces (\w+), and tries straight on": lambda way: turned(way, way, 0),
        r"Facing (\w+), its left turn leads (\w+)": lambda faces, way: turned(faces, way, 1),
        r"Facing (\w+), its right turn leads (\w+)": lambda faces, way: turned(faces, way, 3),
        r"Facing (\w+), it tries turning round": lambda faces: turned(faces, faces, 0),
        r"A step (\w+) is nearer the cheese": lambda way: far(at(way)) < far(here),
        r"It smells a crumb one step (\w+)": lambda way: at(way) in level.lures - mouse.marked,
        r"It has eaten the crumb one step (\w+)": lambda way: at(way) in level.lures & mouse.marked,
        r"Its card says (\w+)|Next in the order is \w+|Try \w+": lambda way: (
            True
        ),  # the beat's card is checked
        "It stands as it first did here": lambda: mouse.facing == mouse.thread[-1].facing,
        "It is at the start, so it has no thread to follow": lambda: back is None,
        "No direction is left": lambda: not any(is_fresh(way.beside(here)) for way in Direction),
        r"Pop (.*) and go back to (.*)": lambda top, below: (top, below) == (named(level, here), back),
        r"It follows its thread back to (.*)": lambda below: below == back,
        r"Step (\w+) to (.*)": lambda way, tile: tile == named(level, at(way)),
        r"Push (.*) and step there": lambda tile: (
            tile in [named(level, near) for near in level.neighbours(here)]
        ),
    }
    for part in sentence.removesuffix(".").split(". "):
        [(match, holds)] = [(m, holds) for words, holds in claims.items() if (m := re.fullmatch(words, part))]
        assert holds(*match.groups()), part


@pytest.mark.parametrize("seeds", range(0, 400, 100))
def test_every_beat_is_true_of_any_list_of_cards_among_any_things(seeds):
    for narrator in map(random_narrator, range(seeds, seeds + 100)):
        level, cards, code = narrator.search.level, narrator.cards, narrator.pseudocode
        mouse = CardMouse(level)
        for moment in range(narrator.last_moment):
            *refusals, move = beats = narrator.beats(moment)
            for beat in beats:
                check_claims(beat.sentence, mouse)
                assert beat.card in (CRUMB, THREAD) or beat.direction in mouse.offered_by(beat.card)
            assert all(beat.refused or beat.card == THREAD for beat in refusals) and not move.refused
            is_lured = any(tile in level.lures - mouse.marked for tile in level.neighbours(mouse.here))
            first = CRUMB if is_lured else next(card for card in cards if mouse.way_by(card) is not None)
            assert move.card == first
            line = code.lines[move.line][1]
            if narrator.search.rival:
                assert line.endswith("pop") if first == THREAD else line.startswith("open: push")
                assert first in (CRUMB, THREAD, *cards_in_use(narrator.search.rival))
            else:
                assert line == card_words(first)
            mouse.move(cards)
            assert named(level, mouse.here) in move.sentence
        assert narrator.beats(narrator.last_moment)[0].sentence.startswith("Cheese") == mouse.at_cheese


def test_predict_marks_the_rivals_own_move_right_and_gives_true_reasons():
    for narrator in filter(lambda one: one.rival_teller, map(random_narrator, range(100))):
        quiz, mouse = Quiz(narrator.search, narrator.rival_teller), CardMouse(narrator.search.level)
        while not quiz.over:
            while mouse.moves < quiz.moment:
                mouse.move(narrator.cards)
            ahead, guess = mouse.copy(), Direction(quiz.asked % 4)
            ahead.move(narrator.cards)
            answer = quiz.answer(guess)
            assert answer.right == (guess.beside(mouse.here) == ahead.here)
            for reason in re.findall(r"(?:Facing|It faces|It smells|A step) [^.]*\.", answer.explanation):
                check_claims(reason, mouse)


def printed(level):
    """The trace of a right program, and its stack after each line."""
    mouse, stacks = CardMouse(level), [[level.mouse]]
    lines = [f"push {level.label(level.mouse)}"]
    for tile in mouse.walk(CAST["dfs"].cards):
        lines.append(f"push {level.label(tile)}" if len(mouse.thread) > len(stacks[-1]) else "pop")
        stacks.append([knot.tile for knot in reversed(mouse.thread)])
    return (lines, stacks) if mouse.at_cheese else ([*lines, "pop"], [*stacks, []])


@pytest.mark.parametrize("seed", range(3))
def test_a_trace_is_played_line_by_line_up_to_the_first_wrong_one(seed):
    dice = Random(seed)
    for _ in range(100):
        level = replace(random_level(dice), rivals=(dice.choice(list(CAST.values())),))
        lines, stacks = printed(level)
        place = dice.randint(0, len(lines))
        other = dice.choice(["pop", "", f"push {dice.randint(0, 7)} {dice.randint(0, 7)}"])
        text = "\n".join([*lines[:place], other])
        given, wanted = told(level, TraceFile(text))
        verdict = given.play.verdict
        assert given.last_moment == wanted.last_moment == len(verdict.lines) - verdict.ok
        for moment in range(given.last_moment):
            stack = stacks[moment]
            assert given.stack_at(moment, 99) == wanted.stack_at(moment, 99) == (stack, len(stack))
            word = "pops" if lines[moment] == "pop" else "pushes"
            tile = named(level, stacks[moment - 1][0] if word == "pops" else stack[0])
            assert given.beats(moment)[0].sentence == f"Line {moment + 1} {word} {tile}, as it should."
        assert given.beats(given.last_moment)[0].sentence == verdict.sentences[0]
        assert wanted.stack_at(wanted.last_moment, 99)[0] == stacks[min(wanted.last_moment, len(stacks) - 1)]
        assert (given.went_wrong, wanted.went_wrong) == (not verdict.ok, False)
        assert given.outcome and wanted.outcome


@pytest.mark.parametrize(("score", "is_explained"), [(25.7, True), (2000, False)])
def test_the_score_of_an_unfinished_mouse_is_not_explained_as_points(score, is_explained):
    run = GoalRun(*[1] * len(GoalRun._fields))
    sentence = tell_score(WholeRun([run], run, {}, [score], (), (), "It was stopped."))
    assert sentence.startswith("It was stopped.") and ("points" in sentence) == is_explained
