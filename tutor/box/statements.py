"""Whether what a dealer says is true: of the table as it is, or as it was one move ago."""

from collections.abc import Iterator, Sequence
from itertools import product

from tutor.box.play import Position
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.gestures import OF_AMOUNTS, SPOKEN, WAGERS, Gesture, Verb
from tutor.drills.acts.keys import lead_verb, usual_wager_verb, wager_verbs
from tutor.drills.acts.moment import Event
from tutor.drills.incidents.incident import PlayerQuestion
from tutor.drills.kinds.read_hand import name_of
from tutor.drills.turn import Turn
from tutor.stud.actions import Call, Move, Raise
from tutor.stud.cards import Card, seen
from tutor.stud.duties import is_turned_up
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.lead import find_lead
from tutor.stud.payout import best_hands
from tutor.stud.pots import build_pots
from tutor.stud.routine import Duty, Step


def is_true(here: Position, gesture: Gesture) -> bool:
    """A word without its amount is true if it would be with some amount."""
    if gesture.verb is Verb.READ:
        return set(gesture.names) <= set(_names_of_what_shows(here, gesture.numbers[0]))
    if gesture.numbers or gesture.names:
        return gesture in _true_statements(here)
    return any(gesture.verb is true.verb for true in _true_statements(here))


def seats_face_up(here: Position) -> set[int]:
    revealed = set(felt_after(here.moment, here.done).revealed)
    return {player.seat for player in here.hand.live if player.cards and revealed.issuperset(player.cards)}


def _true_statements(here: Position) -> Iterator[Gesture]:
    yield from _of_the_table(here)
    # Once the dealer has stopped the action, what they say is their ruling.
    if here.awaits_a_ruling:
        return
    yield from _of_the_last_call(here.hand)
    yield from _of_the_players_choices(here, here)
    yield from _of_the_open_hands(here)
    if earlier := here.one_move_ago:
        yield from _of_the_table(earlier)
        yield from _of_the_last_call(earlier.hand)
        yield from _of_the_players_choices(earlier, here)


def _of_the_table(position: Position) -> Iterator[Gesture]:
    hand, round = position.hand, position.hand.round
    steps = [cue for cue in (*position.done, *position.due) if isinstance(cue, Step) and cue.duty is not Duty.STOP]
    yield from (right for step in steps for right in position.key(step).gestures if right.verb in SPOKEN)
    yield from (Gesture.of(Verb.ALL_IN, player.seat) for player in hand.players if player.all_in)
    if round is None:
        return
    yield from (Gesture.of(lead_verb(hand), lead.seat) for lead in (round.lead, find_lead(hand)))
    paired = (player for player in hand.live if _has_a_pair([*player.board, *hand.community]))
    yield from (Gesture.of(Verb.PAIR, player.seat) for player in paired)
    if round.turn:
        yield Gesture.of(Verb.ACTION, round.turn)
    if round.to_match:
        # "The bet is twenty", however it came to be.
        yield from (Gesture.of(verb, round.to_match) for verb in (Verb.BET, *_verbs_for_the_last_wager(hand)))
    if round.capped:
        yield from (Gesture.of(Verb.CAPPED, round.to_match), Gesture(Verb.NO_RAISE))
    if is_turned_up(hand) and Step(Duty.TURN_UP) not in position.moment.left(position.done):
        yield Gesture(Verb.ALL_UP)


def _verbs_for_the_last_wager(hand: Hand) -> tuple[Verb, ...]:
    while hand.previous and isinstance(hand.last_action, Move):
        if isinstance(hand.last_action, Raise):
            return wager_verbs(hand)
        hand = hand.previous
    return ()


def _of_the_last_call(hand: Hand) -> Iterator[Gesture]:
    """By what the player added, or by their total."""
    if isinstance(hand.last_action, Call) and hand.previous:
        turn = Turn.of(hand.previous)
        if added := turn.ruling.call:
            yield from (Gesture.of(Verb.CALL, added), Gesture.of(Verb.CALL, turn.player.bet + added))


def _of_the_players_choices(position: Position, here: Position) -> Iterator[Gesture]:
    """What the player to act may do: "Two to call, or complete to five".

    The same words also say what a player has done. So they are not heard as a choice while the table waits to be told
    what some chips are, or they would excuse a wrong call. Nor is one player's choice an answer to the next.
    """
    waits_for = {step.duty for step in here.meant_for(here.due, OF_AMOUNTS)}
    if position.hand.turn is None or Duty.NAME_THE_CHIPS in waits_for:
        return
    if Duty.ANSWER in waits_for and position != here:
        return
    turn = Turn.of(position.hand)
    ruling, incident = turn.ruling, position.moment.incident
    question = incident.kind if incident and Event.ASKS in position.done else None
    amounts = {ruling.call, ruling.bring_in}
    if not (question is PlayerQuestion.ASKS_THE_CALL and Duty.ANSWER in waits_for):
        amounts.add(turn.round.to_match)
    yield from (Gesture.of(Verb.CALL, amount) for amount in amounts if amount)
    totals = ruling.raise_to
    if not totals:
        yield Gesture(Verb.NO_RAISE)
    if question in (PlayerQuestion.ASKS_THE_LEAST, PlayerQuestion.ASKS_THE_MOST) and Duty.ANSWER in waits_for:
        totals = (*totals[:1], *totals[-1:])
    if question and not here.shows_a_player_error:
        yield from (Gesture.of(verb, total) for verb in WAGERS for total in totals)
    elif not waits_for and not here.shows_a_player_error:
        verbs = (Verb.BET, Verb.COMPLETE) if ruling.bring_in else (usual_wager_verb(turn),)
        yield from (Gesture.of(verb, total) for verb in verbs for total in totals)


def _of_the_open_hands(here: Position) -> Iterator[Gesture]:
    """Once hands are face up, they and not their boards may be called a pair, or the high or low so far."""
    hand, face_up = here.hand, seats_face_up(here)
    yield from (Gesture.of(Verb.PAIR, seat) for seat in face_up if _has_a_pair(hand.cards_of(seat)))
    for pot, side in product(build_pots(hand) if face_up else (), hand.setup.game.sides):
        best = best_hands(hand, [seat for seat in pot.seats if seat in face_up], side)
        yield from (Gesture.of(Verb(side), seat) for seat in best if hand.street == Street.SEVENTH)


def _has_a_pair(cards: Sequence[Card | None]) -> bool:
    return len({card.rank for card in seen(cards)}) < len(cards)


def _names_of_what_shows(here: Position, seat: int) -> Iterator[str]:
    """Cards that are face down are left out, or a guess at them could be tried for nothing."""
    hand = here.hand
    if hand.round is None or seat not in [player.seat for player in hand.live]:
        return
    face_up = {*hand.player(seat).board, *hand.community, *felt_after(here.moment, here.done).revealed}
    cards = [card for card in seen(hand.cards_of(seat)) if card in face_up]
    for half in hand.setup.game.halves:
        value = half.value(cards)
        yield (name := name_of(value, half.side))
        if value and name.startswith("low-"):
            for rank in value.ranks[1:]:
                yield (name := f"{name}-{rank}")
