"""From a TOML table to a hand, with every fault given its place."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from tutor.stud.errors import IllegalActionError, IllegalError, MalformedError, in_field, quoted
from tutor.stud.games import GAMES, MAX_PLAYERS, MIN_PLAYERS, Game
from tutor.stud.hand import Hand, begin
from tutor.stud.house import CLASSIC, HouseRules, read_house_rules
from tutor.stud.phh.documents import read_document
from tutor.stud.phh.notation import read_action, swap_heads_up
from tutor.stud.replay import follow
from tutor.stud.stakes import FINEST_CHIP, WIDEST_SPREAD, Stakes, read_amount, read_positive, read_rake, to_chips
from tutor.stud.table import AnteRule, Setup

MAX_ACTIONS = 5_000
_UNKNOWN = Decimal("inf")
_WHOLE, _CENT = Decimal(1), Decimal("0.01")
_BETS = ("bring_in", "small_bet", "big_bet")

T = TypeVar("T")


class HandRecord(NamedTuple):
    label: str  # its heading in a file of several hands, or "" in a file of one
    fields: Any


def split_records(document: dict[str, Any]) -> list[HandRecord]:
    """The hands of a .phh or .phhs document. Its content tells which it is, not its name."""
    if "variant" not in document and "actions" not in document:
        records = [
            HandRecord(label, fields)
            for label, fields in document.items()
            if label.isdigit() or (isinstance(fields, dict) and not label.startswith("_"))
        ]
        if records:
            return records
    if not document:
        raise MalformedError("The file is empty. Expected a hand in PHH.")
    return [HandRecord("", document)]


def read_hand(text: str, house: HouseRules = CLASSIC) -> Hand:
    """Read the text of one hand that was stored or put in a link. `house` applies if the hand has no `_rules`."""
    records = split_records(read_document(text))
    if len(records) != 1:
        raise MalformedError("Expected one hand, but found {count}.", count=len(records))
    return read_record(records[0].fields, house)


def read_record(fields: object, house: HouseRules = CLASSIC) -> Hand:
    if not isinstance(fields, dict):
        raise MalformedError("Expected a hand's fields, but found {value}.", value=quoted(fields))
    hand = begin(_read_setup(fields, house))
    stakes = hand.setup.stakes
    for number, text in enumerate(_field(fields, "actions", _actions), 1):
        try:
            if not isinstance(text, str):
                raise MalformedError("Expected text in quotes.")
            if action := read_action(text, stakes):
                hand = follow(hand, action)
        except IllegalError as error:
            raise IllegalActionError(
                "Action {number}, {text}: {error}", number=number, text=quoted(text), error=error
            ) from None
        except MalformedError as error:
            raise MalformedError(
                "Action {number}, {text}: {error}", number=number, text=quoted(text), error=error
            ) from None
    return hand


def _read_setup(fields: dict[str, Any], house: HouseRules) -> Setup:
    game = _field(fields, "variant", _game)
    stacks = _field(fields, "starting_stacks", _stacks)
    antes = _field(fields, "antes", lambda value: _antes(value, len(stacks)))
    bets = {name: _field(fields, name, read_positive) for name in _BETS}
    if "_rules" in fields:
        house = _field(fields, "_rules", read_house_rules)
    if "_chip" in fields:
        chip = _field(fields, "_chip", read_positive)
    else:
        amounts = [*antes, *bets.values(), *filter(None, stacks)]
        chip = _WHOLE if all(amount == int(amount) for amount in amounts) else _CENT

    def chips(name: str, amount: Decimal) -> int:
        try:
            return to_chips(amount, chip)
        except MalformedError as error:
            raise in_field(name, error) from None

    ante_chips = tuple(chips("antes", ante) for ante in swap_heads_up(antes))
    bring_in, small_bet, big_bet = [chips(name, amount) for name, amount in bets.items()]
    stakes = _stakes(fields, max(ante_chips), bring_in, small_bet, big_bet, chip)
    stack_chips = tuple(None if stack is None else chips("starting_stacks", stack) for stack in stacks)
    return Setup(game, stakes, house, stack_chips, ante_chips, _ante_rule(fields, ante_chips))


def _stakes(fields: dict[str, Any], ante: int, bring_in: int, least: int, most: int, chip: Decimal) -> Stakes:
    spread = "_limit" in fields and _field(fields, "_limit", _is_spread)
    try:
        stakes = Stakes(ante, bring_in, least, most, chip, spread)
    except MalformedError as error:
        if "_limit" not in fields and bring_in == least < most:
            raise MalformedError('{error} For spread limit, add _limit = "spread".', error=error) from None
        too_wide = spread and bring_in == least < most and most > WIDEST_SPREAD
        raise _asking_for_chip(fields, error) if too_wide else error from None
    if "_rake" not in fields:
        return stakes
    # Whatever is wrong with a rake in the finest chips is not the fault of the table's chip.
    _field(fields, "_rake", lambda value: read_rake(value, FINEST_CHIP))
    try:
        return stakes.with_rake(read_rake(fields["_rake"], chip))
    except MalformedError as error:
        raise _asking_for_chip(fields, in_field("_rake", error)) from None


def _asking_for_chip(fields: dict[str, Any], error: MalformedError) -> MalformedError:
    if "_chip" in fields:
        return error
    return MalformedError("{error} Give the table's smallest chip in the field _chip.", error=error)


def _ante_rule(fields: dict[str, Any], antes: tuple[int, ...]) -> AnteRule:
    if len(set(antes)) == 1:
        return AnteRule.TRIMMED
    if _flag(fields, "_layered_antes"):
        return AnteRule.LAYERED
    return AnteRule.TRIMMED if _flag(fields, "ante_trimming_status") else AnteRule.MAIN_POT


def _flag(fields: dict[str, Any], name: str) -> bool:
    value = fields.get(name, False)
    if not isinstance(value, bool):
        raise in_field(name, MalformedError("Expected true or false, but found {value}.", value=quoted(value)))
    return value


def _field(fields: dict[str, Any], name: str, read: Callable[[Any], T]) -> T:
    if name not in fields:
        raise MalformedError("The field {name} is missing. Expected it in every hand.", name=name)
    try:
        return read(fields[name])
    except MalformedError as error:
        raise in_field(name, error) from None


def _game(value: object) -> Game:
    if not isinstance(value, str) or value not in GAMES:
        *others, last = GAMES
        raise MalformedError(
            "Expected {others} or {last}, but found {value}.", others=", ".join(others), last=last, value=quoted(value)
        )
    return GAMES[value]


def _list(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise MalformedError("Expected a list in square brackets, but found {value}.", value=quoted(value))
    return value


def _is_spread(value: object) -> bool:
    if value not in ("fixed", "spread"):
        raise MalformedError("Expected fixed or spread, but found {value}.", value=quoted(value))
    return value == "spread"


def _stacks(value: object) -> list[Decimal | None]:
    stacks = _list(value)
    if not MIN_PLAYERS <= len(stacks) <= MAX_PLAYERS:
        raise MalformedError("Expected 2 to 8 players, but found {count}.", count=len(stacks))
    return [None if stack == _UNKNOWN else read_positive(stack) for stack in stacks]


def _antes(value: object, players: int) -> list[Decimal]:
    antes = _list(value)
    if len(antes) != players:
        raise MalformedError(
            "Expected one for each of the {players} starting_stacks, but found {count}.",
            players=players,
            count=len(antes),
        )
    return [read_amount(ante) for ante in antes]


def _actions(value: object) -> list[Any]:
    actions = _list(value)
    if len(actions) > MAX_ACTIONS:
        raise MalformedError(
            "Expected at most {limit} actions, but found {count}.", limit=MAX_ACTIONS, count=len(actions)
        )
    return actions
