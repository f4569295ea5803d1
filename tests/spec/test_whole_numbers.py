"""To JSON Schema, and so to the spec, 2.0 is an integer."""

import pytest

from tests.support.playing import Match, bearer, problem_of


def reroll(http, body):
    match = Match(http, first_seat=0)
    match.move("roll")
    return http.post(f"{match.path}/reroll", content=body, headers=bearer(match.tokens[0]))


def test_a_whole_number_may_be_written_as_a_float(http):
    reply = reroll(http, '{"positions": [-0.0, 3.0, 0.4e1], "expected_version": 2.0}')
    assert reply.json()["events"][0]["positions"] == [0, 3, 4]


@pytest.mark.parametrize("number", ["1.5", "6.0", "1e300", "1e999", pytest.param("9" * 5000, id="endless")])
def test_no_other_number_passes_for_one(http, number):
    problem = problem_of(reroll(http, f'{{"positions": [1.0, {number}]}}'), 422, "invalid_request")
    assert problem["errors"][0]["pointer"].startswith("/positions/")
