"""Each game's own words: its name, the pages of its own rules, and the sentences that hold only in it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from tutor.drills.words.rule_page import Wording
from tutor.stud.games import GAMES, Game
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.rules import Rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class GameWords(NamedTuple):
    name: "StrOrPromise"
    opening_ace: "StrOrPromise"  # how an ace counts for the bring-in
    rules: Mapping[Rule, Wording] = {}
    no_low: "StrOrPromise" = ""  # with a qualifier: why a hand with {count} small ranks has no low
    face_pairs: "StrOrPromise" = ""  # where they are not called


GAME_WORDS = {
    STUD: GameWords(name=_("Seven-Card Stud"), opening_ace=_("The ace counts high.")),
    STUD_8: GameWords(
        name=_("Stud/8"),
        opening_ace=_("The ace counts high."),
        no_low=_("A low needs five different ranks of eight or lower. This hand has {count}."),
        rules={
            Rule.HAND_EIGHT_OR_BETTER: Wording(
                _("Eight or better"),
                "RR; WL 242-245",
                _(
                    "A Stud/8 low needs five different ranks, none above eight, with the ace low. High and low may use different cards. With no low, the high hand takes the whole pot."
                ),
            ),
        },
    ),
    RAZZ: GameWords(
        name=_("Razz"),
        opening_ace=_("The ace counts low in Razz."),
        face_pairs=_("Razz has one exception: a pair of jacks, queens or kings is not called."),
        rules={
            Rule.BRING_IN_RAZZ: Wording(
                _("In Razz the highest upcard brings in"),
                "RR; WL 239",
                _(
                    "Razz turns the bring-in round: the highest upcard opens. The ace counts low, so the king of spades is the highest card."
                ),
            ),
            Rule.FIRST_RAZZ: Wording(
                _("In Razz the lowest board acts first"),
                "RR; WL 239",
                _(
                    "Compare Razz boards from the highest card down; the lowest acts first. The ace is low, and any pair is worse than no pair."
                ),
            ),
            Rule.HAND_RAZZ: Wording(
                _("Razz hands"),
                "RR; WL 238",
                _(
                    "The lowest five cards win, compared from the highest card down. The ace is low, straights and flushes mean nothing, and pairs count against a hand."
                ),
            ),
        },
    ),
}

# For the search: other ways to ask for the games' own rules, between semicolons.
GAME_RULES_ALSO_ASKED_AS = {
    Rule.BRING_IN_RAZZ: pgettext_lazy(
        "search",
        "who brings it in; who goes first on third street; who starts the hand; forced bet; high card; who brings it in at Razz",
    ),
    Rule.FIRST_RAZZ: pgettext_lazy(
        "search", "who goes first; who bets first; who starts on fourth, fifth or sixth street; who goes first at Razz"
    ),
    Rule.HAND_RAZZ: pgettext_lazy("search", "best hand at Razz; lowball; bicycle; comparing lows"),
    Rule.HAND_EIGHT_OR_BETTER: pgettext_lazy("search", "what qualifies for low; qualifier; hi-lo; nobody has a low"),
}


def game_name(game: Game) -> str:
    return str(GAME_WORDS[game].name)


def game_choices() -> list[tuple[str, "StrOrPromise"]]:
    """Every game's code and name, for a form."""
    return [(code, GAME_WORDS[game].name) for code, game in GAMES.items()]
