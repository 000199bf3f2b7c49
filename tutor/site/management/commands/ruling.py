"""Replays PHH hands and says what the dealer does next, and why."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from tutor.drills.words.cards import high_name, low_name
from tutor.drills.words.house import house_name
from tutor.drills.words.money import write_limit, write_money
from tutor.drills.words.rules import UNSETTLED, rule_text
from tutor.drills.words.table import GAMES, STREETS, error_text, listed, pot_name, seat_name
from tutor.site.management.options import house_rules_option
from tutor.stud.errors import StudError
from tutor.stud.hand import Hand
from tutor.stud.house import CLASSIC, PRESETS, HouseRules
from tutor.stud.payout import Side
from tutor.stud.phh import read_file, read_record, split_records
from tutor.stud.pots import Pot
from tutor.stud.report import exact_json, ruling_fields
from tutor.stud.ruling import Done, ToAct, ToDeal, ToShow
from tutor.stud.stakes import Stakes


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
        for place, hand in (found for file in files for found in _replay(file, house)):
            if isinstance(hand, Hand):
                self.stdout.write(exact_json(ruling_fields(hand)) if json else _in_words(place, hand))
                continue
            refused += 1
            error = f"{place}: {error_text(hand)}"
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
        *_next_step(hand),
        _("Why:"),
        *(f"  {rule}: {rule_text(rule, setup.house)}" for rule in ruling.rules),
        *(_("No rulebook settles this: {point}").format(point=UNSETTLED[point]) for point in sorted(ruling.unsettled)),
    ]
    heading = f"{place}: {GAMES[setup.game]} {write_limit(setup.stakes)}, {house_name(setup.house)}"
    return "\n  ".join([heading, *lines]) + "\n\n"


def _next_step(hand: Hand) -> Iterator[str]:
    stakes = hand.setup.stakes
    match ruling := hand.ruling:
        case ToAct():
            yield _("{street}: seat {seat} is to act.").format(street=STREETS[ruling.street], seat=ruling.seat)
            yield _("Choices: {choices}.").format(choices="; ".join(_choices(hand, ruling)))
        case ToDeal():
            sentence = _("{street}: turn one community card.") if ruling.community else _("{street}: deal to {seats}.")
            yield sentence.format(street=STREETS[ruling.street], seats=_seats(ruling.seats))
            yield from _pots(ruling.pots, stakes)
        case ToShow():
            if ruling.all_face_up:
                yield _("Showdown: every hand is turned up at once.")
            else:
                yield _("Showdown, in this order: {seats}.").format(seats=_seats(ruling.order))
            yield from _pots(ruling.pots, stakes)
            yield _("If everyone shows:")
            yield from (f"  {line}" for line in _payout(ruling, stakes))
        case Done():
            yield _("The hand is over.")
            yield from _payout(ruling, stakes)


def _choices(hand: Hand, ruling: ToAct) -> Iterator[str]:
    stakes, player = hand.setup.stakes, hand.player(ruling.seat)
    if ruling.fold:
        yield _("fold")
    if ruling.bring_in is not None:
        yield _("bring it in for {amount}").format(amount=write_money(ruling.bring_in, stakes))
    if ruling.call is not None:
        yield _("call for {amount}").format(amount=write_money(ruling.call, stakes)) if ruling.call else _("check")
    for total in ruling.raise_to:
        if total == player.reach:
            choice = _("go all-in to {amount}")
        elif not ruling.call:
            choice = _("bet {amount}")
        elif hand.round and not hand.round.level:
            choice = _("complete to {amount}")
        else:
            choice = _("raise to {amount}")
        yield choice.format(amount=write_money(total, stakes))


def _pots(pots: Sequence[Pot], stakes: Stakes) -> Iterator[str]:
    for index, pot in enumerate(pots):
        yield _("{pot}: {amount}, for {seats}.").format(
            pot=pot_name(index, len(pots)), amount=write_money(pot.amount, stakes), seats=_seats(pot.seats)
        )


def _payout(ruling: ToShow | Done, stakes: Stakes) -> Iterator[str]:
    if ruling.awards is None or ruling.stacks is None:
        yield _("The winner depends on a card that the record does not show.")
        return
    for index, award in reversed(list(enumerate(ruling.awards))):
        for share in award.shares:
            name = low_name if share.side is Side.LOW else high_name
            for seat, chips in share.chips.items():
                line = _("{pot}: seat {seat} takes {amount}").format(
                    pot=pot_name(index, len(ruling.awards)), seat=seat, amount=write_money(chips, stakes)
                )
                yield f"{line} ({name(share.value)})." if share.value else f"{line}."
    stacks = [_("unknown") if stack is None else write_money(stack, stakes) for stack in ruling.stacks]
    yield _("Stacks, from seat 1: {stacks}.").format(stacks="; ".join(stacks))


def _seats(seats: Sequence[int]) -> str:
    return listed(map(seat_name, seats))
