"""The presets and switches by name."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from tutor.drills.words.manual import MISHAP_NAMES, ruling_text
from tutor.stud.house import (
    SWITCHES,
    BoardTie,
    CapLifted,
    FirstRaise,
    HouseRules,
    OddChip,
    OpenPair,
    Rulebook,
    ShortStub,
    ShowsFirst,
)
from tutor.stud.irregularities import Mishap, departs

PRESET_NAMES = {
    "classic": gettext_lazy("Classic"),
    "roberts": gettext_lazy("Based on Robert's Rules"),
    "wsop-cash": gettext_lazy("Based on WSOP cash games"),
    "tda": gettext_lazy("Based on TDA"),
    "wsop-tournament": gettext_lazy("Based on WSOP tournaments"),
}

SWITCH_NAMES = {
    "raise_cap": gettext_lazy("Raises on a street"),
    "cap_lifted": gettext_lazy("The cap with two players"),
    "open_pair": gettext_lazy("An open pair on fourth street"),
    "board_tie": gettext_lazy("Tied boards"),
    "odd_chip": gettext_lazy("The odd chip"),
    "short_stub": gettext_lazy("A short stub"),
    "community_card_leads": gettext_lazy("Who leads with a community card"),
    "first_raise": gettext_lazy("The first raise over the bring-in"),
    "shows_first": gettext_lazy("Who shows first after a bet"),
    "all_in_face_up": gettext_lazy("Showing after an all-in"),
    "irregularities": gettext_lazy("Irregularities"),
}

_SETTINGS = {
    "cap_lifted": {
        CapLifted.TWO_PLAYERS_LEFT: gettext_lazy(
            "There is no cap if only two players have chips when the last allowed raise is made."
        ),
        CapLifted.STREET_STARTS_HEADS_UP: gettext_lazy(
            "There is no cap if only two players had chips as the street began."
        ),
        CapLifted.NEVER: gettext_lazy("The cap always holds, even between two players."),
    },
    "open_pair": {
        OpenPair.PAIR_HOLDER: gettext_lazy(
            "A player who shows a pair on fourth street may bet or raise the small or the big size."
        ),
        OpenPair.ANYONE: gettext_lazy(
            "When any board shows a pair on fourth street, everyone may bet or raise the small or the big size."
        ),
        OpenPair.NOBODY: gettext_lazy("A pair on fourth street changes nothing: bets stay small."),
    },
    "board_tie": {
        BoardTie.POSITION: gettext_lazy(
            "Of two boards with the same ranks, the one nearer the dealer's left acts first."
        ),
        BoardTie.SUIT: gettext_lazy(
            "Of two boards with the same ranks, the one whose highest card has the higher suit acts first."
        ),
        BoardTie.SUIT_IN_STUD_HIGH: gettext_lazy(
            "Boards with the same ranks go by the suit of the highest card in Seven-Card Stud, and by seat in Stud/8 and Razz."
        ),
    },
    "odd_chip": {
        OddChip.ALL_CARDS: gettext_lazy(
            "The odd chip goes to the highest of all a player's own cards, by rank and then suit; between low hands, to the lowest."
        ),
        OddChip.BEST_FIVE: gettext_lazy(
            "The odd chip goes to the highest of the five cards that play, by rank and then suit, between low hands too."
        ),
    },
    "short_stub": {
        ShortStub.DEAL_ON: gettext_lazy(
            "Deal down to the last card, shuffle it with the burns and go on. Turn a community card only if stub and burns together are fewer than the players."
        ),
        ShortStub.COUNT_FIRST: gettext_lazy(
            "Count first: you need a card for each player, a burn and a bottom card. Shuffle the burns in if that is enough; if not, turn a community card."
        ),
    },
    "community_card_leads": {
        True: gettext_lazy(
            "The community card counts as part of every board, so five cards can make a straight or a flush."
        ),
        False: gettext_lazy("The community card is left out: the boards alone decide who acts first."),
    },
    "first_raise": {
        FirstRaise.COMPLETE: gettext_lazy(
            "The first increase over the bring-in goes to the small bet, not on top of the bring-in."
        ),
        FirstRaise.ADD: gettext_lazy("The first increase adds a whole small bet on top of the bring-in."),
    },
    "shows_first": {
        ShowsFirst.LAST_AGGRESSOR: gettext_lazy("The last player to bet or raise on seventh street shows first."),
        ShowsFirst.CALLER: gettext_lazy(
            "The first caller clockwise from the last bet or raise on seventh street shows first."
        ),
    },
    "all_in_face_up": {
        True: gettext_lazy(
            "Once a player is all-in and no more betting is possible, every hand is turned up at once and nobody may muck."
        ),
        False: gettext_lazy("An all-in does not turn the hands up: they are shown in order, and a player may muck."),
    },
    "irregularities": {
        Rulebook.ROBERTS: gettext_lazy("Remedies are based on Robert's Rules of Poker."),
        Rulebook.WSOP_CASH: gettext_lazy("Remedies are based on the WSOP Live-Action Rules."),
        Rulebook.TDA: gettext_lazy("Remedies are based on the Poker TDA Rules."),
        Rulebook.WSOP_TOURNAMENT: gettext_lazy("Remedies are based on the WSOP Tournament Rules."),
    },
}


# Where a preset's rulebook leaves the point to the room.
_HOUSE_CHOICES = {
    "wsop-cash": ("community_card_leads",),
    "tda": ("raise_cap", "first_raise"),
    "wsop-tournament": ("short_stub", "community_card_leads"),
}


def is_house_choice(house: HouseRules, switch: str) -> bool:
    """Whether this setting is the room's own, and not what its rulebook lays down."""
    return switch in _HOUSE_CHOICES.get(house.based_on, ()) or switch in house.changes()


def house_name(house: HouseRules) -> str:
    name = str(PRESET_NAMES[house.based_on])
    return _("{preset}, with changes").format(preset=name) if house.changes() else name


def setting_text(house: HouseRules, switch: str) -> str:
    """What the house does on one point, as a sentence."""
    setting = getattr(house, switch)
    if switch == "raise_cap":
        return ngettext(
            "A street allows one bet and {count} raise.", "A street allows one bet and {count} raises.", setting
        ).format(count=setting)
    return str(_SETTINGS[switch][setting])  # type: ignore[index]


class RuleDifference(NamedTuple):
    """One house rule on which two houses differ."""

    switch: str
    name: str
    first: str  # what the first house does, as a sentence
    second: str
    mishap: Mishap | None = None  # where the difference is one entry of a house's own manual

    def bears_on(self, switches: Collection[str], detail: Mapping[str, object]) -> bool:
        """Whether it can change the key of a question with that detail, in a drill that turns on those switches."""
        return self.switch in switches and self.mishap in (None, detail.get("mishap"))


def rule_differences(first: HouseRules, second: HouseRules) -> list[RuleDifference]:
    """Empty for houses that play alike, even if they are based on different presets."""
    switches = [
        RuleDifference(switch, str(SWITCH_NAMES[switch]), setting_text(first, switch), setting_text(second, switch))
        for switch in SWITCHES
        if getattr(first, switch) != getattr(second, switch)
    ]
    remedies = [
        RuleDifference("irregularities", str(name), _entry(first, mishap), _entry(second, mishap), mishap)
        for mishap, name in MISHAP_NAMES.items()
        if departs(first, mishap) or departs(second, mishap)
        if ruling_text(mishap, first) != ruling_text(mishap, second)
    ]
    return [*switches, *remedies]


def _entry(house: HouseRules, mishap: Mishap) -> str:
    """The rulebook's remedy is not spelt out, since this may be shown beside a question about it."""
    text = ruling_text(mishap, house) if departs(house, mishap) else _("As the rulebook has it.")
    return f"{MISHAP_NAMES[mishap]}: {text}"
