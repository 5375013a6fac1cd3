"""The twelve tell one story, and their bests are the true ones."""

import json
import random
from functools import cache
from itertools import pairwise, permutations

from hypothesis import given
from hypothesis import strategies as st

from mousegame.folders import ASSETS
from mousegame.maze.cards import ALL_CARDS, THREAD, read_cards, spell_cards
from mousegame.maze.rivals import CAST
from mousegame.search.card_mouse import run_cards
from mousegame.search.dfs import depth_first
from mousegame.workshop.best import find_bests
from mousegame.workshop.challenge import WorkshopChallenge
from mousegame.workshop.challenge_file import bundled_challenges
from tests.search.helpers import drawn, levels, seeded

CHALLENGES = bundled_challenges()
STORY = [
    "down, right",
    "up, right",
    "ahead, turn-left",
    "turn-left, ahead, turn-right, turn-back",
    "nearer",
    "new nearer, new any",
    spell_cards(CAST["dfs"].cards),
    "new left, new up, new right, new down, thread",
    *(spell_cards(CAST[name].cards) for name in ("charger", "lefty", "nose")),
    "new nearer, new ahead, new any, thread",
]
KEYS = "b192 13c2 0f7c 6dfd cb6f 4f55 2d98 e36e 0e96 f644 095e 34b7"
bests_of = cache(find_bests)


def test_each_best_is_the_idea_that_its_challenge_teaches():
    assert [spell_cards(bests_of(challenge).cards) for challenge in CHALLENGES] == STORY
    assert all(bests_of(challenge).proved for challenge in CHALLENGES)


def test_the_last_best_list_is_never_the_best():
    for before, challenge in pairwise(CHALLENGES):
        assert challenge.score(bests_of(before).cards) != bests_of(challenge).moves, challenge.name


def test_chance_seldom_finds_the_best():
    def is_easy(challenge):
        scores = [challenge.score(cards) for cards in permutations(challenge.tray, challenge.slots)]
        return scores.count(bests_of(challenge).moves) * 10 > len(scores)

    assert [challenge.name for challenge in CHALLENGES if is_easy(challenge)] == ["Downstairs", "The island"]


def test_the_last_mouse_comes_along_to_fail_until_it_is_sure():
    openings = [challenge.opening_list(bests_of(before).cards) for before, challenge in pairwise(CHALLENGES)]
    endings = [
        run_cards(challenge.mazes[0], cards)[1]
        for challenge, cards in zip(CHALLENGES[1:], openings, strict=True)
        if cards
    ]
    assert endings == ["stuck", "stuck", "stuck", "circles", "stuck", "stuck"]
    assert [spell_cards(cards) for cards in openings[3:]] == [STORY[3], "nearer", "new any", *[""] * 5]


def test_every_win_from_the_dead_end_on_needs_the_thread():
    for challenge in CHALLENGES[6:]:
        tray = tuple(card for card in challenge.tray if card != THREAD)
        assert find_bests(WorkshopChallenge("", "", tray, challenge.slots, challenge.mazes)).moves is None


def test_stars_can_be_earned_with_different_lists():
    challenge = CHALLENGES[8]

    def stars(text):
        return bests_of(challenge).stars(read_cards(text), challenge.score(read_cards(text)))

    assert stars("new any, thread") == {"cheese", "cards"}
    assert stars("new ahead, new any, thread") == {"cheese", "moves"}
    assert stars("new any, new ahead, thread") == {"cheese"}


def test_every_name_and_hint_has_its_chinese():
    chinese = json.loads((ASSETS / "translations/zh/levels-workshop.json").read_text(encoding="utf-8"))
    assert set(chinese) == {words for challenge in CHALLENGES for words in (challenge.name, challenge.hint)}


def test_the_keys_under_which_stars_are_saved_never_change():
    assert " ".join(challenge.key[:4] for challenge in CHALLENGES) == KEYS


@seeded(60)
@given(st.lists(levels(side=5), min_size=1, max_size=3), st.integers(0, 2**32))
def test_the_proof_agrees_with_trying_every_list(mazes, seed):
    chance = random.Random(seed)
    helpful = read_cards("new any, thread")[: chance.randrange(3)]
    tray = tuple(dict.fromkeys([*chance.sample(ALL_CARDS, 3), *helpful]))
    mazes = tuple(maze for maze in mazes if depth_first(maze).found) or (drawn("M.C"),)
    challenge = WorkshopChallenge("", "", tray, chance.randint(1, 4), mazes)
    lists = (cards for length in range(challenge.slots) for cards in permutations(tray, length + 1))
    wins = [(moves, len(cards)) for cards in lists if (moves := challenge.score(cards)) is not None]
    bests = find_bests(challenge)
    assert bests.proved
    assert (bests.moves, len(bests.cards)) == min(wins, default=(None, 0))
    assert bests.fewest_cards == min((length for _, length in wins), default=None)
    assert not wins or challenge.score(bests.cards) == bests.moves


def test_a_proof_that_runs_out_of_time_says_so():
    challenge = WorkshopChallenge("", "", ALL_CARDS, 8, CHALLENGES[-1].mazes)
    assert not find_bests(challenge, seconds=0).proved
