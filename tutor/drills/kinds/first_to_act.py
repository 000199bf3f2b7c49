"""Who acts first from fourth street on."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import boards
from tutor.drills.drill import Drill, Explanation, WayToDeal, when
from tutor.drills.kinds.bring_in import awaits_first_action
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.cards import board_name, card_name, card_sign, card_signs, rank_sign
from tutor.drills.words.house import setting_text
from tutor.drills.words.table import listed
from tutor.stud.announcements import is_draw
from tutor.stud.cards import Card
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.hand_values import Category, Value
from tutor.stud.lead import find_lead, judged_boards, ties_go_by_suit
from tutor.stud.rules import Rule


class FirstToAct(Drill):
    slug = "first-to-act"
    title = gettext_lazy("First to act")
    summary = gettext_lazy("Read the boards and start the street.")
    switches = ("board_tie", "community_card_leads")
    ruling_fields = ("player",)

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        game = room.game
        ways = {
            Rule.STUB_FIRST: WayToDeal(2, boards.community_card),
            Rule.FIRST_ALL_IN: WayToDeal(10, boards.leader_all_in),
            Rule.FIRST_TIE: WayToDeal(15, boards.tied_boards),
        }
        if not game.ends_face_up(Street.SEVENTH):
            ways[Rule.FIRST_SEVENTH] = WayToDeal(7, boards.seventh_street)
        if game.leader.side is Side.LOW:
            return ways | {game.leader.rule: WayToDeal(66, boards.low_board)}
        return ways | {
            game.leader.rule: WayToDeal(48, boards.high_board),
            Rule.FIRST_NO_DRAWS: WayToDeal(18, boards.against_a_draw),
        }

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(hand.street > Street.THIRD and awaits_first_action(hand))

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"player": situation.hand.turn}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("player", Shape.SEAT, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        return _("Who acts first?")

    def explain(self, situation: Situation) -> Explanation:
        hand = situation.hand
        lead, game = find_lead(hand), hand.setup.game
        reasons = list(why_it_leads(hand))
        values = {"seat": lead.seat, "turn": hand.turn, "hand": board_name(game, _values(hand)[lead.seat])}
        says = (
            _("{hand} is low. Seat {turn}, your action.")
            if game.leader.side is Side.LOW
            else _("{hand}. Seat {turn}, your action.")
        )
        if hand.turn != lead.seat:
            reasons.append(
                _("Seat {seat} is all-in, so the action starts clockwise from there, at seat {turn}.").format(**values)
            )
        return Explanation(reasons, capfirst(says.format(**values)), deciding_cards(hand), [hand.turn or lead.seat])


def leading_cards(hand: Hand) -> str:
    """As they are said aloud: the one upcard of third street, and later what the board makes."""
    seat = find_lead(hand).seat
    if hand.street == Street.THIRD:
        return card_name(judged_boards(hand)[seat][0])
    return board_name(hand.setup.game, _values(hand)[seat])


def why_it_leads(hand: Hand) -> Iterator[str]:
    lead, game = find_lead(hand), hand.setup.game
    cards, values = judged_boards(hand), _values(hand)
    best, for_low = values[lead.seat], game.leader.side is Side.LOW
    if hand.community:
        yield setting_text(hand.setup.house, "community_card_leads")
    elif Rule.FIRST_SEVENTH in lead.rules:
        yield _("The last card is down, so the four upcards still decide.")

    if lead.tied:
        yield _("Seats {seats} show the same ranks: {hand}.").format(
            seats=listed(lead.tied), hand=board_name(game, best)
        )
        if ties_go_by_suit(hand.setup):
            card = card_sign(_tie_breakers(hand)[lead.seat])
            yield _("Here suits break the tie, and seat {seat} has the higher one: {card}.").format(
                seat=lead.seat, card=card
            )
        else:
            yield _("Here position breaks the tie, and seat {seat} is nearer the dealer's left.").format(seat=lead.seat)
        return

    sentence = (
        _("Seat {seat} shows the lowest cards: {hand}.") if for_low else _("Seat {seat} shows the best cards: {hand}.")
    )
    yield sentence.format(seat=lead.seat, hand=board_name(game, best))
    if len(values) < 2:
        return
    rival = sorted(values, key=values.__getitem__, reverse=not for_low)[1]
    if (place := _first_difference(best, values[rival])) and best.ranks[0] == values[rival].ranks[0]:
        yield _("Seat {seat} is close, so the first card that differs decides: {ours} against {theirs}.").format(
            seat=rival, ours=rank_sign(best.ranks[place]), theirs=rank_sign(values[rival].ranks[place])
        )
    else:
        yield _("The next best is seat {seat}: {hand}.").format(seat=rival, hand=board_name(game, values[rival]))
    for seat, board in cards.items():
        if for_low and best.category is Category.HIGH_CARD and values[seat].category > best.category:
            yield _("Seat {seat} is paired, which is worse for low however small the cards.").format(seat=seat)
            return
        if not for_low and is_draw(board):
            yield _("Seat {seat}'s {cards} is only a draw, and counts as high cards.").format(
                seat=seat, cards=card_signs(board)
            )
            return


def deciding_cards(hand: Hand) -> list[Card]:
    lead, cards, values = find_lead(hand), judged_boards(hand), _values(hand)
    best = values[lead.seat]
    if lead.tied and ties_go_by_suit(hand.setup):
        return list(_tie_breakers(hand).values())
    if lead.tied:
        return [card for seat in lead.tied for card in cards[seat]]
    takes_five = best.category in (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH)
    if takes_five or hand.setup.game.leader.side is Side.LOW:
        return list(cards[lead.seat])
    depth = max((_first_difference(best, value) or 0 for value in values.values()), default=0)
    ranks = {*best.ranks[: depth + 1], *(rank for rank in best.ranks if best.ranks.count(rank) > 1)}
    return [card for card in cards[lead.seat] if card.rank in ranks]


def _values(hand: Hand) -> dict[int, Value]:
    return {seat: hand.setup.game.leader.value(board) for seat, board in judged_boards(hand).items()}


def _first_difference(ours: Value, theirs: Value) -> int | None:
    if ours.category != theirs.category:
        return None
    return next((place for place, (a, b) in enumerate(zip(ours.ranks, theirs.ranks, strict=False)) if a != b), None)


def _tie_breakers(hand: Hand) -> dict[int, Card]:
    order = hand.setup.game.leader.order
    ranked = {seat: sorted(judged_boards(hand)[seat], key=order, reverse=True) for seat in find_lead(hand).tied}
    # The community card is the highest on every board or on none.
    place = next(place for place, cards in enumerate(zip(*ranked.values(), strict=False)) if len(set(cards)) > 1)
    return {seat: cards[place] for seat, cards in ranked.items()}
