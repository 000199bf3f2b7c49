"""A shift's verdict in one line."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutor.box.figures import Figures
from tutor.box.mistakes import DealerError, HandErrors, Harm
from tutor.sittings.models import Sitting

# Reaction times, in milliseconds.
_BRISK, _SLOW = 2500, 5000
# Below this share of correct actions, the pace is beside the point.
_ROUGH = 0.8


def summary_of(sitting: Sitting, figures: Figures, hands: Sequence[HandErrors]) -> str:
    """How it went on the whole, and then the worst of it."""
    errors = [error for hand in hands for error in hand.errors]
    if sitting.passed is False:
        # An exam may have failed on its paper, and then the worst of the dealing would read as the reason.
        worst = _the_worst(errors, figures) if errors and not sitting.is_in_parts else ""
        return " ".join([_("Not passed") + ".", worst]).strip()
    if not figures.acts:
        return _without_acts(figures)
    on_the_whole = _("Passed") + "." if sitting.passed else _pace(figures)
    return f"{on_the_whole} {_the_worst(errors, figures) if errors else _clean(figures)}".strip()


def _without_acts(figures: Figures) -> str:
    if not (figures.hands and figures.shift.level_settings.app_deals):
        return _("The shift ended with nothing to judge.")
    return ngettext("You watched one hand.", "You watched {count} hands.", figures.hands).format(count=figures.hands)


def _pace(figures: Figures) -> str:
    if figures.right + figures.prompted < _ROUGH * figures.acts:
        return _("A rough shift.")
    if figures.delay is None or figures.shift.sitting.was_unhurried:
        return ""
    if figures.delay > _SLOW:
        return _("Slow going.")
    # A hint comes after a wait, or gives the act away, so many of them are no good pace.
    is_unaided = figures.right >= _ROUGH * figures.acts
    return _("Good pace.") if is_unaided and figures.delay <= _BRISK else ""


def _clean(figures: Figures) -> str:
    if not figures.hands:
        return _("No errors, as far as you dealt.")
    return ngettext("A clean hand.", "{count} clean hands.", figures.hands).format(count=figures.hands)


def _the_worst(errors: Sequence[DealerError], figures: Figures) -> str:
    harms = [error.harm for error in errors]
    worst = min(harms)
    count = harms.count(worst)
    sentences = {
        Harm.WRONG_PLAYER: ngettext(
            "One pot went to the wrong player.", "{count} pots went to the wrong player.", count
        ),
        Harm.MISPAID: _("The money was out by {amount}."),
        Harm.MISREAD: ngettext("One hand was misread.", "{count} hands were misread.", count),
        Harm.MONEY: ngettext("One error with hands or pots.", "{count} errors with hands or pots.", count),
        Harm.PLAYER_ERROR_MISSED: ngettext(
            "One player error got past you.", "{count} player errors got past you.", count
        ),
        Harm.FALSE_ALARM: ngettext("One false alarm.", "{count} false alarms.", count),
        Harm.CALL: ngettext("One call was wrong or missed.", "{count} calls were wrong or missed.", count),
        Harm.ROUTINE: ngettext(
            "One error in pulling, burning or dealing.", "{count} errors in pulling, burning or dealing.", count
        ),
        Harm.PROMPTED: ngettext("You needed one hint.", "You needed {count} hints.", count),
    }
    return sentences[worst].format(count=count, amount=figures.money_mispaid)
