from threading import Event

import pytest
from django.urls import get_resolver

from tutor.jobs.cancellation import Cancelled, cancellation, until_cancelled
from tutor.jobs.queues import Queue, queue_of


@pytest.mark.parametrize(
    ("method", "path", "queue"),
    [
        ("GET", "/classes/1/attempts.xlsx", Queue.INSTRUCTORS),
        ("GET", "/classes/1/gradebook.csv", Queue.INSTRUCTORS),
        ("GET", "/console/1/report.xlsx", Queue.INSTRUCTORS),
        ("GET", "/classes/1/slips/", Queue.INSTRUCTORS),
        ("POST", "/classes/1/attempts/1/settle/", Queue.INSTRUCTORS),
        ("POST", "/backup/", Queue.INSTRUCTORS),
        ("GET", "/backup/", None),
        ("GET", "/account/data.json", Queue.TRAINEES),
        ("GET", "/classes/1/assignments/", Queue.PLANS),
        ("POST", "/classes/1/plan/template/", Queue.PLANS),
        ("POST", "/classes/1/plan/days/", Queue.PLANS),
        ("POST", "/box/1/act/", Queue.ACTS),
        ("POST", "/practice/1/1/", None),
    ],
)
def test_each_kind_of_long_work_has_its_queue(method, path, queue):
    assert queue_of(get_resolver().resolve(path).func, method) is queue


@pytest.fixture
def cancelled():
    token = cancellation.set(Event())
    yield cancellation.get()
    cancellation.reset(token)


def test_a_loop_stops_once_nobody_wants_it(cancelled):
    items = until_cancelled("abc")
    assert next(items) == "a"
    cancelled.set()

    with pytest.raises(Cancelled):
        next(items)
