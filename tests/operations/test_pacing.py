import threading
from itertools import count
from unittest import mock

import pytest
from django.db import OperationalError, transaction
from django.urls import get_resolver

from tests.operations.tools import wait_until
from tutor.ops import chores
from tutor.ops.chores import Chores
from tutor.pacing import yielding
from tutor.pacing.lanes import Lane, lane_of
from tutor.pacing.yielding import Abandoned, Traffic, giving_way, unwanted


@pytest.fixture
def stop():
    token = unwanted.set(threading.Event())
    yield unwanted.get()
    unwanted.reset(token)


@pytest.fixture
def rests(monkeypatch):
    """Every item takes 10 ms by this clock, on a server that is never quiet."""
    monkeypatch.setattr(yielding, "time", mock.Mock(perf_counter=count(step=0.01).__next__))
    monkeypatch.setattr(yielding, "traffic", busy := mock.Mock())
    return busy.quiet.wait


def test_long_work_rests_for_a_busy_server_but_gets_its_share(stop, rests):
    assert list(giving_way("abc")) == ["a", "b", "c"]
    assert rests.call_args_list == [mock.call(pytest.approx(0.09))] * 3


def test_it_never_rests_in_a_transaction(stop, rests, transactional_db):
    with transaction.atomic():
        list(giving_way("abc"))

    rests.assert_not_called()


def test_an_ordinary_request_never_waits_for_itself(rests):
    assert list(giving_way("abc")) == ["a", "b", "c"]
    rests.assert_not_called()


def test_it_stops_once_nobody_wants_it(stop):
    items = giving_way("abc")
    next(items)
    stop.set()

    with pytest.raises(Abandoned):
        next(items)


def test_the_server_is_quiet_only_when_the_last_request_has_ended():
    traffic = Traffic()
    with pytest.raises(ZeroDivisionError), traffic.serving():
        with traffic.serving():
            pass
        assert not traffic.quiet.is_set()
        raise ZeroDivisionError

    assert traffic.quiet.is_set()


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("GET", "/classes/1/attempts.xlsx", Lane.INSTRUCTORS),
        ("GET", "/classes/1/gradebook.csv", Lane.INSTRUCTORS),
        ("GET", "/console/1/report.xlsx", Lane.INSTRUCTORS),
        ("GET", "/classes/1/slips/", Lane.INSTRUCTORS),
        ("POST", "/classes/1/attempts/1/settle/", Lane.INSTRUCTORS),
        ("POST", "/backup/", Lane.INSTRUCTORS),
        ("GET", "/backup/", None),
        ("GET", "/account/data.json", Lane.TRAINEES),
        ("GET", "/classes/1/assignments/", Lane.PLANS),
        ("POST", "/classes/1/plan/template/", Lane.PLANS),
        ("POST", "/classes/1/plan/days/", Lane.PLANS),
        ("POST", "/box/1/act/", Lane.ACTS),
        ("POST", "/practice/1/1/", None),
    ],
)
def test_each_kind_of_long_work_has_its_lane(method, path, lane):
    assert lane_of(get_resolver().resolve(path).func, method) is lane


@pytest.fixture
def start_chores():
    started = []

    def start(*work):
        started.append(Chores(work))
        started[-1].start()

    yield start
    for one in started:
        one.stop()


def test_every_chore_has_a_turn_before_the_start_and_a_busy_one_goes_on_at_once(start_chores, monkeypatch):
    monkeypatch.setattr(chores, "_IDLE_SECONDS", 3600)
    busy, idle = mock.Mock(side_effect=[True] * 20 + [False]), mock.Mock(return_value=False)

    start_chores(busy, idle)

    assert idle.called
    wait_until(lambda: busy.call_count == 21)
    assert idle.call_count == 1


def test_chores_outlast_an_outage_and_an_endless_one_starves_no_other(start_chores, monkeypatch, caplog):
    monkeypatch.setattr(chores, "_IDLE_SECONDS", 0.01)
    failing = mock.Mock(side_effect=OperationalError("the database is away"))

    start_chores(lambda: True, failing)

    wait_until(lambda: failing.call_count > 3)
    assert caplog.text.count("the database is away") == 1
