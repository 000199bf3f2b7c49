from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from tutor.accounts.models import User
from tutor.drills.chance import new_rng
from tutor.ops.database import prepare_database
from tutor.ops.sample.course import add_sample
from tutor.ops.sample.people import USERNAME
from tutor.ops.sample.removal import remove_sample
from tutor.school.models import SchoolClass
from tutor.sittings.question_store import forget_unused_questions


class Command(BaseCommand):
    help = "Fill an empty installation with a sample class and a simulated history."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--remove", action="store_true", help="remove the sample again, and keep whatever is not the sample's"
        )

    def handle(self, *args: Any, remove: bool, **options: Any) -> None:
        prepare_database()
        if remove:
            self._remove()
            return
        if SchoolClass.objects.exists() or User.objects.filter(username=USERNAME).exists():
            raise CommandError(
                "This installation is not empty. Use `demo --remove` for an earlier sample, or set STUD_TUTOR_DATA to a new folder."
            )
        password, trainee = add_sample(new_rng())
        self.stdout.write(
            "A sample class with a simulated history is ready. Start the server, then sign in at /sign-in/\n"
            f"  username: {USERNAME}\n  password: {password}\n"
            f"or, as a trainee, enter {trainee.written_code} at /join/\n"
            "`demo --remove` takes it out again, and keeps whatever is not the sample's."
        )

    def _remove(self) -> None:
        kept = remove_sample()
        forget_unused_questions()
        self.stdout.write("The sample is removed.")
        if kept:
            self.stdout.write("These are kept, because they hold or lead to work that is not the sample's:")
            self.stdout.write("\n".join(f"  {one}" for one in kept))
