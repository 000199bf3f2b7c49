"""Counting the stub, and how seventh street is dealt."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.drill import Drill, Explanation, WayToDeal, when
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.stud.actions import Deal, Move
from tutor.stud.cards import DECK
from tutor.stud.cards_due import is_between_sixth_and_seventh
from tutor.stud.hand import Hand
from tutor.stud.house import ShortStub as Procedure
from tutor.stud.rules import Rule
from tutor.stud.stub import BURNS, Method, count_stub, dealing_method

_METHODS = {
    Method.DEAL: gettext_lazy("Burn and deal as usual"),
    Method.REUSE_BURNS: gettext_lazy("Shuffle the burns in, and deal to everyone"),
    Method.COMMUNITY: gettext_lazy("Turn one community card"),
}


class ShortStubDrill(Drill):
    slug = "short-stub"
    title = gettext_lazy("The short stub")
    summary = gettext_lazy("Count the deck before the last card.")
    switches = ("short_stub",)

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        counts_first = room.house.short_stub is Procedure.COUNT_FIRST
        return {Rule.STUB_COUNT_FIRST if counts_first else Rule.STUB_DEAL_ON: WayToDeal(1, _deal)}

    def details(self, hand: Hand) -> Sequence[Detail]:
        just_ended = isinstance(hand.last_action, Move | Deal)
        return when(is_between_sixth_and_seventh(hand) and just_ended and not hand.mucked)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        stub = count_stub(situation.hand)
        return [{"stub": stub.cards, "method": stub.method.value}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("stub", Shape.COUNT), Field("method", Shape.CHOICE, tuple(map(str, Method)))]

    def prompt(self, situation: Situation) -> str:
        # A folded hand is in the muck, so the table cannot show how many cards it took.
        folded = " + ".join(str(len(player.cards)) for player in situation.hand.players if player.folded)
        asked = _("Will the deck last for seventh street?")
        return " ".join([_("Cards in the folded hands: {sum}.").format(sum=folded), asked]) if folded else asked

    def label(self, situation: Situation, field: str) -> str:
        return _("Cards in the stub, without the burns") if field == "stub" else _("How do you deal seventh street?")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return str(_METHODS[Method(value)])

    def explain(self, situation: Situation) -> Explanation:
        stub = count_stub(situation.hand)
        held = [len(player.cards) for player in situation.hand.players]
        values = {
            "sum": " + ".join(f"{held.count(count)} × {count}" for count in sorted(set(held), reverse=True)),
            "dealt": sum(held),
            "stub": stub.cards,
            "with_burns": stub.cards + BURNS,
            "players": stub.players,
            "needed": stub.players + 2,
        }
        reasons = [
            _("Cards dealt, folded hands included: {sum} = {dealt}. The stub is 52 − {dealt} − 3 burns = {stub}."),
            _("Players left: {players}. With a burn and the bottom card, you need {needed}."),
        ]
        if stub.method is Method.DEAL:
            reasons.append(_("The stub is enough."))
        elif stub.rule is Rule.STUB_DEAL_ON:
            enough = _(
                "Stub and burns together are {with_burns}, enough for a card each. Deal down to the last card, shuffle it with the burns, and go on."
            )
            reasons.append(
                _("Stub and burns together are only {with_burns}, not even a card each.")
                if stub.method is Method.COMMUNITY
                else enough
            )
        elif stub.method is Method.REUSE_BURNS:
            reasons.append(
                _("Stub and burns together are {with_burns}, which is enough: shuffle them together, burn and deal.")
            )
        else:
            reasons.append(_("Stub and burns together are only {with_burns}, so burn and turn one card for everyone."))
            if stub.is_shuffled_for_one_card:
                reasons.append(_("With two cards or fewer in the stub, shuffle the burns in first."))
        says = _("Short stub. One community card.") if stub.method is Method.COMMUNITY else _("Last card, down.")
        return Explanation([reason.format(**values) for reason in reasons], says)

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        key = self.keys(situation)[0]
        return {"community": key["method"] == Method.COMMUNITY, **key}


@cache
def _tables(procedure: Procedure) -> dict[tuple[Method, bool], list[tuple[int, tuple[int, ...]]]]:
    """Close calls, by method and by whether anyone folds: the players dealt in, and the street of each fold."""
    tables: dict[tuple[Method, bool], list[tuple[int, tuple[int, ...]]]] = {}
    for seated in (6, 7, 8):
        for folds in (folds for count in range(4) for folds in combinations_with_replacement(range(3, 7), count)):
            live = seated - len(folds)
            cards = len(DECK) - BURNS - 6 * live - sum(folds)
            if cards <= live + 7:
                tables.setdefault((dealing_method(cards, live, procedure), bool(folds)), []).append((seated, folds))
    return tables


def _deal(rng: Random, room: Room) -> Hand:
    method = rng.choices(list(Method), [22, 28, 50])[0]
    seated, folds = rng.choice(_tables(room.house.short_stub)[method, rng.random() < 0.55])
    builder = HandBuilder(rng, room, fewest=seated, most=seated)
    leaving = dict(zip(rng.sample(builder.seats, len(folds)), folds, strict=True))
    for street in range(3, 7):
        builder.deal()
        builder.finish_round(0, [seat for seat, at in leaving.items() if at == street])
    return builder.hand
