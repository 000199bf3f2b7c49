from datetime import datetime, timedelta
from typing import NamedTuple

from django import template
from django.utils import timezone

from tutor.ops.automatic_backups import latest_backup

register = template.Library()

# A day, with time to spare for a change of the clocks and for making the next one.
_OVERDUE_AFTER = timedelta(hours=26)


class BackupAge(NamedTuple):
    made_at: datetime
    is_overdue: bool


@register.simple_tag
def backup_age() -> BackupAge | None:
    latest = latest_backup()
    return BackupAge(latest.made_at, timezone.now() - latest.made_at > _OVERDUE_AFTER) if latest else None
