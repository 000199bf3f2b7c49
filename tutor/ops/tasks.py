"""The work that no request asks for, which huey runs in the worker.

huey forgets a task as soon as it begins it. So no task has arguments: each finds what is left to do in the database
or the data folder, and its next run finishes whatever a crash has cut short.
"""

import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from django.conf import settings
from django.db import close_old_connections, connection
from huey import PostgresHuey, SqliteHuey, crontab
from huey.serializer import JSONSerializer

from tutor.classroom.upkeep import end_abandoned_classes
from tutor.courses.overdue import close_overdue
from tutor.jobs.cancellation import Cancelled, cancellation
from tutor.ops.automatic_backups import keep_daily_backups
from tutor.ops.database import TASK_TABLES_LOCK, one_at_a_time
from tutor.ops.logs import WithoutRepeats
from tutor.privacy.retention import erase_expired_names
from tutor.privacy.wipe import wipe_erased
from tutor.sittings.upkeep import catch_up_everyone

# The minutes between runs. They also run when the worker starts, in this order.
TIMETABLE: dict[Callable[[], None], int] = {
    catch_up_everyone: 1,
    close_overdue: 1,
    end_abandoned_classes: 1,
    erase_expired_names: 1,
    wipe_erased: 1,
    keep_daily_backups: 15,
}

_LONGEST_POLL_SECONDS, _SCHEDULER_SECONDS = 2, 10
_STOPPING_SECONDS = 3

# It reads the queue every two seconds, also while the database is away.
logging.getLogger("huey.consumer.Worker").addFilter(WithoutRepeats())
logging.getLogger("huey.consumer.Scheduler").addFilter(WithoutRepeats())


class Tasks:
    """They run one at a time, on a thread of their own."""

    def __init__(self) -> None:
        huey = _huey_on_our_database()
        self._consumer = huey.create_consumer(
            max_delay=_LONGEST_POLL_SECONDS, scheduler_interval=_SCHEDULER_SECONDS, shutdown_timeout=_STOPPING_SECONDS
        )
        self._tasks = {
            function: huey.periodic_task(crontab(minute=f"*/{minutes}"))(self._as_task(function))
            for function, minutes in TIMETABLE.items()
        }

    def start(self) -> None:
        for function in TIMETABLE:
            self.enqueue(function)
        self._consumer.start()

    def enqueue(self, function: Callable[[], None]) -> None:
        self._tasks[function]()

    def stop(self) -> None:
        self._consumer.stop(graceful=True)

    def _as_task(self, function: Callable[[], None]) -> Callable[[], None]:
        @wraps(function)
        def task() -> None:
            cancellation.set(self._consumer.stop_flag)
            close_old_connections()
            with suppress(Cancelled):
                function()

        return task


def _huey_on_our_database() -> Any:
    """Its tables are no model's, so backups leave them out."""
    options = {
        # Each server has a queue of its own, since its backups are in a folder of its own.
        "name": f"{socket.gethostname()}:{settings.DATA_FOLDER}",
        # A stored error could quote a name that is later erased.
        "results": False,
        "serializer": JSONSerializer(),
    }
    database = connection.settings_dict
    with one_at_a_time(TASK_TABLES_LOCK):
        if connection.vendor == "sqlite":
            return SqliteHuey(filename=database["NAME"], timeout=database["OPTIONS"]["timeout"], **options)
        return PostgresHuey(blocking=False, **connection.get_connection_params(), **options)
