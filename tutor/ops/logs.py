import logging
import re

_SECRET_PATH = re.compile(r"/(slip|invitation|join|room|live|stream|verify)/[^/\s'\"]+")
# PostgreSQL quotes the row that it refuses, which may hold a code or a session's key.
_QUOTED_ROW = re.compile(r"^DETAIL:.*", re.MULTILINE)


class WithoutSecrets(logging.Formatter):
    """Django logs the path of a failed request, and some paths are keys to an account or a room."""

    def format(self, record: logging.LogRecord) -> str:
        return _QUOTED_ROW.sub("DETAIL: [hidden]", _SECRET_PATH.sub(r"/\1/[hidden]", super().format(record)))
