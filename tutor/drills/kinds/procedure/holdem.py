"""How stud differs from hold'em. These questions show no table."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from tutor.drills.deals.script import Script
from tutor.drills.drill import Explanation, View
from tutor.drills.kinds.procedure.topic import Topic
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.rules import Rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass
class Difference(Topic):
    slug: str
    question: "StrOrPromise"
    answers: dict[str, "StrOrPromise"]  # the right one first
    reason: "StrOrPromise"
    rule: Rule = Rule.GAME_VERSUS_HOLDEM

    def deal(self, rng: Random, room: Room) -> Hand:
        return Script(rng, room).hand

    def applies(self, hand: Hand) -> bool:
        return hand.last_action is None

    def key(self, hand: Hand) -> Any:
        return next(iter(self.answers))

    def options(self, hand: Hand, rng: Random) -> Sequence[Any]:
        return rng.sample(list(self.answers), len(self.answers))

    def prompt(self, situation: Situation) -> str:
        return str(self.question)

    def option(self, situation: Situation, value: Any) -> str:
        return str(self.answers[value])

    def view(self, hand: Hand) -> View:
        return View(table=False)

    def explain(self, situation: Situation) -> Explanation:
        return Explanation([str(self.reason)])


TOPICS = (
    Difference(
        "betting-rounds",
        _("How many betting rounds does a stud hand have?"),
        {str(count): str(count) for count in (len(Street), 3, 4, 7)},
        _("There is a round on each street from third to seventh: five, where hold'em has four."),
    ),
    Difference(
        "forced-bets",
        _("Which bets are forced in stud?"),
        {
            "ante-and-bring-in": _("The antes and the bring-in"),
            "blinds": _("A small blind and a big blind"),
            "ante-and-blinds": _("The antes and two blinds"),
        },
        _("Stud has no blinds. Everyone antes, and one upcard is made to open."),
    ),
    Difference(
        "shared-cards",
        _("Which cards do the players share in an ordinary stud hand?"),
        {"none": _("None: each has their own"), "upcards": _("All the upcards"), "five": _("Five cards in the middle")},
        _("Each player has a board of their own. A community card appears only when the deck runs out."),
    ),
    Difference(
        "order-of-action",
        _("What decides who starts a betting round in stud?"),
        {
            "upcards": _("The upcards"),
            "button": _("A button that moves each hand"),
            "last-raiser": _("Who raised last"),
            "first-seat": _("Who sits on the dealer's left"),
        },
        _("There is no button. The upcards decide, so the first player can change from street to street."),
    ),
)
