"""Finds the automatic backups in their folder."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac

STAMP_FORMAT = "%Y%m%d-%H%M%S"
_STAMP = re.compile(r"[0-9]{8}-[0-9]{6}")
# A day, with time to spare for a change of the clocks and for making the next one.
_OVERDUE_AFTER = timedelta(hours=26)


class DatedFile(NamedTuple):
    made_at: datetime
    path: Path

    @property
    def is_overdue(self) -> bool:
        """Whether a later backup should have been made by now."""
        return timezone.now() - self.made_at > _OVERDUE_AFTER


def latest_backup() -> DatedFile | None:
    """One that is dated in the future was made by a wrong clock, and says nothing about today."""
    return max((one for one in backups_of(own_series()) if one.made_at <= timezone.now()), default=None)


def own_series() -> str:
    """Tells this installation's backups from those of another that shares the folder."""
    return salted_hmac("tutor.backups", "series", algorithm="sha256").hexdigest()[:8]


def backups_of(series: str) -> list[DatedFile]:
    with suppress(OSError):
        return dated_files(settings.BACKUP_FOLDER.glob(f"automatic-*-{series}.zip"))
    return []


def dated_files(paths: Iterable[Path]) -> list[DatedFile]:
    """Oldest first, by the dates in their names, since copying a folder changes the files' own."""
    found = []
    for path in paths:
        if stamp := _STAMP.search(path.name):
            with suppress(ValueError):
                found.append(DatedFile(datetime.strptime(stamp[0], STAMP_FORMAT).replace(tzinfo=UTC), path))
    return sorted(found)
