"""A crowd of new guests from one address, who seek and never move. The rate limits are on."""

from contextlib import ExitStack

import pytest

from harness.processes import eventually
from tests.support.playing import client_for
from tests.support.seeking import MatchedGame, Seeker, new_pool, quick_instances


@pytest.fixture(scope="module")
def at():
    """A client that comes from this address."""
    with (
        quick_instances(1, rate_limits="on", trusted_proxies="127.0.0.1") as (_, service),
        ExitStack() as stack,
    ):
        yield lambda address: stack.enter_context(client_for(service, headers={"x-forwarded-for": address}))


def meet(one, other):
    terms = new_pool()
    own, theirs = one.seek(terms), other.seek(terms)
    return one.cancel(own)["status"] == other.cancel(theirs)["status"] == "matched"


def test_after_twenty_no_shows_its_new_profiles_meet_only_each_other(at):
    crowd, elsewhere = at("203.0.113.1"), at("203.0.113.2")
    regular, early, terms = Seeker(crowd), Seeker(crowd), new_pool()
    regular.against(Seeker(crowd)).move("resign", seat=0)
    waiting = early.seek(terms)

    def stay_away():
        MatchedGame([ghost := Seeker(crowd), Seeker(crowd)], new_pool()).drop_out(ghost)

    for _ in range(19):
        stay_away()
    assert meet(Seeker(crowd), Seeker(elsewhere))
    stay_away()
    eventually(lambda: not meet(Seeker(crowd), Seeker(elsewhere)))
    assert Seeker(elsewhere).seek(terms)["status"] == early.read(waiting)["status"] == "waiting"
    assert meet(Seeker(crowd), Seeker(crowd))
    assert meet(regular, Seeker(elsewhere))
    assert not meet(regular, Seeker(crowd))
