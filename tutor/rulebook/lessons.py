"""The course. A screen says the idea; the rule's wording and the example's answer follow the reader's table."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from tutor.drills.syllabus import TOPIC_OF, Syllabus
from tutor.drills.words.mishaps import WHO_RULES
from tutor.rulebook.examples import ANY_GAME, Example, at_five_ten, before_the_deal, on
from tutor.stud.games import Game, Street
from tutor.stud.rules import Rule as R

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Screen(NamedTuple):
    text: "StrOrPromise"
    example: Example | None = None
    rules: tuple[R, ...] = ()  # stated in full beside it
    chart: str = ""  # a template in templates/rulebook/charts/
    asks: bool = True  # or its example is only a picture


class Lesson(NamedTuple):
    slug: str
    title: "StrOrPromise"
    screens: tuple[Screen, ...]
    game: Game = Game.STUD  # in which its questions are dealt

    @property
    def rules(self) -> list[R]:
        return list(dict.fromkeys(rule for screen in self.screens for rule in screen.rules))

    def counts_in(self, syllabus: Syllabus) -> bool:
        wanted_game = self.game is Game.STUD or self.game in syllabus.games
        return wanted_game and any(rule in syllabus.rules for rule in self.rules)


def _teach(text: "StrOrPromise", rule: R, *more: R, drill: str = "", games: tuple[Game, ...] = ANY_GAME) -> Screen:
    """`games` are those in which the screen's words hold."""
    return Screen(text, on(rule, drill, games), (rule, *more))


def _irregularities(*rules: R) -> tuple[Screen, ...]:
    return tuple(_teach(WHO_RULES if rule is rules[0] else "", rule) for rule in rules)


# Where the low card brings it in and the high board leads.
_NOT_RAZZ = (Game.STUD, Game.STUD_8)
_IRREGULAR = [rule for rule in R if TOPIC_OF[rule] == "irregularities"]
_WITH_PLAYERS = _IRREGULAR.index(R.IRR_FOLD_NO_BET)

_COURSE = (
    Lesson(
        "stud-and-holdem",
        _("Stud and hold'em"),
        (
            Screen(
                _(
                    "In Seven-Card Stud each player gets up to seven cards of their own, and the best five win the pot. Four of the seven lie face up; they are the player's board. You are the dealer, at the bottom of the table, and seat 1 is on your left."
                ),
                at_five_ten(
                    Street.SIXTH, ["Kd 4s 9h 2c", "7c 7h Js 3d", "As Td 5c 8h"], "first-to-act", R.FIRST_HIGH_BOARD
                ),
                asks=False,
            ),
            Screen(
                _(
                    "Five cards make a poker hand, and these are the hands from best to worst. A pair is two cards of one rank, a straight is five ranks in a row, and a flush is five cards of one suit."
                ),
                chart="ranking",
            ),
            Screen(
                _(
                    "The cards come in five stages, called streets, with a round of betting after each. In turn, a player may bet, or check if nobody has. Facing a bet, they call it by matching it, raise it, or fold and leave the hand."
                ),
                chart="streets",
            ),
            Screen(
                _(
                    "If you know hold'em, four things change. There are five betting rounds, not four. Everyone pays an ante, and there are no blinds. No cards are shared. And there is no button: the upcards say who starts."
                ),
                rules=(R.GAME_VERSUS_HOLDEM,),
            ),
            Screen(
                _(
                    "The first round is opened by the worst upcard, with a small forced bet called the bring-in. Every later round is opened by the best board."
                ),
                at_five_ten(Street.THIRD, ["Kd", "7c", "As", "4h"], "bring-in", R.BRING_IN_LOWEST),
                (R.BRING_IN_LOWEST,),
            ),
        ),
    ),
    Lesson(
        "antes",
        _("Antes and stakes"),
        (
            Screen(
                _(
                    "A game is named for its two bet sizes: 5/10 has a small bet of 5 and a big bet of 10. Each limit has its own ante and bring-in."
                ),
                chart="stakes",
            ),
            Screen(
                _(
                    "Before you deal, see that every player has put out an ante. Then sweep the antes into the middle: that is the pot."
                ),
                before_the_deal,
                (R.ANTE_POST,),
            ),
            _teach(
                _("Once it is in the pot, an ante is nobody's. It does not make a later call any cheaper."), R.ANTE_DEAD
            ),
        ),
    ),
    Lesson(
        "counting-chips",
        _("Counting chips"),
        (
            Screen(
                _(
                    "Nobody prints a total on the felt. You read an amount from the colours of its chips, so learn them first. A table uses its smallest chip and the next four that are multiples of it."
                ),
                chart="chips",
            ),
            Screen(
                _(
                    "Never count chips one by one. Keep each colour apart, leave full stacks of twenty whole, and cut the rest into short stacks of one height, which you can read at a glance."
                ),
                chart="cuts",
            ),
            _teach(
                _("Count the largest value first, say its total, and add each smaller colour to that."), R.CHIP_COUNT
            ),
        ),
    ),
    Lesson(
        "the-deal",
        _("The deal"),
        (
            Screen(
                _(
                    "Go round the table three times, one card at a time: down, down, up. Those three cards are the starting hand, and this stage is third street."
                ),
                at_five_ten(Street.THIRD, ["Qs", "6d", "Jh", "9c", "Ac"], "bring-in", R.BRING_IN_LOWEST),
                asks=False,
            ),
            _teach(
                _(
                    "Each later street is one more card for everyone who is still in. You always start on your left, whoever is winning."
                ),
                R.DEAL_ORDER,
            ),
            _teach(
                _(
                    "Before each of those streets you take the top card off, face down. It is called the burn, and it is set aside."
                ),
                R.DEAL_BURN,
            ),
        ),
    ),
    Lesson(
        "third-street",
        _("Third street: the bring-in"),
        (
            _teach(
                _(
                    "Find the lowest upcard and ask that player for the bring-in. Take care with the ace: it is the highest card."
                ),
                R.BRING_IN_LOWEST,
            ),
            _teach(
                _(
                    "When the lowest rank shows twice, the suit decides. The two of clubs is the lowest card in the deck."
                ),
                R.BRING_IN_SUIT,
                games=_NOT_RAZZ,
            ),
            _teach(_("The opener cannot get out of betting, but may choose to bet more."), R.BRING_IN_FULL_BET),
            _teach(
                _(
                    "The others, clockwise, may fold, call or increase the bet. The Classic text can be read as raising by the small bet, where card rooms raise to it. Both readings exist as house rules; yours is below."
                ),
                R.BET_COMPLETE,
                drill="legal-bets",
            ),
            _teach(
                _("The round is over when everyone who is still in has put in the same amount."),
                R.BRING_IN_NO_OPTION,
                R.BET_ROUND_ENDS,
            ),
        ),
    ),
    Lesson(
        "fourth-street",
        _("Fourth street: the open pair"),
        (
            Screen(
                _(
                    "Everyone gets a second upcard. From now on the best board acts first: a pair beats any high cards, and otherwise the highest card wins, then the next. There is no more bring-in, so that player may check."
                ),
                at_five_ten(Street.FOURTH, ["Ad 9c", "Ks Qh", "Ah Jc"], "first-to-act", R.FIRST_HIGH_BOARD),
                (R.FIRST_HIGH_BOARD,),
            ),
            _teach(
                _("Two boards can show exactly the same ranks. Rooms break that tie in different ways."), R.FIRST_TIE
            ),
            Screen(
                _(
                    "Fourth street is played for the small bet, with one exception in many rooms. In this $5-$10 game, seat 1 showed an eight and has caught another."
                ),
                at_five_ten(Street.FOURTH, ["8s 8d", "Qh 2c", "Tc Jd"], "legal-bets", R.OPEN_PAIR_WHO),
                (R.OPEN_PAIR_WHO,),
            ),
            _teach(
                _("Where the big bet is allowed, the size can go up during the round, but it never comes down again."),
                R.OPEN_PAIR_RAISES,
            ),
        ),
    ),
    Lesson(
        "later-streets",
        _("Fifth, sixth and seventh street"),
        (
            Screen(
                _(
                    "Read the boards again on every street. In this $5-$10 game the eights led on fourth street, but now seat 2 has paired queens."
                ),
                at_five_ten(Street.FIFTH, ["8s 8d Kh", "Qh 2c Qs", "Tc Jd 9h"], "first-to-act", R.FIRST_HIGH_BOARD),
            ),
            _teach(_("From fifth street on, every bet and raise is the big size."), R.BET_LIMITS, drill="legal-bets"),
            _teach(
                _("By sixth street some boards look frightening. Only what is already made counts."),
                R.FIRST_NO_DRAWS,
                games=_NOT_RAZZ,
            ),
            _teach(_("The seventh card goes face down, and one last round of betting follows."), R.FIRST_SEVENTH),
            _teach(
                _("Raising cannot go on for ever. Count the raises on each street, and call the last one as the cap."),
                R.BET_CAP,
            ),
            _teach(_("Some rooms let two players raise each other without a cap."), R.BET_CAP_LIFTED),
            _teach(_("You keep the table informed, but you never help a player read the cards."), R.ANNOUNCE_REQUIRED),
        ),
    ),
    Lesson(
        "change",
        _("Giving change"),
        (
            _teach(
                _(
                    "Players seldom have the exact chips, and often say nothing. One large chip is not a raise. Say what the action is, so that the next player knows, and then give the change."
                ),
                R.CHIP_CHANGE,
            ),
            _teach(
                _(
                    "With several chips, first ask whether every one was needed for the call. If not, see whether they reach half a raise. A player who has raised may then owe you the rest."
                ),
                R.CHIP_SEVERAL,
            ),
        ),
    ),
    Lesson(
        "spread-limit",
        _("Spread limit"),
        (
            _teach(
                _(
                    "A game that is written 1-5, not 5/10, has no small and big bet. On every street a player chooses any amount from the least to the most. Call each amount aloud."
                ),
                R.SPREAD_BET,
                drill="legal-bets",
            ),
            _teach(
                _(
                    "Remember what the last bet or raise added: the next raise must add at least as much. So work out two totals, the least and the most, before the player acts."
                ),
                R.SPREAD_RAISE,
                drill="legal-bets",
            ),
            _teach(
                _(
                    "Third street is simpler than at fixed limit. The bring-in is already a bet, so nobody completes it."
                ),
                R.SPREAD_BRING_IN,
                drill="legal-bets",
            ),
        ),
    ),
    Lesson(
        "showdown",
        _("The showdown"),
        (
            _teach(
                _(
                    "If the last bet is called, the hands are shown. The Classic text can be read as making the caller show first, where card rooms start with the bettor. Both readings exist as house rules; yours is below."
                ),
                R.SHOWDOWN_AFTER_BET,
            ),
            _teach(_("When everyone checks there is no bettor, so the boards set the order."), R.SHOWDOWN_CHECKED),
            Screen(_("Learn this ladder by heart. Within one kind of hand, the higher cards win."), chart="ranking"),
            _teach(
                _(
                    "A player has seven cards, and exactly five play. Look for a flush and a straight before you settle for pairs."
                ),
                R.HAND_RANKING,
                drill="read-hand",
            ),
            _teach(_("Read every hand yourself before you push the pot."), R.SHOWDOWN_CARDS_SPEAK),
            _teach(_("Equal hands split the pot. Sometimes one chip is left over."), R.SPLIT_ODD_CHIP),
        ),
    ),
    Lesson(
        "all-ins",
        _("All-ins"),
        (
            _teach(
                _(
                    "A player who has put in their last chip is all-in. They stay in the hand, get cards, and act no more."
                ),
                R.ALL_IN_CALL_FOR_LESS,
            ),
            _teach(
                _(
                    "A short all-in can also be more than the bet. Ask one question: is the extra at least half a bet? If it is not, it is only something to call."
                ),
                R.ALL_IN_UNDER_HALF,
            ),
            _teach(_("If it is half a bet or more, treat it as a whole one."), R.ALL_IN_HALF_OR_MORE),
            _teach(_("The same half decides whether someone who has already acted may raise again."), R.ALL_IN_REOPENS),
            _teach(_("The low card may have too few chips for the bring-in."), R.BRING_IN_PARTIAL, games=_NOT_RAZZ),
            _teach(_("The low card may have no chips at all."), R.BRING_IN_ALL_IN_ANTE, games=_NOT_RAZZ),
            _teach(_("On later streets, too, the turn passes clockwise from an all-in."), R.FIRST_ALL_IN),
        ),
    ),
    Lesson(
        "pots",
        _("Side pots"),
        (
            _teach(
                _(
                    "Take the smallest all-in, and that much from everyone: this is the main pot. Do the same with what is left for each larger all-in."
                ),
                R.POT_SIDE,
                drill="pots",
            ),
            _teach(_("A side pot can begin before the first card."), R.ANTE_SHORT),
            _teach(_("At the end you work backwards, from the last side pot to the main pot."), R.POT_AWARD_ORDER),
            _teach(_("The hands are shown in the same order as the pots are settled."), R.SHOWDOWN_SIDE_POTS),
            _teach(_("Tournaments treat an all-in showdown differently from cash games."), R.SHOWDOWN_ALL_IN),
        ),
    ),
    Lesson(
        "rake",
        _("The rake"),
        (
            _teach(
                _(
                    "The house is paid from the pot, and its share is the rake. The sign on the table says how much. Take what is due as the pot grows, set it aside where all can see it, and stop at the cap."
                ),
                R.RAKE_AMOUNT,
                drill="rake",
            ),
            _teach(
                _("Before you take anything, see how far the hand has gone. Many rooms take nothing on third street."),
                R.RAKE_EARLY_END,
                drill="rake",
            ),
            _teach(
                _(
                    "Side pots do not raise the rake: a hand has one cap, however many pots it has. The main pot pays first."
                ),
                R.RAKE_SIDE_POTS,
                drill="rake",
            ),
            _teach(
                _("When a pot is shared, take the rake first, and only then look for an odd chip."), R.RAKE_BEFORE_SPLIT
            ),
        ),
    ),
    Lesson(
        "routine",
        _("The dealer's routine"),
        (
            Screen(
                _(
                    "A good dealer does the same things in the same order in every hand, so that nothing is forgotten and the players can follow."
                ),
                chart="routine",
            ),
            _teach(_("Every hand begins with the same shuffle."), R.ROUTINE_SHUFFLE),
            _teach(
                _(
                    "Finish with the chips before you touch the deck. Bets that still lie out get mixed with the next ones."
                ),
                R.ROUTINE_PULL_BETS,
            ),
            _teach(
                _(
                    "You need no sums for a side pot. Match the all-in's chips from each bet while the bets still lie out."
                ),
                R.ROUTINE_SIDE_POT,
            ),
            _teach(
                _(
                    "When you push a pot, nobody who has lost it should still have cards. Then nobody can claim it afterwards."
                ),
                R.ROUTINE_KILL_FIRST,
            ),
            _teach(
                _("Some mistakes are yours to put right. Know which, and call the floor for all the others."),
                R.ROUTINE_WHO_RULES,
            ),
        ),
    ),
    Lesson(
        "stud-8",
        _("Stud/8"),
        (
            _teach(
                _("Stud/8 is dealt and bet like Seven-Card Stud, but half the pot can go to the lowest hand."),
                R.HAND_EIGHT_OR_BETTER,
                drill="read-hand",
                games=(Game.STUD_8,),
            ),
            _teach(
                _("Read every hand twice, once for high and once for low. One player can win both halves."),
                R.SPLIT_HIGH_LOW,
                games=(Game.STUD_8,),
            ),
            _teach(
                _(
                    "The low card still brings it in and the high board still leads. An open pair never allows the big bet."
                ),
                R.OPEN_PAIR_HIGH_ONLY,
                games=(Game.STUD_8,),
            ),
        ),
        Game.STUD_8,
    ),
    Lesson(
        "razz",
        _("Razz"),
        (
            _teach(
                _("In Razz the lowest hand wins the whole pot. The best is 5-4-3-2-A."),
                R.HAND_RAZZ,
                drill="read-hand",
                games=(Game.RAZZ,),
            ),
            _teach(
                _("The worst upcard still opens, and here the worst is the highest."),
                R.BRING_IN_RAZZ,
                games=(Game.RAZZ,),
            ),
            _teach(
                _("The best board still leads, and here the best is the lowest."),
                R.FIRST_RAZZ,
                R.OPEN_PAIR_HIGH_ONLY,
                games=(Game.RAZZ,),
            ),
        ),
        Game.RAZZ,
    ),
    Lesson(
        "short-stub",
        _("The short stub"),
        (
            _teach(
                _(
                    "Eight players would need 56 cards, and the deck has 52. What is left of it is the stub. Some rooms deal it out and then reuse the burns."
                ),
                R.STUB_DEAL_ON,
            ),
            _teach(_("Other rooms count the stub before dealing any of seventh street."), R.STUB_COUNT_FIRST),
            _teach(
                _(
                    "A community card is everyone's seventh card. Rooms differ on whether it helps to choose the leader."
                ),
                R.STUB_FIRST,
            ),
        ),
    ),
    Lesson("dealing-errors", _("Irregularities in the deal"), _irregularities(*_IRREGULAR[:_WITH_PLAYERS])),
    Lesson("betting-errors", _("Irregularities in the betting"), _irregularities(*_IRREGULAR[_WITH_PLAYERS:])),
)
LESSONS = {lesson.slug: lesson for lesson in _COURSE}


def lessons_in(syllabus: Syllabus) -> list[Lesson]:
    return [lesson for lesson in _COURSE if lesson.counts_in(syllabus)]
