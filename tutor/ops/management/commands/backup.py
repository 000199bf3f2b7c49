from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from tutor.ops import data_folder
from tutor.ops.backup import NO_INSTALLATION, BackupError, folder_secret, save_backup
from tutor.ops.database import database_errors
from tutor.site import environment, secret_key


class Command(BaseCommand):
    help = "Write every record to one zip. The server may be in use."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            _check(file)
            with database_errors():
                save_backup(file)
        except OSError as error:
            raise CommandError(f"{file} cannot be written: {error.strerror}.") from None
        except BackupError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Wrote {file}. It holds sign-in codes, so keep it private.")
        had_secret = (settings.DATA_FOLDER / secret_key.MARKER).exists()
        if had_secret and not (environment.given_secret() or folder_secret()):
            self.stderr.write("The secret key is missing or damaged, so restoring this backup will sign everyone out.")


def _check(file: Path) -> None:
    if data_folder.is_own_file(file):
        raise CommandError(
            f"{file} is one of this installation's own files. Nothing was written. Name another, such as school.zip."
        )
    if file.exists() and not file.is_file():
        raise CommandError(f"{file} is a folder or a device. Name a file, such as school.zip.")
    if connection.vendor == "sqlite":
        data_folder.refuse_lost_database()
        if not data_folder.sqlite_file().exists():
            raise CommandError(NO_INSTALLATION)
