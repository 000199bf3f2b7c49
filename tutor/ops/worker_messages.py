"""What a server and its worker say to each other. Between a request and its ReplyEnd, the worker sends ASGI's messages.

A request holds cookies and perhaps an upload, so it goes down a pipe and is never stored as a task.
"""

from typing import Any, NamedTuple

# The browser that sent the latest request has gone.
CANCEL = "cancel"


class LongRequest(NamedTuple):
    scope: Any
    body: bytes


class ReplyEnd(NamedTuple):
    is_whole: bool
    met_damage: bool  # in the database, which the server's /health/ must report
