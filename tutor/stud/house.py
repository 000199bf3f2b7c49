"""House rules: the points on which card rooms differ, and five presets."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, Self

from tutor.stud.errors import MalformedError, quoted
from tutor.stud.mishaps import CHOICES, Mishap, Remedy, Settler

Setting = str | int | bool | dict[str, str]


class CapLifted(StrEnum):
    TWO_PLAYERS_LEFT = "two-players-left"
    STREET_STARTS_HEADS_UP = "street-starts-heads-up"
    NEVER = "never"


class OpenPair(StrEnum):
    PAIR_HOLDER = "pair-holder"
    ANYONE = "anyone"
    NOBODY = "nobody"


class BoardTie(StrEnum):
    POSITION = "position"
    SUIT = "suit"
    SUIT_IN_STUD_HIGH = "suit-in-stud-high"


class OddChip(StrEnum):
    ALL_CARDS = "all-cards"
    BEST_FIVE = "best-five"


class ShortStub(StrEnum):
    DEAL_ON = "deal-on"
    COUNT_FIRST = "count-first"


class FirstRaise(StrEnum):
    COMPLETE = "complete"
    ADD = "add"


class ShowsFirst(StrEnum):
    LAST_AGGRESSOR = "last-aggressor"
    CALLER = "caller"


class Rulebook(StrEnum):
    ROBERTS = "roberts"
    WSOP_CASH = "wsop-cash"
    TDA = "tda"
    WSOP_TOURNAMENT = "wsop-tournament"


@dataclass(frozen=True, slots=True)
class HouseRules:
    based_on: str = "classic"
    raise_cap: int = 3
    cap_lifted: CapLifted = CapLifted.TWO_PLAYERS_LEFT
    open_pair: OpenPair = OpenPair.PAIR_HOLDER
    board_tie: BoardTie = BoardTie.POSITION
    odd_chip: OddChip = OddChip.ALL_CARDS
    short_stub: ShortStub = ShortStub.DEAL_ON
    community_card_leads: bool = True
    first_raise: FirstRaise = FirstRaise.COMPLETE
    shows_first: ShowsFirst = ShowsFirst.LAST_AGGRESSOR
    all_in_face_up: bool = False
    irregularities: Rulebook = Rulebook.ROBERTS
    # The house's own manual, in the order of `CHOICES`. Read it through `remedy_for` and `why_the_floor`.
    remedies: tuple[tuple[Mishap, Remedy], ...] = ()
    settled_by: tuple[tuple[Mishap, Settler], ...] = ()

    def switched(self, switch: str, value: object) -> Self:
        if switch not in SWITCHES:
            raise MalformedError(
                "{name} is not a house rule. Expected one of: {names}.",
                name=quoted(switch),
                names=", ".join(["based_on", *SWITCHES, *_MANUAL]),
            )
        for setting in SWITCHES[switch]:
            # The type is compared too, because True == 1.
            if setting == value and (isinstance(value, str) or type(setting) is type(value)):
                return replace(self, **{switch: setting})
        raise MalformedError(
            "{name} cannot be {value}. Expected one of: {values}.",
            name=switch,
            value=quoted(value),
            values=", ".join(str(setting).lower() for setting in SWITCHES[switch]),
        )

    def with_own(self, mishap: Mishap, remedy: Remedy | None, settler: Settler | None) -> Self:
        """None leaves that choice to the rulebook, or to the usual division between the dealer and the floor."""
        return replace(
            self,
            remedies=_in_order({**dict(self.remedies), mishap: remedy}),
            settled_by=_in_order({**dict(self.settled_by), mishap: settler}),
        )

    def changes(self) -> dict[str, Setting]:
        """What differs from the preset."""
        preset = PRESETS[self.based_on]
        switches = {name: getattr(self, name) for name in SWITCHES if getattr(self, name) != getattr(preset, name)}
        manual = {name: {str(mishap): str(choice) for mishap, choice in getattr(self, name)} for name in _MANUAL}
        return switches | {name: chosen for name, chosen in manual.items() if chosen}

    def written(self) -> str | dict[str, Setting]:
        """The form that `read_house_rules` reads."""
        changes = self.changes()
        return {"based_on": self.based_on, **changes} if changes else self.based_on

    def one_switch_away(self) -> Iterator[tuple[str, Self]]:
        for switch, settings in SWITCHES.items():
            for setting in settings:
                if setting != getattr(self, switch):
                    yield switch, replace(self, **{switch: setting})


def _settings(kind: Any) -> tuple[Any, ...]:
    if kind is int:
        return tuple(range(1, 11))
    return (True, False) if kind is bool else tuple(kind)


def _in_order(chosen: Mapping[Mishap, Any]) -> tuple[tuple[Mishap, Any], ...]:
    return tuple((mishap, chosen[mishap]) for mishap in CHOICES if chosen.get(mishap))


# What each mishap may be given in each table of the manual.
_MANUAL: dict[str, Mapping[Mishap, tuple[StrEnum, ...]]] = {
    "remedies": CHOICES,
    "settled_by": dict.fromkeys(CHOICES, tuple(Settler)),
}
SWITCHES = {
    field.name: _settings(field.type) for field in fields(HouseRules) if field.name not in ("based_on", *_MANUAL)
}

CLASSIC = HouseRules()
ROBERTS = replace(CLASSIC, based_on="roberts", open_pair=OpenPair.ANYONE)
WSOP_CASH = replace(
    ROBERTS,
    based_on="wsop-cash",
    raise_cap=4,
    cap_lifted=CapLifted.STREET_STARTS_HEADS_UP,
    odd_chip=OddChip.BEST_FIVE,
    short_stub=ShortStub.COUNT_FIRST,
    community_card_leads=False,
    irregularities=Rulebook.WSOP_CASH,
)
TDA = replace(
    WSOP_CASH,
    based_on="tda",
    cap_lifted=CapLifted.NEVER,
    open_pair=OpenPair.NOBODY,
    board_tie=BoardTie.SUIT,
    all_in_face_up=True,
    irregularities=Rulebook.TDA,
)
WSOP_TOURNAMENT = replace(
    TDA,
    based_on="wsop-tournament",
    board_tie=BoardTie.SUIT_IN_STUD_HIGH,
    irregularities=Rulebook.WSOP_TOURNAMENT,
)
PRESETS = {house.based_on: house for house in (CLASSIC, ROBERTS, WSOP_CASH, TDA, WSOP_TOURNAMENT)}


def read_house_rules(written: object) -> HouseRules:
    """Read a preset's name, or a table of `based_on` and what differs from it."""
    switches = dict(written) if isinstance(written, Mapping) else {"based_on": written}
    name = switches.pop("based_on", CLASSIC.based_on)
    if not isinstance(name, str) or name not in PRESETS:
        raise MalformedError(
            "{name} is not a preset. Expected one of: {names}.", name=quoted(name), names=", ".join(PRESETS)
        )
    house = PRESETS[name]
    for switch, value in switches.items():
        if switch in _MANUAL:
            house = replace(house, **{switch: _read_manual(switch, value)})
        else:
            house = house.switched(switch, value)
    return house


def _read_manual(name: str, written: object) -> Any:
    if not isinstance(written, Mapping):
        raise MalformedError("{name} must be a table of mishaps, not {value}.", name=name, value=quoted(written))
    chosen = {}
    for slug, value in written.items():
        if slug not in CHOICES:
            raise MalformedError(
                "{name} is not a mishap. Expected one of: {names}.", name=quoted(slug), names=", ".join(CHOICES)
            )
        mishap = Mishap(slug)
        allowed = _MANUAL[name][mishap]
        if value not in allowed:
            raise MalformedError(
                "{name} cannot be {value}. Expected one of: {values}.",
                name=f"{name}.{mishap}",
                value=quoted(value),
                values=", ".join(allowed),
            )
        chosen[mishap] = allowed[allowed.index(value)]
    return _in_order(chosen)
