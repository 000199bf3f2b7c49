"""Work that no request asks for, done in the background by each server process."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import repeat

from django.db import Error, connection

from tutor.classroom import upkeep as classroom_upkeep
from tutor.ops.automatic_backups import DailyBackup
from tutor.pacing.yielding import Abandoned, giving_way, unwanted
from tutor.privacy import retention
from tutor.privacy.wipe import wipe_erased
from tutor.sittings import upkeep as sittings_upkeep

# A chore does one short piece of work, and says whether more may be waiting.
Chore = Callable[[], bool]


def _keep_the_records() -> bool:
    """No part is urgent, so they share a thread and its connection."""
    if sittings_upkeep.do_chore() or retention.do_chore():
        return True
    wipe_erased()
    return False


# The live clocks come last, so that an outage is counted up to the moment when phones can answer again.
CHORES: list[Chore] = [_keep_the_records, DailyBackup(), classroom_upkeep.do_chore]

_IDLE_SECONDS = 1.0
_STOPPING_SECONDS = 3

logger = logging.getLogger(__name__)


class Chores:
    """Each has a thread, or a long one would delay the live clocks' watch, which would take that for an outage."""

    def __init__(self, chores: Sequence[Chore]) -> None:
        self._stopping = threading.Event()
        self._workers = [_Worker(chore, self._stopping) for chore in chores]

    def start(self) -> None:
        """Returns once each has had a turn, in order, so that the first request finds an outage accounted for."""
        for worker in self._workers:
            worker.start()
            worker.has_had_a_turn.wait()

    def stop(self) -> None:
        self._stopping.set()
        for worker in self._workers:
            worker.join(_STOPPING_SECONDS)


class _Worker(threading.Thread):
    def __init__(self, chore: Chore, stopping: threading.Event) -> None:
        super().__init__(name="chore", daemon=True)
        self._chore, self._stopping, self._is_failing = chore, stopping, False
        self.has_had_a_turn = threading.Event()

    def run(self) -> None:
        unwanted.set(self._stopping)
        with suppress(Abandoned):
            while True:
                for _turn in giving_way(repeat(None)):
                    if not self._take_a_turn():
                        break
                self._stopping.wait(_IDLE_SECONDS)
        connection.close()

    def _take_a_turn(self) -> bool:
        try:
            more = self._chore()
        except Exception as error:
            # Logged once, and not every second for as long as the trouble lasts.
            if not self._is_failing:
                logger.warning("A chore failed and will be retried: %s", error, exc_info=not isinstance(error, Error))
            self._is_failing = True
            connection.close()
            return False
        finally:
            self.has_had_a_turn.set()
        self._is_failing = False
        return more
