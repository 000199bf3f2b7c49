"""The backup that the server makes each day, and the expiry of old backups and of copies from before an upgrade."""

import logging
import os
from datetime import timedelta

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.utils import timezone

from tutor.ops import data_folder
from tutor.ops.backup import save_backup
from tutor.ops.database import BACKUP_LOCK, one_at_a_time
from tutor.privacy.wipe import COPIES_KEPT_DAYS
from tutor.site.backup_files import STAMP_FORMAT, DatedFile, backups_of, dated_files, latest_backup, own_series

_ANY_SERIES = "[0-9a-f]" * 8

logger = logging.getLogger(__name__)


def keep_daily_backups() -> None:
    try:
        back_up_and_expire()
    except OSError as error:
        logger.warning("The daily backup in %s failed: %s.", settings.BACKUP_FOLDER, error.strerror)


def back_up_and_expire() -> None:
    try:
        if _is_due():
            _back_up()
    finally:
        _expire()


def prepare_backup_folder() -> None:
    folder = settings.BACKUP_FOLDER
    advice = "Set STUD_TUTOR_BACKUPS to a folder of its own that this user may write to."
    if data_folder.is_own_file(folder):
        raise CommandError(f"The backup folder {folder} is among this installation's own files. {advice}")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(f"The backup folder {folder} cannot be made: {error.strerror}. {advice}") from None
    if not os.access(folder, os.W_OK):
        raise CommandError(f"The backup folder {folder} is read-only. {advice}")


def _is_due() -> bool:
    """By the calendar, so that a laptop that runs for an hour each morning misses no day."""
    latest, zone = latest_backup(), timezone.get_default_timezone()
    return not latest or latest.made_at.astimezone(zone).date() < timezone.localdate(timezone=zone)


def _back_up() -> None:
    folder = settings.BACKUP_FOLDER
    with one_at_a_time(BACKUP_LOCK):
        # Another worker may have made it meanwhile.
        if _is_due():
            folder.mkdir(mode=0o700, exist_ok=True)
            for interrupted in folder.glob(f"automatic-*-{own_series()}.zip*.partial"):
                interrupted.unlink()
            save_backup(folder / f"automatic-{timezone.now():{STAMP_FORMAT}}-{own_series()}.zip")
    connection.close()


def _expire() -> None:
    """The newest backup of each installation stays, since it may be all that is left of a school."""
    backups = backups_of(_ANY_SERIES)
    past = (one for one in backups if one.made_at <= timezone.now())
    newest = {_installation_of(one): one for one in past}.values()
    copies = dated_files(settings.DATA_FOLDER.glob(f"{data_folder.COPY_PREFIX}*"))
    too_old = timezone.now() - timedelta(COPIES_KEPT_DAYS)
    for one in [*backups, *copies]:
        if one.made_at <= too_old and one not in newest:
            one.path.unlink(missing_ok=True)


def _installation_of(backup: DatedFile) -> str:
    """In the data folder, another series is this installation's own, from before its secret was replaced."""
    is_at_home = backup.path.is_relative_to(settings.DATA_FOLDER)
    return own_series() if is_at_home else backup.path.stem.rpartition("-")[2]
