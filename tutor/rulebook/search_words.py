"""What people type into the search that the rules themselves do not say. No page shows these.

A translation is not word for word: it lists what speakers of that language would type.
"""

from django.utils.translation import pgettext_lazy

from tutor.drills.words.games import GAME_RULES_ALSO_ASKED_AS
from tutor.stud.rules import Rule

# Words that say nothing about which rule is wanted.
FILLERS = pgettext_lazy(
    "search",
    "a an the is are was were be been it its s t of to in on at for by with from and or if that this there i me my we you your he him his she her they them their do does did can could may should must would will have has had get gets got what which happens happen mean means meaning rule rules please someone somebody just about as so but allowed allow am any some then than very really still also ever guy guys people",
)

# In each, any word finds the others.
SYNONYMS = (
    pgettext_lazy("search", "player customer opponent"),
    pgettext_lazy("search", "end ends finish finished over done"),
    pgettext_lazy("search", "act go goes start begin lead speak open"),
    pgettext_lazy("search", "raise re-raise increase bump"),
    pgettext_lazy("search", "exposed flashed flipped revealed shown showed seen visible"),
    pgettext_lazy("search", "show reveal table expose"),
    pgettext_lazy("search", "downcard hole hidden pocket down"),
    pgettext_lazy("search", "upcard board showing door"),
    pgettext_lazy("search", "split chop share divide halve"),
    pgettext_lazy("search", "deal dealt pitch give gave"),
    pgettext_lazy("search", "burn burnt"),
    pgettext_lazy("search", "tie tied same equal identical"),
    pgettext_lazy("search", "early soon premature prematurely before"),
    pgettext_lazy("search", "wrong mistake mistaken incorrect error accident accidentally"),
    pgettext_lazy("search", "forgot forget missed skipped"),
    pgettext_lazy("search", "beat better best stronger strongest win outrank"),
    pgettext_lazy("search", "low lowest lower smallest worst"),
    pgettext_lazy("search", "high highest higher biggest"),
    pgettext_lazy("search", "maximum max most"),
    pgettext_lazy("search", "minimum min least"),
    pgettext_lazy("search", "big large oversize oversized"),
    pgettext_lazy("search", "chips money cash"),
    pgettext_lazy("search", "pot winnings"),
    pgettext_lazy("search", "pay push award settle"),
    pgettext_lazy("search", "fold muck discard"),
    pgettext_lazy("search", "call match"),
    pgettext_lazy("search", "check checked pass"),
    pgettext_lazy("search", "bet wager"),
    pgettext_lazy("search", "say said announce declare tell"),
    pgettext_lazy("search", "silent silently silence nothing"),
    pgettext_lazy("search", "deck stub pack"),
    pgettext_lazy("search", "floor floorman supervisor manager boss inspector"),
    pgettext_lazy("search", "absent away missing gone left leave walk"),
    pgettext_lazy("search", "order sequence"),
    pgettext_lazy("search", "no not without nobody doesn't didn't can't cannot isn't wasn't hasn't don't"),
    pgettext_lazy("search", "one 1 single"),
    pgettext_lazy("search", "two 2 twice both"),
    pgettext_lazy("search", "third 3rd"),
    pgettext_lazy("search", "fourth 4th"),
    pgettext_lazy("search", "fifth 5th"),
    pgettext_lazy("search", "sixth 6th"),
    pgettext_lazy("search", "seventh 7th river last final"),
    pgettext_lazy("search", "colour color"),
)

# Other ways to ask for a rule, between semicolons.
ALSO_ASKED_AS = {
    Rule.GAME_VERSUS_HOLDEM: pgettext_lazy(
        "search", "Texas hold'em; differences; blinds; dealer button; flop; how to play stud; how many betting rounds"
    ),
    Rule.ANTE_POST: pgettext_lazy("search", "who antes; how much is the ante; collect the antes; forced bets"),
    Rule.ANTE_DEAD: pgettext_lazy("search", "does the ante count towards a call"),
    Rule.ANTE_SHORT: pgettext_lazy("search", "not enough for the ante; partial ante"),
    Rule.DEAL_ORDER: pgettext_lazy(
        "search",
        "how to deal; how many cards; face up or face down; who gets the first card; direction, which way round; which cards go up and which down; is the last card up or down",
    ),
    Rule.DEAL_BURN: pgettext_lazy("search", "when to burn; how many burn cards; where the burns go"),
    Rule.BRING_IN_LOWEST: pgettext_lazy(
        "search",
        "who brings it in; who goes first on third street; who starts the hand; forced bet; low card; is the ace high or low; lowest card pays; can the bring-in check or fold",
    ),
    Rule.BRING_IN_SUIT: pgettext_lazy(
        "search", "order of the suits; highest suit; lowest suit; same low card; two deuces; suit ranking"
    ),
    Rule.BRING_IN_FULL_BET: pgettext_lazy("search", "can the bring-in bet more; how much is the bring-in"),
    Rule.BRING_IN_NO_OPTION: pgettext_lazy("search", "can the bring-in raise when called; everyone limps"),
    Rule.BRING_IN_ALL_IN_ANTE: pgettext_lazy("search", "low card has no chips"),
    Rule.BRING_IN_PARTIAL: pgettext_lazy("search", "not enough for the bring-in; short bring-in"),
    Rule.BET_LIMITS: pgettext_lazy(
        "search",
        "how much to bet; how much to raise; bet sizes; when the bets double or go up; betting structure; sandbagging; bet on fifth, sixth or seventh street",
    ),
    Rule.BET_ROUND_ENDS: pgettext_lazy(
        "search", "when is the betting over or finished; who is next; whose turn; pot's right"
    ),
    Rule.BET_COMPLETE: pgettext_lazy("search", "first raise; raising the bring-in; does a completion count as a raise"),
    Rule.BET_CAP: pgettext_lazy(
        "search",
        "how many raises; how many times to raise; maximum number of raises; raise limit; capped; third, fourth or fifth raise; keep raising; too many raises",
    ),
    Rule.BET_CAP_LIFTED: pgettext_lazy("search", "unlimited raises; raises heads-up"),
    Rule.OPEN_PAIR_WHO: pgettext_lazy("search", "pair showing; paired door card; double bet on fourth street"),
    Rule.FIRST_HIGH_BOARD: pgettext_lazy(
        "search",
        "who acts first; who goes first; who bets first; who starts on fourth, fifth or sixth street; high hand showing; order of betting; order of action; whose turn after a new card",
    ),
    Rule.FIRST_NO_DRAWS: pgettext_lazy(
        "search", "flush draw; straight draw; four to a flush; four of one suit showing"
    ),
    Rule.FIRST_TIE: pgettext_lazy("search", "same cards showing; tie for first to act; two players show the same pair"),
    Rule.FIRST_ALL_IN: pgettext_lazy("search", "high hand is all-in"),
    Rule.ALL_IN_UNDER_HALF: pgettext_lazy("search", "half-bet rule; short all-in; incomplete raise"),
    Rule.ALL_IN_HALF_OR_MORE: pgettext_lazy("search", "half-bet rule; does an all-in count as a raise"),
    Rule.ALL_IN_REOPENS: pgettext_lazy("search", "raise again after an all-in"),
    Rule.ALL_IN_CALL_FOR_LESS: pgettext_lazy(
        "search",
        "not enough chips to call; cannot afford the bet; player runs out of chips; table stakes; player has no chips left; short stack calls",
    ),
    Rule.POT_SIDE: pgettext_lazy("search", "how much can an all-in win; sidepot; several all-ins; who is eligible"),
    Rule.POT_AWARD_ORDER: pgettext_lazy("search", "which pot to pay first"),
    Rule.SHOWDOWN_AFTER_BET: pgettext_lazy(
        "search",
        "who shows first; who must turn over their cards; showdown order; last aggressor; may the loser muck without showing",
    ),
    Rule.SHOWDOWN_CHECKED: pgettext_lazy("search", "who shows first when everyone checks; checked round"),
    Rule.SHOWDOWN_ALL_IN: pgettext_lazy("search", "cards face up when all-in"),
    Rule.SHOWDOWN_CARDS_SPEAK: pgettext_lazy(
        "search", "misread or miscalled hand; player says the wrong hand; must the winner show; everyone folds"
    ),
    Rule.HAND_RANKING: pgettext_lazy(
        "search",
        "what beats what; who wins; best hand; poker hands in order; flush or straight; set; boat; ace-low straight; same pair; can an ace be a one; three pairs; kicker decides; do suits matter; wraparound straight",
    ),
    Rule.SPLIT_HIGH_LOW: pgettext_lazy(
        "search", "how to split a pot; hi-lo split; quartered; three quarters; two players tie for low"
    ),
    Rule.SPLIT_ODD_CHIP: pgettext_lazy(
        "search",
        "extra or spare chip; chip left over; pot does not split evenly; uneven; remainder; tied hands; split between two winners; odd amount",
    ),
    Rule.STUB_COUNT_FIRST: pgettext_lazy(
        "search",
        "run out of cards; ran out; not enough cards; deck is short or empty; no cards left; too many players; reshuffle the burn cards; count the stub",
    ),
    Rule.STUB_FIRST: pgettext_lazy("search", "common or shared card; one card in the middle for everyone"),
    Rule.IRR_ONE_HOLE_EXPOSED: pgettext_lazy("search", "card flipped over while dealing; downcard dealt face up"),
    Rule.IRR_TWO_HOLES_EXPOSED: pgettext_lazy("search", "two downcards dealt face up; too many upcards"),
    Rule.IRR_THREE_DOWN: pgettext_lazy("search", "no upcard; door card dealt face down"),
    Rule.IRR_WRONG_BRING_IN: pgettext_lazy("search", "called the wrong low card"),
    Rule.IRR_ABSENT: pgettext_lazy(
        "search",
        "player left the table; not in their seat; on a break; sitting out; toilet or bathroom; player walks away in the middle of a hand",
    ),
    Rule.IRR_PREMATURE: pgettext_lazy("search", "dealt too early; next card before the betting is over"),
    Rule.IRR_SEVENTH_UP_FIRST: pgettext_lazy(
        "search", "river dealt face up; last card exposed; mistake on seventh street"
    ),
    Rule.IRR_BURN_ERROR: pgettext_lazy("search", "forgot to burn; burned two cards; double burn"),
    Rule.IRR_BOXED: pgettext_lazy("search", "card upside down or reversed in the deck"),
    Rule.IRR_MISDEAL: pgettext_lazy(
        "search",
        "redeal; deal again; start over; dealt a player out; started with the wrong seat; substantial action; dealer's mistake in the deal",
    ),
    Rule.IRR_CARD_COUNT: pgettext_lazy("search", "too many cards; too few cards; extra card; 8 cards; missing card"),
    Rule.IRR_FOULED_DECK: pgettext_lazy(
        "search", "duplicate card; two of the same card; two aces of spades; bad or defective deck; joker"
    ),
    Rule.IRR_FOLD_NO_BET: pgettext_lazy("search", "folds instead of checking"),
    Rule.IRR_PICK_UP: pgettext_lazy(
        "search", "player turns their upcards over; lifts their cards; is it a fold; folded by mistake"
    ),
    Rule.IRR_OUT_OF_TURN: pgettext_lazy(
        "search",
        "acted too soon; not their turn; bet, call or fold out of turn; skipped a player; raises before another player has acted; jumps the gun",
    ),
    Rule.IRR_STRING: pgettext_lazy(
        "search", "two motions; goes back for more chips; I call and raise; says call, then raises"
    ),
    Rule.IRR_OVERSIZE_CHIP: pgettext_lazy(
        "search", "one-chip rule; single chip, call or raise; throws in a big chip and says nothing"
    ),
    Rule.IRR_UNDERBET: pgettext_lazy("search", "bet too little or too small; wrong amount"),
    Rule.ANNOUNCE_REQUIRED: pgettext_lazy(
        "search",
        "what to say out loud; dealer's calls; calling the board; possible flush; call out pairs; announce a raise",
    ),
    Rule.CHIP_COUNT: pgettext_lazy(
        "search",
        "chip colours; chip values and denominations; how many chips in a stack; red, green, black, white; quarter chips",
    ),
    Rule.CHIP_CHANGE: pgettext_lazy("search", "make change; break a chip; put in too much"),
    Rule.CHIP_SEVERAL: pgettext_lazy("search", "multiple chips, call or raise"),
    Rule.RAKE_AMOUNT: pgettext_lazy(
        "search", "house cut; commission; fee; drop; percentage; how much the casino takes; maximum rake; rake cap"
    ),
    Rule.RAKE_EARLY_END: pgettext_lazy("search", "no flop, no drop; when is there no rake"),
    Rule.SPREAD_RAISE: pgettext_lazy("search", "minimum raise; maximum raise at 1-5"),
    Rule.ROUTINE_SHUFFLE: pgettext_lazy("search", "how to shuffle; mix the cards; wash; scramble; strip"),
    Rule.ROUTINE_PULL_BETS: pgettext_lazy("search", "what to do after a round; collect or gather the bets"),
    Rule.ROUTINE_SIDE_POT: pgettext_lazy("search", "how to make a side pot; build, calculate or work out a sidepot"),
    Rule.ROUTINE_KILL_FIRST: pgettext_lazy("search", "how to pay the winner; muck the losing hands"),
    Rule.ROUTINE_WHO_RULES: pgettext_lazy(
        "search",
        "when to call the floor; who decides; dispute, argument or complaint; players argue or disagree; pit boss",
    ),
    **GAME_RULES_ALSO_ASKED_AS,
}
ALSO_ASKED_AS[Rule.STUB_DEAL_ON] = ALSO_ASKED_AS[Rule.STUB_COUNT_FIRST]
ALSO_ASKED_AS[Rule.IRR_SEVENTH_UP_LATER] = ALSO_ASKED_AS[Rule.IRR_SEVENTH_UP_FIRST]
