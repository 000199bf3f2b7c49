"""What the dealer announces when a street is out."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.drill import Drill, Explanation, WayToDeal
from tutor.drills.kinds.bring_in import BringInDrill, awaits_first_action
from tutor.drills.kinds.first_to_act import FirstToAct
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.cards import card_signs
from tutor.drills.words.rules import pairs_not_called
from tutor.stud.announcements import Announcement, Sight, announcements, is_draw
from tutor.stud.cards import JACK, RANKS, Suit, seen
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.lead import find_lead
from tutor.stud.rules import Rule


def written(sight: Sight, seat: int) -> str:
    return f"{sight}-{seat}"


def required_calls(hand: Hand) -> list[str]:
    return sorted(written(*call) for call in announcements(hand))


def draws(hand: Hand) -> list[str]:
    return [written(Sight.DRAW, player.seat) for player in hand.live if is_draw(seen(player.board))]


class Announce(Drill):
    slug = "announce"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.ANNOUNCE_REQUIRED: WayToDeal(1, self._deal)}

    def _deal(self, rng: Random, room: Room) -> Hand:
        builder = HandBuilder(rng, room, fewest=3)
        with_draw = builder.chance(0.52)
        street = Street(rng.randint(5, 6) if with_draw else rng.randint(3, 5))
        size, survivors = room.game.board_size(street), builder.some_seats(3, 4)
        for place, seat in enumerate(survivors):
            if place == 0 and with_draw:
                board = builder.take_each(rng.sample(RANKS, size), [rng.choice(list(Suit))])
            elif size > 1 and builder.chance(0.45):
                board = builder.take_unpaired(size - 1, range(2, JACK))
                board.append(builder.take(rng.choice(board).rank))
            else:
                board = builder.take_unpaired(size, RANKS)
            builder.plan_board(seat, board)
        builder.play_to(street, survivors)
        return builder.hand

    def details(self, hand: Hand) -> Sequence[Detail]:
        """Rooms differ on whether an old pair is called again, and in some games on face cards, so those are left out."""
        if hand.street == Street.SEVENTH or not awaits_first_action(hand):
            return []
        for player in hand.live:
            *earlier, latest = [card.rank for card in seen(player.board)]
            if len(set(earlier)) < len(earlier) or (
                not hand.setup.game.calls_face_pairs and latest >= JACK and latest in earlier
            ):
                return []
        return [{}]

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": required_calls(situation.hand)}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        hand = situation.hand
        lead = find_lead(hand)
        # A board of the same ranks is just as high, although it does not act first.
        as_good = (lead.seat, *(lead.tied if hand.street > Street.THIRD else ()))
        others = [player.seat for player in hand.live if player.seat not in as_good]
        not_leading = [written(Sight.LEAD, seat) for seat in rng.sample(others, min(2, len(others)))]
        # So that an offered pair is not always a real one.
        unpaired = [p.seat for p in hand.live if len({card.rank for card in seen(p.board)}) == len(p.board) > 1]
        no_pair = [written(Sight.PAIR, seat) for seat in rng.sample(unpaired, min(1, len(unpaired)))]
        options = [*required_calls(hand), *not_leading, *no_pair, *draws(hand)]
        return [Field("answer", Shape.CHOICES, tuple(sorted(options, key=lambda option: option[::-1])))]

    def prompt(self, situation: Situation) -> str:
        return _("What do you announce? Pick all.")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        sight, _dash, seat = value.partition("-")
        hand = situation.hand
        if sight == Sight.PAIR:
            text = _("Seat {seat} has paired")
        elif sight == Sight.DRAW:
            flush = len({card.suit for card in seen(hand.player(int(seat)).board)}) == 1
            text = _("Seat {seat} has a possible flush") if flush else _("Seat {seat} has a possible straight")
        elif hand.setup.game.leading_side(hand.street) is Side.HIGH:
            text = _("Seat {seat} is high: {cards}")
        else:
            text = _("Seat {seat} is low: {cards}")
        return text.format(seat=seat, cards=card_signs(hand.player(int(seat)).board))

    def explain(self, situation: Situation) -> Explanation:
        hand = situation.hand
        lead = (BringInDrill() if hand.street == Street.THIRD else FirstToAct()).explain(situation)
        calls: list[Announcement] = announcements(hand)
        reasons = [_("Always call the cards that lead."), *lead.reasons[:2]]
        if len(calls) > 1:
            reasons.append(_("Call every pair as it is made, whether or not it leads."))
            reasons += pairs_not_called(hand.setup.game, hand.setup.house)
        if draws(hand):
            reasons.append(_("Never point out a possible straight or flush: that would be helping a player."))
        return Explanation(reasons, lead.says, lead.cards, [call.seat for call in calls])
