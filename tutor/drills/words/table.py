"""Games, streets, seats, pots and actions by name."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from tutor.stud.actions import Action, BringIn, Call, Fold, Muck, Raise, Show
from tutor.stud.errors import IllegalActionError, IllegalError, StudError
from tutor.stud.games import Street
from tutor.stud.hand import Hand

STREETS = {
    Street.THIRD: gettext_lazy("Third street"),
    Street.FOURTH: gettext_lazy("Fourth street"),
    Street.FIFTH: gettext_lazy("Fifth street"),
    Street.SIXTH: gettext_lazy("Sixth street"),
    Street.SEVENTH: gettext_lazy("Seventh street"),
}

SHORT_STREETS = {
    Street.THIRD: pgettext_lazy("street", "3rd"),
    Street.FOURTH: pgettext_lazy("street", "4th"),
    Street.FIFTH: pgettext_lazy("street", "5th"),
    Street.SIXTH: pgettext_lazy("street", "6th"),
    Street.SEVENTH: pgettext_lazy("street", "7th"),
}


def seat_name(seat: int) -> str:
    return _("Seat {seat}").format(seat=seat)


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def pot_name(index: int, count: int) -> str:
    if index == 0:
        return _("Main pot") if count > 1 else _("Pot")
    return _("Side pot {number}").format(number=index) if count > 2 else _("Side pot")


def error_text(error: StudError) -> str:
    """For a page, where players are seats. A command prints `error.worded(gettext)`, in PHH's own terms."""
    if isinstance(error, IllegalActionError):
        error = IllegalError("Action {number} of the hand is not allowed. {error}", **error.values)
    return error.worded(_, _seated)


def _seated(seat: int) -> str:
    # Translators: it follows the word "player" in the engine's messages, as in "the player in seat 3".
    return pgettext("player in", "Seat {seat}").format(seat=seat)


def action_name(before: Hand, action: Action, money: Callable[[int], str]) -> str:
    """What a player does, as a short label. The action need not be legal."""
    round = before.round
    match action:
        case Fold():
            return pgettext("action", "Fold")
        case Show():
            return pgettext("action", "Show")
        case Muck():
            return pgettext("action", "Muck")
        case BringIn(seat):
            posted = min(before.setup.stakes.bring_in, before.player(seat).stack)
            return pgettext("action", "Bring-in {amount}").format(amount=money(posted))
        case Call(seat) if round and round.to_match > before.player(seat).bet:
            total = min(round.to_match, before.player(seat).reach)
            if total == before.player(seat).reach:
                return pgettext("action", "All-in {amount}").format(amount=money(total))
            return pgettext("action", "Call {amount}").format(amount=money(total))
        case Call():
            return pgettext("action", "Check")
        case Raise(seat, to) if round:
            if to == before.player(seat).reach:
                label = pgettext("action", "All-in {amount}")
            elif not round.to_match:
                label = pgettext("action", "Bet {amount}")
            elif not round.level:
                label = pgettext("action", "Complete to {amount}")
            else:
                label = pgettext("action", "Raise to {amount}")
            return label.format(amount=money(to))
    return ""
