"""Looks at the live classes' clocks each second. The server does so itself, since it is its outages that stop them."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from django.db import Error, connection

from tutor.classroom.upkeep import watch_clocks

_LOOK_SECONDS = 1

logger = logging.getLogger(__name__)


class ClockWatch:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._is_failing = False

    async def look(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._look))

    async def keep_looking(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            await self.look()

    def _look(self) -> None:
        try:
            watch_clocks()
        except Exception as error:
            # Logged once, and not every second for as long as the trouble lasts.
            if not self._is_failing:
                logger.warning("The live clocks cannot be watched: %s", error, exc_info=not isinstance(error, Error))
            self._is_failing = True
            connection.close()
        else:
            self._is_failing = False
