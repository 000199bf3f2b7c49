"""Replays PHH hands and says what the dealer does next, and why."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from tutor.drills.words.games import game_name
from tutor.drills.words.house import house_name
from tutor.drills.words.money import write_limit
from tutor.drills.words.rules import UNSETTLED, rule_text
from tutor.drills.words.rulings import ruling_lines
from tutor.drills.words.table import listed
from tutor.ops.management.options import files_named, house_rules_option
from tutor.stud.errors import StudError
from tutor.stud.hand import Hand
from tutor.stud.house import CLASSIC, PRESETS, HouseRules
from tutor.stud.phh import read_file, read_record, split_records
from tutor.stud.report import exact_json, ruling_fields


class Command(BaseCommand):
    help = "Replay each hand of the PHH files, and say what the dealer does next and why."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="a .phh file of one hand, or a .phhs of several")
        parser.add_argument(
            "--rules",
            default=CLASSIC.based_on,
            metavar="NAME_OR_TOML_FILE",
            help=f"house rules for hands without _rules: {listed(PRESETS)} or a file (default: %(default)s)",
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object for each hand")

    def handle(self, *args: Any, files: list[str], rules: str, json: bool, **options: Any) -> None:
        house, refused = house_rules_option(rules), 0
        files = [file for pattern in files for file in files_named(pattern)]
        for place, hand in (found for file in files for found in _replay(file, house)):
            if isinstance(hand, Hand):
                self.stdout.write(exact_json(ruling_fields(hand)) if json else _in_words(place, hand))
                continue
            refused += 1
            error = f"{place}: {hand.worded(_)}"
            if json:
                self.stdout.write(exact_json({"error": error}))
            else:
                self.stderr.write(error)
        if refused:
            raise CommandError(_("Hands or files refused: {count}.").format(count=refused))


def _replay(file: str, house: HouseRules) -> Iterator[tuple[str, Hand | StudError]]:
    try:
        records = split_records(read_file(Path(file)))
    except StudError as error:
        yield file, error
        return
    for label, fields in records:
        # A heading can be any text, and some text gives orders to a terminal.
        place = f"{file} [{repr(label[:60])[1:-1]}]" if label else file
        try:
            yield place, read_record(fields, house)
        except StudError as error:
            yield place, error


def _in_words(place: str, hand: Hand) -> str:
    setup, ruling = hand.setup, hand.ruling
    lines = [
        *ruling_lines(hand),
        _("Why:"),
        *(f"  {rule}: {rule_text(rule, setup.house)}" for rule in ruling.rules),
        *(_("No rulebook settles this: {point}").format(point=UNSETTLED[point]) for point in sorted(ruling.unsettled)),
    ]
    heading = f"{place}: {game_name(setup.game)} {write_limit(setup.stakes)}, {house_name(setup.house)}"
    return "\n  ".join([heading, *lines]) + "\n\n"
