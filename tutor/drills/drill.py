"""What every drill provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from tutor.drills.incidents.overlay import Overlay
from tutor.drills.question import Answer, Detail, Field, Situation
from tutor.drills.room import Room
from tutor.stud.cards import Card
from tutor.stud.chips import Pile
from tutor.stud.hand import Hand
from tutor.stud.house import SWITCHES
from tutor.stud.pots import Pot
from tutor.stud.report import ruling_fields
from tutor.stud.rules import Rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class WayToDeal(NamedTuple):
    """How to deal one rule, and how often in relation to the drill's other rules."""

    weight: int
    deal: Callable[[Random, Room], Hand | tuple[Hand, Detail]]
    spread: bool | None = None  # True if the rule holds only at spread limit, and False if only at fixed limit

    def suits(self, room: Room) -> bool:
        return self.spread is None or room.offers(spread=self.spread)

    def dealt(self, rng: Random, room: Room) -> tuple[Hand, Detail]:
        dealt = self.deal(rng, room if self.spread is None else room.only(spread=self.spread))
        return (dealt, {}) if isinstance(dealt, Hand) else dealt


class View(NamedTuple):
    """What the table shows while the question is open."""

    table: bool = True
    focus: int | None = None  # the seat that the question is about
    revealed: Collection[Card] = ()  # downcards that are face up
    concealed: Collection[Card] = ()  # upcards that are face down
    betting: bool = False  # this street's actions, in order
    ledger: bool = False  # what each player put in on each street
    pots: bool = False  # the middle is divided into its pots
    antes_out: bool = False  # the antes have not been gathered
    rake: int | None = None  # the chips that lie set aside as rake, where that is not what the routine has taken by now
    pile: Pile = ()  # chips to be counted, shown instead of a table
    put_out: Pile = ()  # the chips that the `focus` seat has put out in silence, never shown with a total
    middle: Sequence[Pot] | None = None  # exactly these pots lie in the middle, without the chips of `rake`
    bets: Mapping[int, int] | None = None  # exactly these amounts lie in front of these seats
    overlay: Overlay | None = None  # an incident, drawn over the legal hand
    has_burned: bool = False  # the next street's burn lies with the others
    extra_burns: int = 0  # how many more a ruling has left there, or fewer
    killed: Collection[int] = ()  # the seats whose hands the dealer has mucked
    won: Mapping[int, int] = MappingProxyType({})  # by seat: what has been pushed to it while other pots remain


class Explanation(NamedTuple):
    reasons: Sequence[str]
    says: str = ""  # the dealer's call
    cards: Collection[Card] = ()  # those that decide it
    seats: Collection[int] = ()  # those that the answer points to
    ledger: bool = False  # what each player put in on each street is shown with it
    pushed: Mapping[int, int] = MappingProxyType({})  # by seat: the chips that go to it, from the pots or as change
    view: View | None = None  # the table once the right thing is done, if that changes it
    asides: Collection[str] = ()  # those of the reasons that decide nothing, which a page folds away


class Drill(ABC):
    slug: ClassVar[str]
    # How the catalogue lists it. A drill that only serves as a topic of another needs neither.
    title: ClassVar["StrOrPromise"]
    summary: ClassVar["StrOrPromise"]
    # The fields of the ruling that are this drill's answer in a JSON worksheet.
    ruling_fields: ClassVar[tuple[str, ...]] = ()
    # The house rules that can change its answer. Naming fewer saves replays when a wrong answer is explained.
    switches: ClassVar[Collection[str]] = tuple(SWITCHES)
    # Whether its feedback first plays the round again, since the question was never asked on a page.
    replays: ClassVar[bool] = False

    @abstractmethod
    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        """The rules that this drill can ask about in the room, the most specific first."""

    @abstractmethod
    def details(self, hand: Hand) -> Sequence[Detail]:
        """One entry for each question that this drill can ask about the hand as it stands."""

    @abstractmethod
    def keys(self, situation: Situation) -> Sequence[Answer]:
        """Every right answer, from the engine."""

    @abstractmethod
    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        """How it is answered. `wrong` holds what the misconceptions would answer, to be offered too."""

    @abstractmethod
    def prompt(self, situation: Situation) -> str: ...

    @abstractmethod
    def explain(self, situation: Situation) -> Explanation: ...

    def label(self, situation: Situation, field: str) -> str:
        """The heading of a field. A question with one field needs none."""
        return ""

    def option(self, situation: Situation, field: str, value: Any) -> str:
        """The wording of a choice, or of a field's "none" answer when `value` is None."""
        raise NotImplementedError

    def view(self, situation: Situation) -> View:
        return View()

    def applies(self, situation: Situation) -> bool:
        return situation.detail in self.details(situation.hand)

    def is_settled(self, situation: Situation) -> bool:
        return not situation.hand.ruling.unsettled

    def rule(self, situation: Situation) -> Rule:
        """The rule most at stake in a situation that was found, not dealt to order."""
        setup = situation.hand.setup
        asked = list(self.ways_to_deal(Room(setup.game, setup.house)))
        return next((rule for rule in asked if rule in situation.hand.ruling.rules), asked[-1])

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        if not self.ruling_fields:
            return self.keys(situation)[0]
        ruling = ruling_fields(situation.hand)
        return {name: ruling[name] for name in self.ruling_fields if name in ruling}


def when(applies: bool) -> list[Detail]:
    """`details` for a drill that has one question or none."""
    return [{}] if applies else []
