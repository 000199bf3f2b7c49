"""What phrases mean at a table: which seat some cards point to, and which amount some numbers make."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from tutor.box.speech.amounts import chips_said
from tutor.box.speech.cards import CardsSaid
from tutor.box.speech.phrases import Phrase, Sense, Subject
from tutor.box.speech.seen_table import SeenTable
from tutor.drills.acts.gestures import FROM_THE_TRAY, Gesture, Verb
from tutor.drills.kinds.read_hand import name_of
from tutor.stud.cards import Card
from tutor.stud.games import Side
from tutor.stud.hand_values import Value, high_value, low_value
from tutor.stud.irregularities import Remedy

# One thing that was said, as each gesture that the words would be true to: "make it ten" is a bet, a completion or a
# raise. It has none if there is nothing in it to judge.
Call = tuple[Gesture, ...]

# In big bets above the bet. A number beyond that is cents, or has been run together with another.
_LARGEST_WAGER, _LARGEST_CHANGE = 3, 100
_OF_A_HAND = (Subject.HAND, Subject.NO_LOW)
OF_CARDS = (Subject.HAND, Subject.BOARD, Subject.BRING_IN)


class UnplacedError(Exception):
    """The words fit nothing on the table, or more than one thing."""


def calls_of(phrases: Sequence[Phrase], table: SeenTable) -> Iterator[Call]:
    """Raises UnplacedError."""
    last_seat = None
    for is_a_hand, group in groupby(phrases, lambda phrase: phrase.sense.subject in _OF_A_HAND):
        if is_a_hand:
            yield from (_reading(halves, table) for halves in _by_hand(list(group)))
            continue
        others = list(group)
        for phrase, following in zip(others, [*others[1:], None], strict=True):
            yield (call := _call(_with_the_seat_after(phrase, following, table), table, last_seat))
            last_seat = call[0].seat if call and phrase.sense.subject in OF_CARDS else None


def _with_the_seat_after(phrase: Phrase, following: Phrase | None, table: SeenTable) -> Phrase:
    """Where several boards are ace high, "Ace high. Seat 1, your action" means seat 1's, or is said in passing."""
    is_given_the_action = following and following.seat and following.sense.verbs == (Verb.ACTION,)
    if phrase.sense.subject is not Subject.BOARD or following is None or not is_given_the_action:
        return phrase
    seats = _boards_that_fit(phrase, table)
    if len(seats) <= 1:
        return phrase
    if following.seat in seats and phrase.sense.verbs[0] in (Verb.PAIR, Verb(table.leading_side)):
        return Phrase(Sense(Subject.BOARD, (Verb.ACTION,)), "", following.seat)
    return phrase._replace(sense=Sense(Subject.ASIDE))


def _call(phrase: Phrase, table: SeenTable, last_seat: int | None) -> Call:
    sense, seat = phrase.sense, phrase.seat
    match sense.subject:
        case Subject.AMOUNT:
            return _with_an_amount(phrase, sense.verbs, table)
        case Subject.CAP if phrase.details:
            return _with_an_amount(phrase, [Verb.CAPPED], table)
        case Subject.CAP:
            return (Gesture.of(Verb.CAPPED, table.to_match),)
        case Subject.BOARD if sense.verbs == (Verb.ACTION,):
            return _leading(_board_named(phrase, table), table)
        case Subject.BOARD:
            return (Gesture.of(sense.verbs[0], _board_named(phrase, table)),)
        case Subject.BRING_IN:
            return (_bring_in(phrase, table),)
        case Subject.ALL_IN:
            return _all_in(phrase, table)
        case Subject.SEAT if sense.verbs == (Verb.ACTION,) and last_seat and seat in (None, last_seat):
            return _leading(last_seat, table)
        case Subject.SEAT if seat := seat or last_seat:
            return (Gesture.of(sense.verbs[0], seat),)
        case Subject.CALL if seat in (None, table.at_issue):
            named = [Gesture.of(Verb.CALL, table.to_match)] if table.has_silent_chips else []
            return (*named, Gesture.of(Verb.REMEDY, Remedy.CALL), Gesture(Verb.CALL))
        case Subject.FIXED if sense.gesture:
            if sense.gesture.verb is Verb.REMEDY and seat not in (None, table.at_issue):
                raise UnplacedError
            return (sense.gesture,)
    return ()


def _leading(seat: int, table: SeenTable) -> Call:
    """To name a board and give it the action is to call it the leader: "The king bets"."""
    return Gesture.of(Verb.ACTION, seat), Gesture.of(Verb(table.leading_side), seat)


def _with_an_amount(phrase: Phrase, verbs: Sequence[Verb], table: SeenTable) -> Call:
    is_change = verbs[0] in FROM_THE_TRAY
    chips = _chips(phrase.details, table, is_change=is_change)
    is_a_wager = not is_change and Verb.CALL not in verbs and phrase.is_about_the_seat
    if is_a_wager and phrase.seat != table.at_issue and table.bets.get(phrase.seat or 0) != chips:
        raise UnplacedError
    return tuple(Gesture.of(verb, chips) for verb in verbs)


def _chips(terms: str, table: SeenTable, *, is_change: bool = False) -> int:
    most = table.to_match + _LARGEST_WAGER * table.stakes.big_bet
    if is_change:
        chips = chips_said(terms, table.stakes, most) or chips_said(terms, table.stakes, _LARGEST_CHANGE * most)
    else:
        # "To twenty" is often written "2 20" or "220".
        after_to = re.sub(r"^2(?: |(?=[1-9][0-9]))", "", terms)
        chips = chips_said(terms, table.stakes, most) or chips_said(after_to, table.stakes, most)
    if chips is None:
        raise UnplacedError
    return chips


def _board_named(phrase: Phrase, table: SeenTable) -> int:
    seats = _boards_that_fit(phrase, table)
    if len(seats) != 1:
        raise UnplacedError
    return seats[0]


def _boards_that_fit(phrase: Phrase, table: SeenTable) -> list[int]:
    said, verb = CardsSaid.in_phrase(phrase), phrase.sense.verbs[0]
    if not (said.ranks or said.categories):
        return [phrase.seat] if phrase.seat else []
    is_low = verb is Verb.LOW or (verb is not Verb.HIGH and table.game.leader.side is Side.LOW)
    value_of = low_value if is_low else high_value
    return [
        seat
        for seat, board in table.boards.items()
        if board and phrase.seat in (None, seat)
        if any(said.fits(cards, value_of(cards)) for cards in (board, [*board, *table.community]))
    ]


def _bring_in(phrase: Phrase, table: SeenTable) -> Gesture:
    cards, _for, amount = (part.strip() for part in phrase.details.partition("for"))
    if not table.is_third_street or (amount and _chips(amount, table) != table.stakes.bring_in):
        raise UnplacedError
    verb = Verb(table.leading_side)
    called = phrase._replace(sense=phrase.sense._replace(verbs=(verb,)), details=cards)
    return Gesture.of(verb, _board_named(called, table))


def _all_in(phrase: Phrase, table: SeenTable) -> Call:
    seats = [phrase.seat] if phrase.seat else table.all_in
    if phrase.details:
        seats = [seat for seat in seats if table.bets.get(seat) == _chips(phrase.details, table)]
    if not seats:
        raise UnplacedError
    return tuple(Gesture.of(Verb.ALL_IN, seat) for seat in seats)


def _by_hand(phrases: list[Phrase]) -> list[list[Phrase]]:
    """What is said is about one hand until a second seat is named."""
    hands: list[list[Phrase]] = [[]]
    for phrase in phrases:
        if phrase.seat and any(earlier.seat for earlier in hands[-1]):
            hands.append([])
        hands[-1].append(phrase)
    return hands


def _reading(phrases: list[Phrase], table: SeenTable) -> Call:
    """Of each hand that lies face up and that all of the words are true of."""
    named = next((phrase.seat for phrase in phrases if phrase.seat), None)
    gestures = []
    for seat, cards in table.shown.items():
        values = {half.side: half.value(cards) for half in table.game.halves}
        read = [_sides_read(phrase, cards, values) for phrase in phrases]
        if named in (None, seat) and all(read):
            # A dealer need not say that there is no low.
            sides = [side for side, value in values.items() if value is None or any(side in one for one in read)]
            gestures.append(Gesture.of(Verb.READ, seat, *(name_of(values[side], side) for side in sides)))
    if not gestures:
        raise UnplacedError
    return tuple(gestures)


def _sides_read(phrase: Phrase, cards: Sequence[Card], values: Mapping[Side, Value | None]) -> list[Side]:
    said = CardsSaid.in_phrase(phrase)
    if phrase.sense.subject is Subject.NO_LOW:
        return [side for side, value in values.items() if value is None]
    meant = [Side(verb) for verb in phrase.sense.verbs] or list(Side)
    return [side for side, value in values.items() if side in meant and value and said.fits(cards, value)]
