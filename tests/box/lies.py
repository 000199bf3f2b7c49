"""False things for the talkative dealer to say. It knows them to be false by its own record of the hand."""

from tutor.stud.actions import Call, Fold, Move
from tutor.stud.games import Street
from tutor.stud.lead import find_lead

KINDS = (
    *("amount", "raise-for-a-bet", "miscalled-raise", "cap", "no-raise", "wrong-answer"),
    *("lead", "side", "pair", "action", "all-in", "all-up"),
    *("hand", "deciding-card", "ruling", "good-move-stopped"),
)
# So that they are told all through a hand, and not only as it begins.
_NOW_AND_THEN = 0.06


def lies_of(box, word):
    """Each with its kind, for the point at which the dealer is about to say `word`."""
    dealer, reply, (verb, *arguments) = box.dealer, box.reply, word.split()
    if verb == "read":
        yield from _misreadings(dealer, int(arguments[0]))
    if reply.get("remedies") and verb != "hold":
        yield from _wrong_rulings(word, [ruling for ruling, _text in reply["remedies"]])
    hand = dealer.hand
    if hand.round is None or dealer.is_in_trouble or "hold" in (word, *dealer.to_say):
        return
    # The dealer's record is a move ahead of the table while it rules on silent chips.
    if any(one.startswith(("give", "ask")) for one in (word, *dealer.to_say)) or reply.get("remedies"):
        return
    tables = [hand, hand.previous] if isinstance(hand.last_action, Move) else [hand]
    # Any word will do for a bet that the dealer has just put right.
    if "> hold" not in box.transcript[-6:]:
        yield from _about_the_call(dealer, word, tables)
    for lie in (*_about_the_betting(dealer, tables), *_about_the_seats(dealer, tables)):
        if dealer.rng.random() < _NOW_AND_THEN:
            yield lie


def _misreadings(dealer, seat):
    side = dealer.game.sides[-1]
    name = dealer.name_of(seat, side, cards=2)
    yield "hand", f"read {seat} {'trips' if dealer.name_of(seat, dealer.game.sides[0]) == 'pair' else 'pair'}"
    if name.startswith("low-"):
        _low, top, second = name.split("-")
        yield "deciding-card", f"read {seat} low-{top}-{int(second) - 1}"


def _wrong_rulings(word, offered):
    if word in offered:
        yield from (("ruling", ruling) for ruling in offered if ruling != word)


def _amount_that_means_nothing(tables):
    """The nearest one above the bet."""
    meant = {player.bet for table in tables for player in table.players}
    for table in tables:
        meant |= {table.round.to_match, table.setup.stakes.bring_in}
        meant |= {table.ruling.call, table.ruling.bring_in, *table.ruling.raise_to} if table.turn else set()
    return min(set(range(tables[0].round.to_match + 1, max(filter(None, meant)) + 2)) - meant)


def _about_the_call(dealer, word, tables):
    hand, verb = tables[0], word.split()[0]
    wrong = _amount_that_means_nothing(tables)
    if verb in ("raise", "complete", "capped"):
        yield "miscalled-raise", f"{verb} {wrong}"
    if any(piece.startswith("says-") and "?" in html for piece, html in dealer.sight.pieces.items()):
        yield "wrong-answer", f"call {wrong}"
    elif verb == "bet" and hand.street > Street.THIRD and hand.round.wagers == 1 and _was_one_plain_bet(hand):
        yield "raise-for-a-bet", f"raise {hand.round.to_match}"


def _was_one_plain_bet(hand):
    return hand.previous.round and not hand.previous.round.to_match and hand.player(hand.last_action.seat).stack


def _about_the_betting(dealer, tables):
    hand = tables[0]
    yield "amount", f"{dealer.rng.choice(['bet', 'call', 'raise', 'complete'])} {_amount_that_means_nothing(tables)}"
    if not hand.round.capped:
        yield "cap", dealer.rng.choice(["capped", f"capped {hand.round.to_match}"])
    if all(table.turn and table.ruling.raise_to for table in tables):
        yield "no-raise", "no-raise"
    is_quiet = not any(piece.startswith("says-") and "?" in html for piece, html in dealer.sight.pieces.items())
    if hand.turn and isinstance(hand.last_action, Call | Fold) and is_quiet and hand.turn not in dealer.sight.bets:
        yield "good-move-stopped", "hold"


def _about_the_seats(dealer, tables):
    hand = tables[0]
    if any(None not in player.cards for player in hand.live):
        # A hand that is face up may be a pair, or high or low, whatever its board is.
        return
    side, other_side = sorted(("high", "low"), key=lambda one: one != dealer.game.leading_side(hand.street))
    leads = {hand.round.lead.seat, *(find_lead(table).seat for table in tables)}
    player = dealer.rng.choice(hand.players)
    yield "side", f"{other_side} {hand.round.lead.seat}"
    if player.seat not in leads:
        yield "lead", f"{side} {player.seat}"
    if len({card.rank for card in player.board}) == len(player.board):
        yield "pair", f"pair {player.seat}"
    if player.seat not in [table.turn for table in tables]:
        yield "action", f"action {player.seat}"
    if all(table.player(player.seat).stack for table in tables):
        yield "all-in", f"all-in {player.seat}"
    if hand.turn:
        yield "all-up", "all-up"
