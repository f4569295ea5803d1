"""Tests from elsewhere, among them those that run every script, and the commands of the operator's page."""

from tests.faults.test_replica_watch import (
    test_a_primary_that_never_had_a_replica_is_sent_nothing_extra,
    test_a_process_that_starts_after_the_loss_refuses_changes_too,
    test_a_promoted_primary_takes_changes_at_once,
)
from tests.faults.test_urls import node, test_the_user_of_the_manual_can_do_everything
from tests.groups.crowds.test_managed_failover import test_while_the_name_leads_to_a_replica_nothing_is_served
from tests.groups.faults.test_backup import test_on_a_redis_server
from tests.groups.faults.test_every_script import test_each_runs_in_a_cluster
from tests.groups.faults.test_full_redis import (
    test_reads_deletes_and_erasures_work_in_a_full_redis,
    test_running_games_finish_while_new_ones_are_refused,
)
from tests.groups.faults.test_waiting import pair, receiver, test_a_webhook_waits, waiting
from tests.service.games.test_races import (
    test_any_instance_answers_any_move,
    test_fifty_racing_requests_change_the_game_once,
    test_racing_repeats_of_a_creation_make_one_game,
)
from tests.service.hosts.test_hosts import test_nothing_is_left_of_a_game

__all__ = [
    "node",
    "pair",
    "receiver",
    "test_a_primary_that_never_had_a_replica_is_sent_nothing_extra",
    "test_a_process_that_starts_after_the_loss_refuses_changes_too",
    "test_a_promoted_primary_takes_changes_at_once",
    "test_a_webhook_waits",
    "test_any_instance_answers_any_move",
    "test_each_runs_in_a_cluster",
    "test_fifty_racing_requests_change_the_game_once",
    "test_nothing_is_left_of_a_game",
    "test_on_a_redis_server",
    "test_racing_repeats_of_a_creation_make_one_game",
    "test_reads_deletes_and_erasures_work_in_a_full_redis",
    "test_running_games_finish_while_new_ones_are_refused",
    "test_the_user_of_the_manual_can_do_everything",
    "test_while_the_name_leads_to_a_replica_nothing_is_served",
    "waiting",
]


def test_it_is_redis_7_0(redis_server):
    with redis_server.client() as client:
        assert client.info("server")["redis_version"].startswith("7.0.")
