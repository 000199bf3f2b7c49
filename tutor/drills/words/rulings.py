"""A ruling in words."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from tutor.drills.words.cards import high_name, low_name
from tutor.drills.words.money import write_money, write_rake
from tutor.drills.words.table import STREETS, listed, pot_name, seat_name
from tutor.stud.games import Side
from tutor.stud.hand import Hand
from tutor.stud.pots import Pot
from tutor.stud.rulings import Done, ToAct, ToDeal, ToShow
from tutor.stud.stakes import Stakes


def ruling_lines(hand: Hand) -> Iterator[str]:
    stakes = hand.setup.stakes
    match ruling := hand.ruling:
        case ToAct():
            yield _("{street}: seat {seat} is to act.").format(street=STREETS[ruling.street], seat=ruling.seat)
            yield _("Choices: {choices}.").format(choices="; ".join(_choices(hand, ruling)))
        case ToDeal():
            sentence = _("{street}: turn one community card.") if ruling.community else _("{street}: deal to {seats}.")
            yield sentence.format(street=STREETS[ruling.street], seats=_seats(ruling.seats))
            yield from _pots(ruling.pots, stakes)
            yield from _rake(ruling, stakes)
        case ToShow():
            if ruling.all_face_up:
                yield _("Showdown: every hand is turned up at once.")
            else:
                yield _("Showdown, in this order: {seats}.").format(seats=_seats(ruling.order))
            yield from _pots(ruling.pots, stakes)
            yield from _rake(ruling, stakes)
            yield _("If everyone shows:")
            yield from (f"  {line}" for line in _payout(ruling, stakes))
        case Done():
            yield _("The hand is over.")
            yield from _rake(ruling, stakes)
            yield from _payout(ruling, stakes)


def _choices(hand: Hand, ruling: ToAct) -> Iterator[str]:
    stakes, player = hand.setup.stakes, hand.player(ruling.seat)
    if ruling.fold:
        yield _("fold")
    if ruling.bring_in is not None:
        yield _("bring it in for {amount}").format(amount=write_money(ruling.bring_in, stakes))
    if ruling.call is not None:
        yield _("call for {amount}").format(amount=write_money(ruling.call, stakes)) if ruling.call else _("check")
    if stakes.spread and len(ruling.raise_to) > 1:
        choice = _("raise to anything from {least} to {most}") if ruling.call else _("bet from {least} to {most}")
        yield choice.format(
            least=write_money(ruling.raise_to[0], stakes), most=write_money(ruling.raise_to[-1], stakes)
        )
        return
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


def _rake(ruling: ToDeal | ToShow | Done, stakes: Stakes) -> Iterator[str]:
    if stakes.rake is None:
        return
    yield _("Rake: {amount} ({terms}).").format(amount=write_money(ruling.rake, stakes), terms=write_rake(stakes))
    if ruling.rake and len(ruling.rake_by_pot) > 1:
        for index, taken in enumerate(ruling.rake_by_pot):
            yield "  " + _("{pot} gives {amount}.").format(
                pot=pot_name(index, len(ruling.rake_by_pot)), amount=write_money(taken, stakes)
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
