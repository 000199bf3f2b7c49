"""One decision when something is out of the ordinary: a short stub, or an irregularity."""

from collections.abc import Sequence
from random import Random

from django.utils.translation import gettext as _

from tutor.drills.drill import Explanation
from tutor.drills.kinds.irregularity import Irregularity
from tutor.drills.kinds.short_stub import ShortStubDrill
from tutor.drills.question import Answer, Field, Situation
from tutor.drills.short_forms.short_form import ShortForm
from tutor.stud.stub import count_stub


class CountTheStub(ShortForm):
    slug, full, field = "count-stub", ShortStubDrill(), "stub"

    def suits(self, situation: Situation) -> bool:
        """Every card that was dealt is still on the table, to be counted."""
        return not any(player.folded for player in situation.hand.players)

    def prompt(self, situation: Situation) -> str:
        return _("Sixth street is over. How many cards are left?")

    def label(self, situation: Situation, field: str) -> str:
        return _("Cards in the stub")

    def explain(self, situation: Situation) -> Explanation:
        """Only the count. What to do with so few cards is the next step's to teach."""
        the_count, *_what_follows = self.full.explain(situation).reasons
        return Explanation([the_count])


class DealTheStub(ShortForm):
    slug, full, field = "deal-stub", ShortStubDrill(), "method"

    def prompt(self, situation: Situation) -> str:
        stub = count_stub(situation.hand)
        return _("Stub: {cards}. Burns: 3. Players: {players}. What now?").format(
            cards=stub.cards, players=stub.players
        )


class OneOfTwoRulings(ShortForm):
    slug, field = "two-rulings", "remedy"
    full = Irregularity()

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        [rulings], right = self.full.fields(situation, wrong, rng), self.keys(situation)[0][self.field]
        other = next(remedy for remedy in rulings.options if remedy != right)
        return [rulings._replace(options=tuple(rng.sample([right, other], 2)))]

    def prompt(self, situation: Situation) -> str:
        return self.full.prompt(situation)


FORMS = (CountTheStub(), DealTheStub(), OneOfTwoRulings())
