"""The key that signs sessions, as a file in the data folder. A new one signs everyone out, so none is made unasked."""

import os
import secrets
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from tutor.site.environment import is_strong, make_data_folder

FILE = "secret-key"
# An empty file, which tells a folder that has lost its key from one that never had one.
MARKER = ".had-secret-key"


@cache
def stored(folder: Path) -> str:
    path = folder / FILE
    if is_lost(folder):
        raise refusal(folder, "is missing")
    if not path.exists():
        _make_first(folder)
    try:
        secret = path.read_text(errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"The secret key {path} cannot be read: {error.strerror}. Run Stud Tutor as the user who owns it."
        ) from None
    if not is_strong(secret):
        raise refusal(folder, "is damaged")
    # A folder that cannot be written to can still be backed up.
    with suppress(OSError):
        (folder / MARKER).touch()
    return secret


def is_lost(folder: Path) -> bool:
    return (folder / MARKER).exists() and not (folder / FILE).exists()


def refusal(folder: Path, fault: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"The secret key {folder / FILE} {fault}. Without it everyone is signed out, and visitors lose their work.\n"
        'To restore it, put the file back, or copy the "secret" of a backup\'s manifest.json into it. '
        "If the key was in STUD_TUTOR_SECRET_KEY, set that again.\n"
        "To begin afresh with a new key, and keep all the records, run `stud-tutor new_secret`."
    )


def new() -> str:
    return secrets.token_urlsafe(50)


def replace(folder: Path, secret: str) -> None:
    draft = _draft(folder, secret)
    try:
        draft.replace(folder / FILE)
    finally:
        draft.unlink(missing_ok=True)


def _make_first(folder: Path) -> None:
    make_data_folder(folder)
    try:
        draft = _draft(folder, new())
    except OSError as error:
        raise ImproperlyConfigured(f"The data folder {folder} cannot be written to: {error.strerror}.") from None
    # A link never replaces a file, so two processes that start together agree on one secret.
    with suppress(OSError):
        os.link(draft, folder / FILE)
    if (folder / FILE).exists():
        draft.unlink()
    else:
        draft.rename(folder / FILE)


def _draft(folder: Path, secret: str) -> Path:
    handle, name = tempfile.mkstemp(dir=folder)
    with os.fdopen(handle, "w") as file:
        file.write(secret)
        file.flush()
        os.fsync(handle)
    return Path(name)
