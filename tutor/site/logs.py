import logging
import re

_SECRET_PATH = re.compile(r"/(slip|invitation|join|room|live|stream)/[^/\s'\"]+")


class WithoutSecrets(logging.Formatter):
    """Django logs the path of a failed request, and some paths are keys to an account or a room."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_PATH.sub(r"/\1/[hidden]", super().format(record))
