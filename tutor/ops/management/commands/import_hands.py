import os
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction

from tutor.library.actions import import_hand
from tutor.ops.database import database_errors, prepare_database
from tutor.ops.management.options import files_named, house_rules_option
from tutor.stud.errors import StudError, quoted
from tutor.stud.house import CLASSIC
from tutor.stud.phh import read_file, split_records

# Short transactions, so that a running class is not kept waiting.
_BATCH = 100


class Command(BaseCommand):
    help = "Store real hands from PHH files, once each."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="a .phh or .phhs file, or a folder of them")
        parser.add_argument(
            "--rules", default=CLASSIC.based_on, metavar="NAME_OR_TOML_FILE", help="for hands without _rules"
        )

    def handle(self, *args: Any, files: list[str], rules: str, **options: Any) -> None:
        house, outcomes = house_rules_option(rules), Counter[str]()
        prepare_database()
        named = [Path(name) for pattern in files for name in files_named(pattern)]
        for path in (found for one in named for found in _paths(one)):
            if os.path.isdir(path):  # noqa: PTH112
                outcomes["refused"] += 1
                self.stderr.write(f"{path}: This folder holds no .phh or .phhs file.")
                continue
            try:
                records = split_records(read_file(path))
            except StudError as error:
                outcomes["refused"] += 1
                self.stderr.write(f"{path}: {error}")
                continue
            for start in range(0, len(records), _BATCH):
                with database_errors(), transaction.atomic():
                    for label, fields in records[start : start + _BATCH]:
                        try:
                            outcomes["new" if import_hand(fields, house) else "known"] += 1
                        except StudError as error:
                            outcomes["refused"] += 1
                            self.stderr.write(f"{path}, hand {quoted(label)}: {error}" if label else f"{path}: {error}")
        self.stdout.write(
            f"Imported {outcomes['new']}, already stored {outcomes['known']}, refused {outcomes['refused']}."
        )
        if outcomes["refused"] and (outcomes["new"] or outcomes["known"]):
            raise CommandError("Some hands were refused. The rest are stored.")
        if outcomes["refused"]:
            raise CommandError("Nothing was stored.")


def _paths(path: Path) -> list[Path]:
    """The files of hands in a folder, or the path itself."""
    inside = path.rglob("*") if os.path.isdir(path) else ()  # noqa: PTH112
    # macOS leaves a "._" twin beside each file on a memory stick.
    hands = (one for one in inside if one.suffix.lower() in (".phh", ".phhs") and not one.name.startswith("._"))
    return sorted(hands) or [path]
