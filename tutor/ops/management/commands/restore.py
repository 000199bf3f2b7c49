from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from tutor.ops.backup import BackupError
from tutor.ops.database import database_errors
from tutor.ops.restore import restore_backup


class Command(BaseCommand):
    help = "Bring a backup into a new or empty installation, on either database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as opened, database_errors():
                made_at = restore_backup(opened)
        except OSError as error:
            raise CommandError(f"{file} cannot be restored: {error.strerror}.") from None
        except BackupError as error:
            raise CommandError(f"{error} Nothing was changed.") from None
        self.stdout.write(
            f"Restored {file}, a backup made on {made_at:%Y-%m-%d at %H:%M} ({made_at.tzinfo}).\n"
            "Work done since then is not in it, and names erased since then are back.\n"
            "Start the server, or restart it if it is running."
        )
