import os
import tempfile
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from tutor.ops.backup import BackupError, write_backup
from tutor.ops.database import database_errors


class Command(BaseCommand):
    help = "Write every record to one zip. The server may be in use."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            # Written beside its place and then moved, so that a failure leaves an earlier backup whole.
            with tempfile.TemporaryDirectory(dir=file.parent) as folder, database_errors():
                draft = Path(folder, "backup.zip")
                draft.touch(0o600)
                with draft.open("wb") as opened:
                    write_backup(opened)
                    opened.flush()
                    os.fsync(opened.fileno())
                draft.replace(file)
        except OSError as error:
            raise CommandError(f"{file} cannot be written: {error.strerror}.") from None
        except BackupError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Wrote {file}. It holds sign-in codes, so keep it private.")
