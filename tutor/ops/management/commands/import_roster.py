from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction

from tutor.accounts.models import User
from tutor.ops.database import database_errors, prepare_database
from tutor.school.actions import create_class
from tutor.school.models import SchoolClass
from tutor.school.roster import ENCODINGS, MAX_ROSTER_BYTES, Column, Roster, RosterError, read_roster
from tutor.school.roster.importer import MatchedRow, candidates_for, import_ticked


def column_list(text: str) -> list[Column]:
    return [Column(name.strip()) for name in text.split(",")]


def row_list(text: str) -> set[int]:
    return {int(number) for number in text.split(",")}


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
        parser.add_argument(
            "--tick", type=row_list, default=set(), metavar="N,N", help="rows to take although they are in doubt"
        )
        parser.add_argument("--untick", type=row_list, default=set(), metavar="N,N", help="rows to leave out")

    def handle(self, *args: Any, file: str, name: str | None, dry_run: bool, **options: Any) -> None:
        choices = {choice: options[choice] for choice in ("encoding", "columns", "first_row", "sheet")}
        try:
            with Path(file).open("rb") as opened:
                roster = read_roster(opened.read(MAX_ROSTER_BYTES + 1), **choices)
        except OSError as error:
            raise CommandError(f"{file} cannot be opened: {error.strerror}.") from None
        except RosterError as error:
            raise CommandError(f"{file}: {error}") from None
        for warning in roster.warnings:
            self.stderr.write(warning)
        if roster.faults:
            raise CommandError("\n".join([f"{file} has faults, so nothing was saved.", *roster.faults]))
        if dry_run:
            candidates = candidates_for(None, roster)
            ticks = self._ticks(candidates, options["tick"], options["untick"])
            for one in candidates:
                if one.entry.person and one.number in ticks:
                    self.stdout.write("\t".join(one.entry.person))
            return
        if not (name := (name or "").strip()) or len(name) > 100:
            raise CommandError("Name the class with --class, in up to 100 characters, or use --dry-run.")
        self._import(roster, name, options["tick"], options["untick"])

    def _import(self, roster: Roster, name: str, tick: set[int], untick: set[int]) -> None:
        prepare_database()
        try:
            with database_errors(), transaction.atomic():
                school_class = self._class(name)
                candidates = candidates_for(school_class, roster)
                added = import_ticked(school_class, candidates, self._ticks(candidates, tick, untick))
        except RosterError as error:
            raise CommandError(str(error)) from None
        self.stdout.write(f"Added {added} to {name}; {sum(bool(one.place) for one in candidates)} already there.")

    def _ticks(self, candidates: list[MatchedRow], tick: set[int], untick: set[int]) -> set[int]:
        """Lists the other rows on standard error."""
        if unknown := (tick | untick) - {one.number for one in candidates if one.entry.person}:
            raise CommandError(f"Row {min(unknown)} has nobody to tick or untick, so nothing was saved.")
        ticks = ({one.number for one in candidates if one.starts_ticked} | tick) - untick
        for one in candidates:
            if not one.place and one.number not in ticks:
                self.stderr.write(f"Left out: Row {one.number}, “{one.entry.text}”. {one.reason or 'Unticked.'}")
        if not ticks and not any(one.place or one.match.doubt for one in candidates):
            raise CommandError("No row seems to be a trainee, so nothing was saved. Name any that is with --tick.")
        return ticks

    def _class(self, name: str) -> SchoolClass:
        found = [one for one in SchoolClass.objects.filter(archived=False) if one.name.casefold() == name.casefold()]
        if len(found) > 1:
            raise CommandError(f"Several classes are named {name}. Rename one, or import on the class's own page.")
        if found:
            return found[0]
        founder = User.objects.filter(is_founder=True).first()
        school_class = create_class(name, founder) if founder else SchoolClass.objects.create(name=name)
        self.stdout.write(f"Created the class {name}, for the first instructor.")
        return school_class
