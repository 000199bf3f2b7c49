"""What the dealer's controls hold at a position. It depends only on what lies on the table, never on what is due."""

from random import Random
from typing import Any, NamedTuple

from django.utils.translation import pgettext

from tutor.box.amounts import amounts_to_say
from tutor.box.card_by_card import deck_so_far
from tutor.box.play import Position
from tutor.box.short_lists import in_view, list_at, list_to_say, tips_for
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.acts.keys import usual_wager_verb
from tutor.drills.acts.moment import REMEDY, Event
from tutor.drills.drill import View
from tutor.drills.incidents.incident import IllegalMove, PlayerAction, read_move
from tutor.drills.kinds.irregularity import Irregularity
from tutor.drills.kinds.read_hand import name_in_words, names_on_offer
from tutor.drills.question import Situation
from tutor.drills.turn import Turn
from tutor.drills.words.cards import rank_sign
from tutor.drills.words.chips import chip_name, chip_value
from tutor.stud.actions import Raise
from tutor.stud.chips import Stack
from tutor.stud.games import Game
from tutor.stud.irregularities import Mishap, Remedy


class OfferedChip(NamedTuple):
    worth: int
    stacks: list[Stack]
    name: str
    value: str


def tray_of(situation: Situation) -> list[OfferedChip]:
    """Where no chip set suits the table, the rake is counted out in its own steps."""
    chip_set, rake = situation.chip_set, situation.hand.setup.stakes.rake
    if chip_set is None:
        steps = sorted({1, rake.take} if rake else {1})
        return [OfferedChip(step, [], situation.money(step), situation.money(step)) for step in steps]
    return [
        OfferedChip(chip_set.worth(chip), [Stack(chip, 3)], chip_name(chip, situation), chip_value(chip, situation))
        for chip in chip_set.chips
    ]


def control_options(position: Position, felt: View) -> dict[str, Any]:
    money, seen = position.moment.situation.money, in_view(position, felt)
    return {
        "amounts": [[amount, money(amount)] for amount in amounts_to_say(position)],
        "seats": {player.seat: list(map(str, list_at(player.seat, seen))) for player in position.hand.players},
        "say": list(map(str, list_to_say(seen))),
        "tips": tips_for(seen),
        "deck": deck_so_far(position) if position.moment.is_card_by_card else {},
        "bets": list(seen.bets),
        "open": seen.open,
        "pots": [pot.amount for pot in felt.middle or ()],
    }


def hand_names_on_offer(game: Game) -> list[list[tuple[str, str]]]:
    """For each way that the game is played, each name with its button's words."""

    def short(name: str) -> str:
        rank = name.removeprefix("low-")
        if not rank.isdigit():
            return name_in_words(name)
        return pgettext("on a small button", "{rank}-low").format(rank=rank_sign(int(rank)))

    return [[(name, short(name)) for name in names_on_offer(game, side)] for side in game.sides]


def remedies_on_offer(position: Position) -> list[Gesture]:
    """Once the action has been stopped. The floor comes last, and the others in no telling order."""
    if position.due != [REMEDY]:
        return [*_what_silent_chips_may_be(position), Gesture(Verb.FLOOR)]
    mistake, right = position.open_mistake, position.key(REMEDY).gestures[0]
    moment = mistake.in_place_of(position.moment) if mistake else position.moment
    incident, rng = moment.incident, Random(position.at + len(position.played_hand.hand.seen_cards))
    if incident is None:
        return []
    if isinstance(incident.kind, Mishap):
        [remedies] = Irregularity().fields(incident.asked_at(moment.situation), [], rng)
        named = [remedy for remedy in remedies.options if remedy != Remedy.CALL_THE_FLOOR]
        return [*(Gesture.of(Verb.REMEDY, remedy) for remedy in named), Gesture(Verb.FLOOR)]
    tried, dead = read_move(incident.move, moment.hand), Gesture.of(Verb.REMEDY, Remedy.DEAD_HAND)
    if isinstance(tried, Raise):
        said = right.verb if incident.kind is IllegalMove.WRONG_AMOUNT else Verb.RAISE
        wrong = [Gesture.of(said, tried.to), dead]
        if incident.kind is IllegalMove.WRONG_AMOUNT:
            faces_a_bet = Turn.of(moment.hand).round.to_match
            wrong.append(Gesture(Verb.NO_RAISE) if faces_a_bet else Gesture.of(Verb.REMEDY, Remedy.BET_TAKEN_BACK))
    else:
        others = [player.seat for player in moment.hand.live if player.can_bet and player.seat != right.seat]
        wrong = [*(Gesture.of(Verb.ACTION, seat) for seat in rng.sample(others, 2)), dead]
    return [*rng.sample([right, *wrong], 1 + len(wrong)), Gesture(Verb.FLOOR)]


def _what_silent_chips_may_be(position: Position) -> list[Gesture]:
    """A call or a raise. Chips that were an ordinary raise are in the hand's record already."""
    if position.moment.has_incident(PlayerAction.SILENT_CHIPS) and Event.PUTS_OUT in position.done:
        turn = Turn.of(position.hand)
        total = turn.ruling.raise_to[0]
    else:
        turn = Turn.of(position.hand.previous or position.hand)
        total = Turn.of(position.hand).round.to_match
    return [Gesture.of(Verb.CALL, turn.round.to_match), Gesture.of(usual_wager_verb(turn), total)]
