import pytest

from mousegame.library.meetings import BOLT, CRUMB, CURLY, MEETINGS, PAIR, SNOOT, TOCK, meeting_places
from mousegame.maze import directions

each_meeting = pytest.mark.parametrize("meeting", MEETINGS, ids=lambda meeting: meeting.key)


@pytest.mark.parametrize(
    ("meeting", "answers"),
    [(TOCK, "DRU"), (BOLT, "RUR"), (CURLY, "URL"), (SNOOT, "LUL"), (CRUMB, "U"), (PAIR, "DR")],
)
def test_the_forks_are_those_that_the_words_speak_of(meeting, answers):
    assert "".join(fork.ways[0].letter for fork in meeting.forks) == answers
    assert len(meeting.cheers) == len(answers)


@each_meeting
def test_each_answer_is_the_move_that_the_rival_makes(meeting):
    searches = {search.rival: search for search in meeting.searches}
    assert all(searches[fork.rival].move(fork.moment).direction == fork.ways[0] for fork in meeting.forks)


@pytest.mark.parametrize("meeting", [BOLT, CURLY, SNOOT])
def test_tocks_order_gets_at_least_two_of_a_new_rivals_forks_wrong(meeting):
    order = directions(meeting.level.order)
    assert sum(min(fork.ways, key=order.index) != fork.ways[0] for fork in meeting.forks) >= 2


def test_the_journey_comes_to_them_one_at_a_time_and_in_order():
    stops = [meeting_places()[meeting] for meeting in MEETINGS]
    assert stops == sorted(set(stops))
