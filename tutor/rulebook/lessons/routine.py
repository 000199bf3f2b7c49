"""The unit on the house's share, and on the routine that holds a hand together."""

from random import Random
from typing import TYPE_CHECKING

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tutor.drills.deals.mishaps import deal_mishap
from tutor.drills.kinds.payout import rake_is_still_in
from tutor.drills.kinds.procedure.floor import DEALER, FLOOR, WhoRules
from tutor.drills.kinds.rake import RakedHand
from tutor.drills.question import Detail, Question
from tutor.drills.room import Room
from tutor.drills.words.manual import SETTLES
from tutor.rulebook.lessons.cases import own_rule
from tutor.rulebook.lessons.lesson import Condition, Lesson, LessonStep, about
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.irregularities import remedy_for, settled_mishaps, usual_referral
from tutor.stud.mishaps import Settler
from tutor.stud.pots import uncalled_bet
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def _how_much_rake(question: Question) -> str:
    rake, money = RakedHand.of(question.hand).rake, question.situation.money
    text = gettext("The house's share is the *rake*. Here it is {take} for each full {each} in the pot, up to {cap}.")
    return text.format(take=money(rake.take), each=money(rake.each), cap=money(rake.cap))


def _when_the_rake_starts(question: Question) -> str:
    if RakedHand.of(question.hand).rake.from_street == Street.THIRD:
        return gettext("Your room rakes every hand, even one that ends on third street.")
    return gettext("A hand that ends before fourth street is dealt pays no rake.")


def _is_a_first_rake(question: Question) -> bool:
    return not uncalled_bet(question.hand) and not RakedHand.of(question.hand).set_aside and question.key["rake"] > 0


RAKE = Lesson(
    "rake",
    _("The rake"),
    (
        LessonStep(Rule.RAKE_AMOUNT, _how_much_rake, "rake", _is_a_first_rake),
        LessonStep(Rule.RAKE_EARLY_END, _when_the_rake_starts, "rake"),
        LessonStep(
            Rule.RAKE_AMOUNT,
            _("A bet that nobody called goes back to its player. It is never raked."),
            "rake",
            lambda question: bool(uncalled_bet(question.hand)),
            name="uncalled",
        ),
        LessonStep(
            Rule.RAKE_SIDE_POTS,
            _(
                "Rake the main pot first. Then work out the rake on both pots together: the side pot pays the difference."
            ),
            "rake",
            lambda question: len(question.fields) == 2,
        ),
        LessonStep(
            Rule.RAKE_BEFORE_SPLIT,
            _("The rake comes out before a pot is split. Only then look for an odd chip."),
            "payout",
            lambda question: rake_is_still_in(question.situation),
            form="push",
        ),
    ),
    can_now=_("You can take the right rake from any pot."),
)


def _comes_next(*duties: Duty) -> Condition:
    return lambda question: about("next-duty")(question) and question.key["answer"] in duties


def _who_rules(usually: str, words: "StrOrPromise") -> LessonStep:
    """On a mishap that is usually that one's to settle. A house may have given it to the other."""

    def deal(rng: Random, room: Room) -> tuple[Hand, Detail]:
        settled = settled_mishaps(room.house)
        mishaps = [
            one for one in settled if bool(usual_referral(one, remedy_for(one, room.house))) == (usually == FLOOR)
        ]
        hand, detail = deal_mishap(rng, room, rng.choice(mishaps or settled))
        return hand, {"topic": WhoRules.slug, **detail}

    def text(question: Question) -> str:
        settler = question.key["answer"]
        return str(words) if settler == usually else own_rule(SETTLES[Settler(settler)])

    return LessonStep(Rule.ROUTINE_WHO_RULES, text, "procedure", name=usually, deal=deal)


ROUTINE = Lesson(
    "routine",
    _("The dealer's routine"),
    (
        LessonStep(
            Rule.ROUTINE_SHUFFLE,
            _(
                "Shuffle the same way every time: riffle, riffle, box, riffle. To *riffle* is to interleave; to *box*, to restack in packets."
            ),
        ),
        LessonStep(
            Rule.ROUTINE_PULL_BETS,
            _("Before the first card: shuffle, pull in the antes, then cut the deck."),
            condition=_comes_next(Duty.PULL_ANTES, Duty.CUT),
            name="antes",
        ),
        LessonStep(
            Rule.ROUTINE_PULL_BETS,
            _("Chips before cards. After each round: make any side pot, pull in the bets, and only then burn."),
            condition=_comes_next(Duty.MAKE_SIDE_POTS, Duty.PULL_BETS),
        ),
        LessonStep(
            Rule.ROUTINE_SIDE_POT,
            _("Make a side pot while the bets still lie out. From each bet, take up to the all-in's amount."),
        ),
        LessonStep(
            Rule.ROUTINE_KILL_FIRST,
            _("For each pot: read its hands, kill its losers, then push. Winners stay face up."),
            condition=_comes_next(Duty.READ_HANDS, Duty.KILL_LOSERS, Duty.PUSH),
        ),
        _who_rules(
            DEALER,
            _(
                "You rule on one card exposed on third street, one boxed card, a wrong bring-in, absent players and wrong moves."
            ),
        ),
        _who_rules(
            FLOOR,
            _(
                "For anything else, stop and call the floor. Always call them for a misdeal, a doubtful case or an objection."
            ),
        ),
    ),
    is_for_every_shift=True,
    can_now=_("You know the order of a dealer's duties, and when to call the floor."),
)

UNIT = Unit(
    "routine",
    _("The rake and the routine"),
    (RAKE, ROUTINE),
    _("Deal from shuffle to push"),
    frozenset({Duty.SHUFFLE, Duty.CUT, Duty.TAKE_RAKE, Duty.DROP_RAKE}),
)
