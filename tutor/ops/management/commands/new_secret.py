from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from tutor.ops.backup import folder_secret
from tutor.ops.data_folder import refuse_read_only
from tutor.site import environment, secret_key


class Command(BaseCommand):
    help = "Make a new secret key in place of a lost one. Everyone is signed out, and visitors lose their work."

    def handle(self, *args: Any, **options: Any) -> None:
        path = settings.DATA_FOLDER / secret_key.FILE
        if environment.given_secret():
            raise CommandError("The key in use is the one in STUD_TUTOR_SECRET_KEY. Change it there.")
        if folder_secret():
            raise CommandError(f"{path} is sound. To replace it all the same, delete it first.")
        refuse_read_only()
        try:
            secret_key.replace(settings.DATA_FOLDER, secret_key.new())
        except OSError as error:
            raise CommandError(f"{path} cannot be written: {error.strerror}.") from None
        self.stdout.write(f"Wrote {path}. Start the server. Everyone must sign in again.")
