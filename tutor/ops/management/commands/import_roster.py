from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction

from tutor.accounts.models import User
from tutor.ops.database import database_errors, prepare_database
from tutor.school.actions import import_roster
from tutor.school.models import SchoolClass
from tutor.school.roster import ENCODINGS, MAX_ROSTER_BYTES, Column, RosterError, read_roster


def column_list(text: str) -> list[Column]:
    return [Column(name.strip()) for name in text.split(",")]


class Command(BaseCommand):
    help = "Add the trainees of a CSV, TSV or xlsx roster to a class."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--class", dest="name", help="the class's name; it is created if there is none")
        parser.add_argument("--dry-run", action="store_true", help="print name, e-mail and id, and save nothing")
        parser.add_argument("--encoding", default="", choices=list(ENCODINGS), help="where the file does not say")
        parser.add_argument("--sheet", default="", help="the sheet of a workbook to read")
        parser.add_argument("--first-row", type=int, default=0, metavar="N", help="the row of the first trainee")
        parser.add_argument(
            "--columns", type=column_list, default=[], help=f"what each column holds, from: {','.join(Column)}"
        )

    def handle(self, *args: Any, file: str, name: str | None, dry_run: bool, **options: Any) -> None:
        choices = {choice: options[choice] for choice in ("encoding", "columns", "first_row", "sheet")}
        try:
            with Path(file).open("rb") as opened:
                roster = read_roster(opened.read(MAX_ROSTER_BYTES + 1), **choices)
        except OSError as error:
            raise CommandError(f"{file} cannot be opened: {error.strerror}.") from None
        except RosterError as error:
            raise CommandError(f"{file}: {error}") from None
        for doubt in roster.doubts:
            self.stderr.write(doubt)
        for row in roster.left_out:
            self.stderr.write(f"Left out: {row}")
        if roster.faults:
            raise CommandError("\n".join([f"{file} has faults, so nothing was saved.", *roster.faults]))
        if dry_run:
            self.stdout.write("\n".join("\t".join(person) for person in roster.people))
            return
        if not (name := (name or "").strip()) or len(name) > 100:
            raise CommandError("Name the class with --class, in up to 100 characters, or use --dry-run.")
        prepare_database()
        try:
            with database_errors(), transaction.atomic():
                added = import_roster(self._class(name), roster.people)
        except RosterError as error:
            raise CommandError(str(error)) from None
        self.stdout.write(f"Added {added} to {name}; {len(roster.people) - added} already there.")

    def _class(self, name: str) -> SchoolClass:
        found = [one for one in SchoolClass.objects.filter(archived=False) if one.name.casefold() == name.casefold()]
        if len(found) > 1:
            raise CommandError(f"Several classes are named {name}. Rename one, or import on the class's own page.")
        if found:
            return found[0]
        school_class = SchoolClass.objects.create(name=name)
        school_class.instructors.set(User.objects.filter(is_founder=True))
        self.stdout.write(f"Created the class {name}, for the first instructor.")
        return school_class
