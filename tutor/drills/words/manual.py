"""A house's own manual in words: the remedies that it has replaced, and who settles them."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.words.mishaps import REMEDIES, SEQUELS, WHAT_TO_DO, WHO_RULES
from tutor.stud.house import HouseRules
from tutor.stud.irregularities import departs, is_reassigned, remedy_for, sequels_of, settler_of, why_the_floor
from tutor.stud.mishaps import CHOICES, Settler
from tutor.stud.mishaps import Mishap as M

MISHAP_NAMES = {
    M.HOLE_CARD_EXPOSED: gettext_lazy("An exposed hole card that would not open"),
    M.EXPOSED_HOLE_CARD_OPENS: gettext_lazy("An exposed hole card that would open"),
    M.BOTH_HOLE_CARDS_EXPOSED: gettext_lazy("Both hole cards exposed"),
    M.THREE_DOWN: gettext_lazy("Three cards dealt down"),
    M.WRONG_BRING_IN: gettext_lazy("The wrong bring-in, before any action"),
    M.WRONG_BRING_IN_ACTED_ON: gettext_lazy("The wrong bring-in, after a call"),
    M.ABSENT: gettext_lazy("An absent player"),
    M.ABSENT_OPENER: gettext_lazy("An absent player who must open"),
    M.ABSENT_BACK_IN_TIME: gettext_lazy("An absent player who is back in time to act"),
    M.PREMATURE_UPCARD: gettext_lazy("An upcard dealt too soon"),
    M.PREMATURE_LAST_CARD_SEEN: gettext_lazy("A last card dealt too soon, and seen"),
    M.FIRST_LAST_CARD_UP: gettext_lazy("The first player's last card dealt up"),
    M.LATER_LAST_CARD_UP: gettext_lazy("A later player's last card dealt up"),
    M.HEADS_UP_FIRST_LAST_CARD_UP: gettext_lazy("The first of two players' last card dealt up"),
    M.HEADS_UP_SECOND_LAST_CARD_UP: gettext_lazy("The second of two players' last card dealt up"),
    M.NO_BURN: gettext_lazy("No burn, before any action"),
    M.TWO_BURNS: gettext_lazy("Two burns, before any action"),
    M.NO_BURN_ACTED_ON: gettext_lazy("No burn, after a bet and a call"),
    M.NO_BURN_LAST_CARD_SEEN: gettext_lazy("No burn, after the last cards were seen"),
    M.BOXED_CARD: gettext_lazy("One boxed card"),
    M.WRONG_FIRST_SEAT: gettext_lazy("A deal begun at the wrong seat, before any action"),
    M.TWO_BOXED_CARDS: gettext_lazy("Two boxed cards, before any action"),
    M.DEALT_OUT_ONE_ACTION: gettext_lazy("A player dealt out, after one call"),
    M.WRONG_FIRST_SEAT_TWO_FOLDS: gettext_lazy("A deal begun at the wrong seat, after two folds"),
    M.WRONG_FIRST_SEAT_TWO_CALLS: gettext_lazy("A deal begun at the wrong seat, after two calls"),
    M.DEALT_OUT_THREE_FOLDS: gettext_lazy("A player dealt out, after three folds"),
    M.TWO_BOXED_CARDS_TWO_CALLS: gettext_lazy("Two boxed cards, after two calls"),
    M.EXTRA_CARD_BEFORE_ACTION: gettext_lazy("An extra hole card, before any action"),
    M.EIGHT_CARDS: gettext_lazy("Eight cards at the showdown"),
    M.FIVE_CARDS: gettext_lazy("Five cards at the showdown"),
    M.NO_LAST_CARD: gettext_lazy("No last card at the showdown"),
    M.DUPLICATE_CARD: gettext_lazy("The same card twice"),
    M.FOLD_WITH_NO_BET: gettext_lazy("A fold with no bet to face"),
    M.UPCARDS_PICKED_UP: gettext_lazy("Picking up the upcards"),
    M.UPCARDS_TURNED_DOWN: gettext_lazy("Turning the upcards face down"),
    M.EARLY_BET_THEN_CHECK: gettext_lazy("An early bet, and then a check"),
    M.EARLY_CALL_THEN_CALL: gettext_lazy("An early call, and then a call"),
    M.EARLY_CALL_THEN_RAISE: gettext_lazy("An early call, and then a raise"),
    M.EARLY_FOLD_THEN_RAISE: gettext_lazy("An early fold, and then a raise"),
    M.EARLY_CHECK: gettext_lazy("An early check"),
    M.STRING_RAISE: gettext_lazy("A string raise"),
    M.SHORT_RAISE_OF_HALF: gettext_lazy("A short raise of half or more"),
    M.SHORT_RAISE_UNDER_HALF: gettext_lazy("A short raise of less than half"),
    M.LARGE_CHIP: gettext_lazy("One large chip"),
    M.UNDERBET: gettext_lazy("A bet below the limit"),
}
SILENT = gettext_lazy("The rulebook does not say. Call the floor.")
SETTLES = {Settler.DEALER: gettext_lazy("The dealer settles it."), Settler.FLOOR: gettext_lazy("The floor settles it.")}


def remedy_text(mishap: M, house: HouseRules) -> str:
    remedy = remedy_for(mishap, house)
    return " ".join([str(REMEDIES[remedy]), *sequel_texts(mishap, house)]) if remedy else str(SILENT)


def sequel_texts(mishap: M, house: HouseRules) -> list[str]:
    return [str(SEQUELS[sequel]) for sequel in sequels_of(mishap, house)]


def steps_to_take(mishap: M, house: HouseRules, details: Iterable[str] = ()) -> list[str]:
    """In the order in which they happen: where the floor rules, the dealer calls the floor before any remedy."""
    remedy, referral = remedy_for(mishap, house), why_the_floor(mishap, house)
    what_to_do = str(WHAT_TO_DO[referral])
    if remedy is None:
        return [what_to_do, *details]
    if referral:
        return [what_to_do, _("Expect this ruling: {remedy}").format(remedy=REMEDIES[remedy]), *details]
    return [str(REMEDIES[remedy]), *details, what_to_do]


def ruling_text(mishap: M, house: HouseRules) -> str:
    """The remedy, and who gives it."""
    text = remedy_text(mishap, house)
    return f"{text} {SETTLES[settler_of(mishap, house)]}" if remedy_for(mishap, house) else text


def remedy_here(mishap: M, house: HouseRules) -> str:
    """Who gives it is said only where the house has gone its own way."""
    return ruling_text(mishap, house) if departs(house, mishap) else remedy_text(mishap, house)


def who_rules_text(house: HouseRules) -> str:
    return " ".join([str(WHO_RULES), *exceptions_to_who_rules(house)])


def own_rulings(house: HouseRules, mishaps: Iterable[M] = CHOICES) -> dict[str, str]:
    """By the name of each mishap on which the house departs from its rulebook."""
    return {str(MISHAP_NAMES[mishap]): ruling_text(mishap, house) for mishap in mishaps if departs(house, mishap)}


def exceptions_to_who_rules(house: HouseRules) -> list[str]:
    """What must be added to the usual division between the dealer and the floor."""
    exceptions = who_settles([mishap for mishap in CHOICES if is_reassigned(mishap, house)], house)
    return [_("There are exceptions to that."), *exceptions] if exceptions else []


def who_settles(mishaps: list[M], house: HouseRules) -> list[str]:
    texts = {
        Settler.DEALER: _("In this house you settle these yourself: {mishaps}."),
        Settler.FLOOR: _("In this house the floor settles these: {mishaps}."),
    }
    return [
        text.format(mishaps="; ".join(name[0].lower() + name[1:] for name in names))
        for settler, text in texts.items()
        if (names := [str(MISHAP_NAMES[mishap]) for mishap in mishaps if settler_of(mishap, house) is settler])
    ]
