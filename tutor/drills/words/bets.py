"""Why a player may put in what they may, in the hand's own amounts."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from tutor.drills.drill import Explanation
from tutor.drills.question import Situation
from tutor.drills.turn import Turn
from tutor.drills.words.house import setting_text
from tutor.stud import options as may
from tutor.stud.cards import seen
from tutor.stud.games import Street
from tutor.stud.house import FirstRaise, OpenPair
from tutor.stud.rules import Rule


def explain_turn(situation: Situation, *, call: bool = True, raises: bool = True) -> Explanation:
    """A question that asks only for the call, or only about a raise, leaves the other part out."""
    turn = Turn.of(situation.hand)
    sentences = [*(_cost(turn) if call else ()), *(_raises(turn) if raises else ())]
    hand, round, player, ruling, size = turn
    stakes = hand.setup.stakes
    amounts = {
        "bring_in": stakes.bring_in,
        "small": stakes.small_bet,
        "big": stakes.big_bet,
        "size": size,
        "to_match": round.to_match,
        "level": round.level,
        "bet": player.bet,
        "owed": round.to_match - player.bet,
        "stack": player.stack,
        "reach": player.reach,
        "cost": ruling.call if ruling.call is not None else ruling.bring_in or 0,
        "least": min(ruling.raise_to, default=0),
        "most": max(ruling.raise_to, default=0),
    }
    values = {name: situation.money(chips) for name, chips in amounts.items()}
    values |= {"seat": str(player.seat), "raises": str(round.wagers - 1)}
    return Explanation(
        [sentence.format(**values) for sentence in sentences],
        _call(turn).format(**values),
        cards=[card for seat in round.open_pairs for card in seen(hand.player(seat).board)],
        seats=[player.seat],
    )


def _cost(turn: Turn) -> Iterator[str]:
    hand, round, player, ruling, _size = turn
    if ruling.call is None:
        if Rule.BRING_IN_PARTIAL in ruling.rules:
            yield _("The bring-in is {bring_in}, but seat {seat} has only {stack}, and posts that.")
        else:
            yield _("The bring-in is {bring_in}.")
    elif not ruling.call:
        yield _("Nobody has bet, so seat {seat} may check.")
    elif player.reach < round.to_match:
        yield _("The bet is {to_match}, but seat {seat} has only {stack} left, and may call all-in for that.")
    elif player.bet:
        yield _("The bet is {to_match} and seat {seat} has {bet} in, so a call costs {cost}.")
    else:
        yield _("The bet is {to_match}, so a call costs {cost}.")
    if Rule.ANTE_DEAD in ruling.rules and hand.street == Street.THIRD:
        yield _("The ante does not count towards it.")
    elif Rule.ANTE_DEAD in ruling.rules and hand.street == Street.FOURTH and not player.bet:
        yield _("The ante and third street's chips do not count.")
    if Rule.BRING_IN_PARTIAL in round.rules and not round.wagers:
        yield _("Only part of the bring-in was posted, but the others owe all of it.")
    if Rule.ALL_IN_CALL_FOR_LESS in round.rules:
        yield _("An all-in for less does not lower the bet.")


def _raises(turn: Turn) -> Iterator[str]:
    hand, round, player, ruling, size = turn
    house = hand.setup.house
    near_cap = round.wagers >= house.raise_cap
    if near_cap:
        yield setting_text(house, "raise_cap")
    if round.capped:
        yield _("Raises so far: {raises}. That is the cap, so nobody may raise again.")
    elif round.wagers > 1 and hand.setup.stakes.spread:
        yield _("Raises so far: {raises}. The first bet or bring-in is not a raise.")
    elif round.wagers and hand.street == Street.THIRD and hand.setup.stakes.spread:
        yield _("At spread limit there is nothing to complete: whatever opens the street is the bet.")
    elif round.wagers > 1 and hand.street == Street.THIRD:
        yield _("Raises so far: {raises}. The first bet or completion is not a raise.")
    elif round.wagers > 1:
        yield _("Raises so far: {raises}. The first bet is not a raise.")
    elif round.wagers and hand.street == Street.THIRD and Rule.BRING_IN_FULL_BET in round.rules:
        yield _("The opener bet instead of bringing in, so there is nothing to complete.")
    elif round.wagers and hand.street == Street.THIRD:
        yield _("The first increase over the bring-in stands as the street's bet.")
    if Rule.BET_CAP_LIFTED in ruling.rules or (near_cap and sum(other.can_bet for other in hand.players) == 2):
        yield setting_text(house, "cap_lifted")
    if round.capped:
        return
    if not may.is_reopened(hand, round, player):
        yield _(
            "Seat {seat} has acted, and faces only {owed} from a short all-in. That is less than half of {size}, so the betting is not reopened."
        )
        return
    if may.opponents_reach(hand, player) <= round.to_match:
        yield _("Nobody else has chips to call a raise, so no raise is allowed.")
        return
    if not ruling.raise_to:
        yield _("Seat {seat} has no chips to raise with.")
        return
    if Rule.ALL_IN_REOPENS in ruling.rules:
        yield _(
            "Seat {seat} has acted, but now faces {owed}. That is at least half of {size}, so the betting is reopened."
        )
    elif round.acted[player.seat - 1] is not None and not player.bet:
        yield _("Seat {seat} checked, and a check-raise is allowed.")
    yield from _sizes(turn)
    if not round.level and Rule.ALL_IN_UNDER_HALF in round.rules:
        yield _("The all-in for {to_match} is less than half a bet, so the full bet is still to be made.")
    elif round.level < round.to_match and Rule.ALL_IN_UNDER_HALF in round.rules:
        yield _("The all-in to {to_match} is less than half a bet over {level}, so a raise goes on top of {level}.")
    elif Rule.ALL_IN_HALF_OR_MORE in round.rules and round.aggressor and hand.player(round.aggressor).all_in:
        yield _("The all-in to {to_match} adds half a bet or more, so it counts, and a raise goes on top of it.")

    if ruling.raise_to[0] < round.level + size:
        yield _("Seat {seat} cannot make a full bet or raise, but may go all-in to {reach}.")
    elif hand.setup.stakes.spread:
        yield from _ends_of_the_spread(turn)
    elif len(ruling.raise_to) > 1:
        yield _("Seat {seat} may make it {least} or {most}.")
    elif ruling.call == 0:
        yield _("Seat {seat} may bet {least}.")
    elif ruling.call is None:
        yield _("Seat {seat} may open for the small bet, {small}, instead.")
    elif hand.street == Street.THIRD and not round.wagers:
        yield setting_text(hand.setup.house, "first_raise")
        adds = hand.setup.house.first_raise is FirstRaise.ADD
        yield _("Seat {seat} may make it {least}.") if adds else _("Seat {seat} may complete to {least}.")
    else:
        yield _("Seat {seat} may make it {least}.")


def _sizes(turn: Turn) -> Iterator[str]:
    hand, round = turn.hand, turn.round
    if hand.setup.stakes.spread:
        yield from _spread(turn)
    elif round.big_only:
        yield _("The big bet is in on the open pair, so every raise is now {size}.")
    elif round.open_pairs and hand.setup.game.open_pair_matters:
        yield setting_text(hand.setup.house, "open_pair")
        if hand.setup.house.open_pair is OpenPair.PAIR_HOLDER and turn.player.seat not in round.open_pairs:
            yield _("Seat {seat} shows no pair, so they can only bet or raise {size}.")
    elif round.open_pairs:
        yield _("An open pair changes nothing in this game: bets and raises are {size}.")
    elif hand.street >= Street.FIFTH:
        yield _("From fifth street on, bets and raises are {size}.")
    elif Rule.OPEN_PAIR_WHO in turn.ruling.rules and hand.setup.house.open_pair is not OpenPair.NOBODY:
        yield _("No pair is showing, so fourth street's bets and raises are {size}.")
    elif round.wagers or hand.street == Street.FOURTH:
        yield _("On third and fourth street, bets and raises are {size}.")


def _spread(turn: Turn) -> Iterator[str]:
    hand = turn.hand
    if turn.ruling.call is None:
        yield _("The opener may bet more than the bring-in instead, up to {big}.")
    elif turn.round.level:
        yield _("A raise adds at least as much as the last bet or raise, {size}, and at most {big}.")
    else:
        yield _("On every street a bet is anything from {small} to {big}.")
    boards = [seen(player.board) for player in hand.live] if hand.street == Street.FOURTH else []
    if any(len({card.rank for card in board}) < len(board) for board in boards):
        yield _("An open pair changes nothing at spread limit.")


def _ends_of_the_spread(turn: Turn) -> Iterator[str]:
    if turn.player.reach < turn.round.level + turn.hand.setup.stakes.big_bet:
        yield _("Seat {seat} only has chips for {reach}.")
    if len(turn.ruling.raise_to) == 1:
        yield _("Seat {seat} may make it {least}.")
    elif turn.ruling.call:
        yield _("Seat {seat} may make it anything from {least} to {most}.")
    else:
        yield _("Seat {seat} may bet anything from {least} to {most}.")


def _call(turn: Turn) -> str:
    ruling = turn.ruling
    if turn.hand.setup.stakes.spread and len(ruling.raise_to) > 1:
        if ruling.call is None:
            return _("{cost} to bring it in, or bet up to {most}.")
        if ruling.call:
            return _("{cost} to call, or make it {least} to {most}.")
        return _("Check, or bet {least} to {most}.")
    if ruling.call is None:
        return _("{cost} to bring it in, or {least}.") if ruling.raise_to else _("All-in for {cost}.")
    if turn.round.capped:
        return _("Capped at {to_match}. {cost} to call.")
    if not ruling.raise_to:
        return _("{cost} to call, no raise.")
    if not ruling.call:
        return _("Check, or bet {least} or {most}.") if len(ruling.raise_to) > 1 else _("Check or bet {least}.")
    if len(ruling.raise_to) > 1:
        return _("{cost} to call, or make it {least} or {most}.")
    return _("{cost} to call, or make it {least}.")
