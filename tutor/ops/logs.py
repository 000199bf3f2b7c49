import logging
import re
import time

_SECRET_PATH = re.compile(r"/(slip|invitation|join|room|live|stream|verify)/[^/\s'\"]+")
# PostgreSQL quotes the row that it refuses, which may hold a code or a session's key.
_QUOTED_ROW = re.compile(r"^DETAIL:.*", re.MULTILINE)
_QUIET_SECONDS = 600


class WithoutSecrets(logging.Formatter):
    """Django logs the path of a failed request, and some paths are keys to an account or a room."""

    def format(self, record: logging.LogRecord) -> str:
        return _QUOTED_ROW.sub("DETAIL: [hidden]", _SECRET_PATH.sub(r"/\1/[hidden]", super().format(record)))


class WithoutRepeats(logging.Filter):
    """For a loop that meets the same trouble every few seconds, for as long as it lasts."""

    def __init__(self) -> None:
        super().__init__()
        self._logged_at: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        now, last = time.monotonic(), self._logged_at.get(record.msg)
        if last is not None and now - last < _QUIET_SECONDS:
            return False
        self._logged_at[record.msg] = now
        return True
