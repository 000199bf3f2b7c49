"""What a trainee is to learn: the games and topics that count, under one house's rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from django.utils.translation import gettext_lazy as _

from tutor.drills.generate import misconceptions_in, rules_in
from tutor.drills.room import Room
from tutor.stud.chips import ChipSet
from tutor.stud.games import DEFAULT_GAME, GAMES, Game
from tutor.stud.house import CLASSIC, HouseRules, read_house_rules
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES, Stakes

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Topic(NamedTuple):
    title: "StrOrPromise"
    families: tuple[str, ...]  # the first part of a rule's id


TOPICS = {
    "dealing": Topic(_("Antes and the deal"), ("game", "ante", "deal", "announce")),
    "bring-in": Topic(_("The bring-in"), ("bring-in",)),
    "bets": Topic(_("Bets and raises"), ("bet", "open-pair")),
    "first": Topic(_("Who acts first"), ("first",)),
    "all-ins": Topic(_("All-ins and side pots"), ("all-in", "pot")),
    "showdown": Topic(_("The showdown"), ("showdown",)),
    "hands": Topic(_("Hands and splits"), ("hand", "split")),
    "stub": Topic(_("The short stub"), ("stub",)),
    "irregularities": Topic(_("Irregularities"), ("irr",)),
    "chips": Topic(_("Counting and change"), ("chip",)),
    "rake": Topic(_("The rake"), ("rake",)),
    "spread": Topic(_("Spread limit"), ("spread",)),
    "routine": Topic(_("The dealer's routine"), ("routine",)),
}
# What a syllabus holds until its owner chooses. Stored syllabi rely on it, so a new topic never joins this list.
CORE_TOPICS = ("dealing", "bring-in", "bets", "first", "all-ins", "showdown", "hands", "stub", "irregularities")
TOPIC_OF = {rule: slug for rule in Rule for slug, topic in TOPICS.items() if rule.partition(".")[0] in topic.families}
# It can be drilled, but it is only for those who know hold'em, so no syllabus requires it.
_ASIDE = Rule.GAME_VERSUS_HOLDEM


@dataclass(frozen=True)
class Syllabus:
    house: HouseRules = CLASSIC
    games: tuple[Game, ...] = (DEFAULT_GAME,)
    topics: tuple[str, ...] = CORE_TOPICS
    stakes: tuple[Stakes, ...] = tuple(STAKES.values())
    currency: str = ""
    chips: ChipSet | None = None  # the class's own values and colours

    def room(self, game: Game | None = None) -> Room:
        routine = "routine" in self.topics
        return Room(game or self.games[0], self.house, self.stakes, self.currency, chips=self.chips, routine=routine)

    def any_room(self, rng: Random) -> Room:
        return self.room(rng.choice(self.games))

    @property
    def has_the_core(self) -> bool:
        return set(CORE_TOPICS) <= set(self.topics)

    @property
    def rules(self) -> Mapping[Rule, list[Room]]:
        """The rules that count, each with the rooms in which it can be asked."""
        return _rules(self)

    @property
    def misconceptions(self) -> Mapping[str, tuple[Rule, Room]]:
        return _misconceptions(self)

    def room_for(self, rule: Rule, rng: Random) -> Room | None:
        """A room for any rule, outside the syllabus if need be. None where the house is silent on it."""
        rooms = self.rules.get(rule)
        if rooms:
            return rng.choice(rooms)
        return next((room for room in self._every_room() if rule in rules_in(room)), None)

    def room_for_trap(self, misconception: str) -> Room | None:
        return next((room for room in self._every_room() if misconception in misconceptions_in(room)), None)

    def _every_room(self) -> list[Room]:
        """Its own games come first."""
        return [self.room(game) for game in (*self.games, *GAMES.values())]

    def stored(self) -> dict[str, Any]:
        return {
            "house": self.house.written(),
            "games": [game.code for game in self.games],
            "topics": list(self.topics),
            "stakes": [] if self.stakes == Syllabus.stakes else [write_stakes(stakes) for stakes in self.stakes],
            "currency": self.currency,
            **({"chips": self.chips.written()} if self.chips else {}),
        }

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """A part that is missing or empty has its default."""
        return cls(
            read_house_rules(stored.get("house", CLASSIC.based_on)),
            tuple(GAMES[code] for code in stored.get("games", ())) or cls.games,
            tuple(stored.get("topics", ())) or cls.topics,
            tuple(Stakes.of(**stakes) for stakes in stored.get("stakes", ())) or cls.stakes,
            stored.get("currency", ""),
            ChipSet.read(stored["chips"]) if stored.get("chips") else None,
        )


def write_stakes(stakes: Stakes) -> dict[str, Any]:
    """What `Stakes.of` takes."""
    amounts = {name: stakes.written(getattr(stakes, name)) for name in ("ante", "bring_in", "small_bet", "big_bet")}
    optional = {"spread": stakes.spread, "rake": stakes.written_rake()}
    return {**amounts, "chip": stakes.written(1), **{name: value for name, value in optional.items() if value}}


@lru_cache(maxsize=128)
def _rules(syllabus: Syllabus) -> Mapping[Rule, list[Room]]:
    asked = {room: rules_in(room) for room in map(syllabus.room, syllabus.games)}
    rooms = {rule: [room for room, rules in asked.items() if rule in rules] for rule in Rule if rule is not _ASIDE}
    return {rule: found for rule, found in rooms.items() if found and TOPIC_OF[rule] in syllabus.topics}


@lru_cache(maxsize=128)
def _misconceptions(syllabus: Syllabus) -> Mapping[str, tuple[Rule, Room]]:
    return {
        slug: (rule, room)
        for room in map(syllabus.room, reversed(syllabus.games))
        for slug, rule in misconceptions_in(room).items()
        if rule in syllabus.rules
    }
