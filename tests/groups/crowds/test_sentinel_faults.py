"""A crowd plays through Sentinel's failovers. Under the default settings no move may be lost."""

import pytest

from tests.faults.support.setups import Watched, frozen
from tests.faults.support.trial import Trial, kill_an_instance


def faults_of(redis):
    def kill_the_primary(trial):
        redis.settle()
        primary = redis.primary
        primary.kill()
        trial.crowd.await_setbacks("unavailable")
        redis.await_failover()
        primary.start()

    def freeze_the_primary(trial):
        redis.settle()
        with frozen(redis.primary):
            trial.crowd.await_setbacks("unavailable")
            redis.await_failover()

    def replace_a_living_primary(trial):
        redis.settle()
        redis.force_failover()

    return [replace_a_living_primary, kill_the_primary, freeze_the_primary]


@pytest.mark.timeout(1800)
def test_nothing_is_lost_doubled_or_stuck(long):
    with Watched() as redis, Trial(redis.url) as trial:
        trial.suffer([*faults_of(redis), kill_an_instance], long)
        trial.assert_nothing_is_wrong([redis.primary], fails_over=True)
