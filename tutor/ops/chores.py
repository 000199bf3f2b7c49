"""Work that no request asks for, done by one background thread in each server process."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import repeat

from django.db import Error, connection

from tutor.classroom import upkeep as classroom_upkeep
from tutor.pacing.yielding import Abandoned, giving_way, unwanted
from tutor.sittings import upkeep as sittings_upkeep

# A chore does one short piece of work, and says whether more may be waiting.
Chore = Callable[[], bool]

CHORES: list[Chore] = [classroom_upkeep.do_chore, sittings_upkeep.do_chore]

_IDLE_SECONDS = 1.0
_STOPPING_SECONDS = 3

logger = logging.getLogger(__name__)


class Chores:
    def __init__(self, chores: Sequence[Chore]) -> None:
        self._due_at = dict.fromkeys(chores, 0.0)
        self._failing: set[Chore] = set()
        self._begun, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._work, name="chores", daemon=True)

    def start(self) -> None:
        """Returns once each chore has had a turn, so that the first request finds an outage accounted for."""
        self._thread.start()
        self._begun.wait()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(_STOPPING_SECONDS)

    def _work(self) -> None:
        unwanted.set(self._stopping)
        with suppress(Abandoned):
            while True:
                for _round in giving_way(repeat(None)):
                    more = self._do_those_due()
                    self._begun.set()
                    if not more:
                        break
                self._stopping.wait(_IDLE_SECONDS)
        self._begun.set()
        connection.close()

    def _do_those_due(self) -> bool:
        more = False
        for chore, due_at in self._due_at.items():
            if due_at > time.monotonic():
                continue
            if self._do(chore):
                more = True
            else:
                self._due_at[chore] = time.monotonic() + _IDLE_SECONDS
        return more

    def _do(self, chore: Chore) -> bool:
        try:
            more = chore()
        except Exception as error:
            # Logged once, and not every second for as long as the trouble lasts.
            if chore not in self._failing:
                logger.warning("A chore failed and will be retried: %s", error, exc_info=not isinstance(error, Error))
            self._failing.add(chore)
            connection.close()
            return False
        self._failing.discard(chore)
        return more
