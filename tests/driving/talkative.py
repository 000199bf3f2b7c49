"""A dealer who knows only what the page is sent and the rules of the game, and who talks all the time.

It calls every bet, repeats itself, answers in parts, and is sometimes a move late. It keeps its own record of the hand,
from what it has seen. It imports nothing of the box, its keys or its list of duties.
"""

import re
from dataclasses import replace

from tests.driving.sight import Sight
from tutor.stud.actions import BringIn, Call, Deal, DealCommunity, Fold, Raise
from tutor.stud.cards_due import goes_face_up, is_between_sixth_and_seventh, street_due
from tutor.stud.chips_in_silence import rule_on_chips
from tutor.stud.errors import IllegalError
from tutor.stud.games import Side, Street
from tutor.stud.hand import new_hand
from tutor.stud.hand_values import Category
from tutor.stud.irregularities import Mishap, remedy_for, why_the_floor
from tutor.stud.payout import award_pot, hand_value
from tutor.stud.pots import build_pots
from tutor.stud.rake import after_rake
from tutor.stud.showdown import all_face_up, showing_order, starting_seat
from tutor.stud.stub import Method, count_stub


class TalkativeDealer:
    """`words` gives what it says and does, one gesture at a time, as it is shown the frames."""

    def __init__(self, game, stakes, house, chips, rng):
        self.game, self.stakes, self.house, self.rng = game, stakes, house, rng
        self.sight = Sight(chips)
        self.hand = None
        self.to_say, self.to_say_late = [], []
        self.is_in_trouble = self.has_counted = False
        self.read = set()

    def look(self, frame):
        self.sight.show(frame)
        if self.hand is None:
            seats = range(1, len(frame["seats"]) + 1)
            stacks = [self.sight.amount(f"stack-{seat}") + self.sight.bets.get(seat, 0) for seat in seats]
            self.hand = new_hand(self.game, self.stakes, stacks, self.house)
        self._note_the_cards()
        if frame["count"]:
            late, self.to_say_late = self.to_say_late, []
            self.is_in_trouble = False
            self._follow(frame)
            if not self.is_in_trouble:
                self.to_say[:0] = late

    def next_word(self, *, is_waited_for):
        """None while it only watches."""
        if is_waited_for and not self.to_say:
            self.to_say, self.to_say_late = self.to_say_late or self._routine(), []
        return self.to_say.pop(0) if self.to_say else None

    def _maybe(self, *words, chance=0.3):
        return list(words) if self.rng.random() < chance else []

    def _one_of(self, *ways):
        return list(self.rng.choice(ways))

    def _call_out(self, *words):
        """Of a move that the table does not wait for."""
        (self.to_say_late if self.rng.random() < 0.3 else self.to_say).extend(words)

    def _announce(self, *words):
        self.to_say += [*words, *self._maybe(words[-1], chance=0.15)]
        self.to_say_late += self._maybe(words[-1], chance=0.15)

    # What it sees.

    def _note_the_cards(self):
        hand, sight, street = self.hand, self.sight, street_due(self.hand)
        if street and sight.cards_at("community"):
            self.hand = hand.apply(DealCommunity(*sight.cards_at("community")))
        elif street and not sight.has_a_card_askew and all(len(sight.cards(p.seat)) == street for p in hand.live):
            for player in hand.live:
                self.hand = self.hand.apply(Deal(player.seat, tuple(sight.cards(player.seat)[len(player.cards) :])))
        if self.hand is not hand:
            self._call_the_boards()
        if self.hand.round:
            # A hand that has been killed is remembered.
            players = (p._replace(cards=tuple(sight.cards(p.seat)) or p.cards) for p in self.hand.players)
            self.hand = replace(self.hand, players=tuple(players))

    def _follow(self, frame):
        words, hand = frame["caption"], self.hand
        speaker = re.search(r"[Ss]eat (\d)", words)
        if hand.turn is None:
            if self.sight.has_a_card_askew:
                self._see_a_card()
        elif "goes back for" in words:
            self._stop(self._remedy(Mishap.STRING_RAISE))
        elif "without a word" in words:
            self._see_silent_chips()
        elif frame["who"] == "player" and words.endswith("?"):
            self._answer(words.lower())
        elif frame["who"] == "player":
            self._see_a_move(int(speaker[1]))

    def _see_a_card(self):
        boxed = len(self.sight.cards_at("deck"))
        self._stop(self._remedy((Mishap.HOLE_CARD_EXPOSED, Mishap.BOXED_CARD, Mishap.TWO_BOXED_CARDS)[boxed]))

    def _see_a_move(self, seat):
        hand, bet = self.hand, self.sight.bets.get(seat, 0)
        ruling = hand.ruling
        if seat != hand.turn:
            return self._stop(f"action {hand.turn}")
        if not self.sight.cards(seat):
            return self._accept(Fold(seat))
        if bet == ruling.bring_in:
            return self._accept(BringIn(seat))
        if bet <= hand.round.to_match:
            return self._accept(Call(seat))
        try:
            return self._accept(Raise(seat, bet))
        except IllegalError:
            if hand.round.capped:
                return self._stop(self.rng.choice(["no-raise", "capped", f"call {hand.round.to_match}"]))
            return self._stop(f"{self._wager_word()} {min(ruling.raise_to, key=lambda total: abs(total - bet))}")

    def _see_silent_chips(self):
        hand, seat = self.hand, self.hand.turn
        put, wager = self.sight.bets[seat], rule_on_chips(hand, self.sight.chips(f"bet-{seat}") or [0])
        if put == hand.round.to_match:
            self.to_say += self._maybe(f"call {put}", chance=0.7)
            return
        self.to_say += self._maybe("hold", chance=0.6)
        if wager is None or not wager.change:
            self._accept(Raise(seat, put))
            return
        named = f"{'raise' if wager.raises else 'call'} {wager.total}"
        change = f"give {wager.change}" if wager.change > 0 else f"ask {-wager.change}"
        self.to_say += self._one_of([named, change], [change, named], [named, named, change])
        self.hand = hand.apply(Raise(seat, wager.total) if wager.raises else Call(seat))
        # The table goes on to the next player as soon as the chips are right.
        self.to_say_late += self._maybe(named)

    # What it says.

    def _wager_word(self):
        round = self.hand.round
        return "bet" if not round.to_match else "raise" if round.level else "complete"

    def _accept(self, move):
        before, word = self.hand, self._wager_word()
        self.hand = before.apply(move)
        round, total = self.hand.round, self.sight.bets.get(move.seat, 0)
        if self.hand.player(move.seat).all_in:
            amount = [] if isinstance(move, BringIn) else [f"{word if isinstance(move, Raise) else 'call'} {total}"]
            self._announce(*amount, f"all-in {move.seat}")
        elif isinstance(move, Raise) and round.capped:
            self._announce(
                *self._one_of([f"capped {total}"], [f"raise {total}", "capped"], ["capped", f"raise {total}"])
            )
        elif isinstance(move, Raise) and before.round.to_match:
            self._announce(*self._maybe(word), f"{word} {total}")
        elif isinstance(move, Raise):
            self._call_out(f"bet {total}")
        elif isinstance(move, Call) and total:
            self._call_out(*self._maybe(f"call {total}", chance=0.5))
        if round.turn:
            self._call_out(*self._maybe(f"action {round.turn}", chance=0.1))
            if round.to_match:
                self.to_say += self._maybe(f"bet {round.to_match}", f"call {self.hand.ruling.call}", chance=0.08)

    def _call_the_boards(self):
        hand, lead = self.hand, self.hand.round.lead.seat
        calls = [f"{self.game.leading_side(hand.street)} {lead}"]
        calls += [f"pair {p.seat}" for p in hand.live if len({card.rank for card in p.board}) < len(p.board)]
        calls += [f"action {hand.turn}"] if hand.turn and (hand.turn != lead or self.rng.random() < 0.5) else []
        self._announce(*self.rng.sample(calls, len(calls)))

    def _answer(self, question):
        ruling, word = self.hand.ruling, self._wager_word()
        to_call = f"call {ruling.call}"
        totals = [f"{word} {total}" for total in dict.fromkeys((*ruling.raise_to[:1], *ruling.raise_to[-1:]))]
        parts = [to_call, *(totals or ["no-raise"])]
        needed = to_call if "how much" in question else parts[-1] if "most" in question else parts[1]
        parts = self._one_of(parts, parts[::-1])
        said_in_time = self.rng.randint(parts.index(needed) + 1, len(parts))
        self.to_say += parts[:said_in_time]
        self.to_say_late += parts[said_in_time:]

    def _remedy(self, mishap):
        return "floor" if why_the_floor(mishap, self.house) else f"remedy {remedy_for(mishap, self.house)}"

    def _stop(self, ruling):
        self.is_in_trouble = True
        self.to_say = ["hold", *self._maybe("hold"), ruling]
        if self.hand.turn:
            self.to_say += self._maybe(ruling)

    # What it does once the table waits.

    def _routine(self):
        hand, sight = self.hand, self.sight
        if hand.turn:
            return []
        if sight.bets:
            return [self._next_with_the_bets()]
        if "pots" in sight.pieces and (rake := hand.ruling.rake - sight.amount("rake")):
            return [f"rake {rake}"]
        if hand.round and len(hand.live) > 1 and all_face_up(hand) and any(None in p.cards for p in hand.live):
            return ["all-up", *self._maybe("all-up")]
        return self._dealing() if street_due(hand) else self._showdown()

    def _next_with_the_bets(self):
        hand, bets = self.hand, self.sight.bets
        uncalled = [seat for seat, bet in bets.items() if hand.round and bet > hand.player(seat).bet]
        if uncalled:
            return f"return {uncalled[0]}"
        short = [seat for seat, bet in bets.items() if hand.player(seat).all_in and bet < max(bets.values())]
        return f"side {min(short, key=bets.get)} {' '.join(map(str, sorted(bets)))}" if short else "pull"

    def _dealing(self):
        hand = self.hand
        if street_due(hand) == Street.THIRD:
            return self._one_of(["deal-up"], ["deal-down"], ["deal-down", "deal-up"])
        method = count_stub(hand).method if is_between_sixth_and_seventh(hand) else None
        if method and not self.has_counted:
            self.has_counted = True
            return ["count"]
        if method in (Method.REUSE_BURNS, Method.COMMUNITY):
            return ["reshuffle" if method is Method.REUSE_BURNS else "community"]
        if len(self.sight.cards_at("burns")) < street_due(hand) - Street.THIRD:
            return ["burn"]
        return ["deal-up" if goes_face_up(hand) else "deal-down"]

    def _showdown(self):
        hand, sight = self.hand, self.sight
        pots = after_rake(hand, build_pots(hand))
        for number, pot in reversed(list(enumerate(pots))):
            if len(pot.seats) > 1:
                order = [seat for seat in showing_order(hand, starting_seat(hand, hand.round)) if seat in pot.seats]
                hidden = [seat for seat in order if None in hand.player(seat).cards]
                unread = [seat for seat in order if seat not in (*hidden, *self.read)]
                if unread and (not hidden or self.rng.random() < 0.5):
                    return self._reading(self.rng.choice(unread))
                if hidden:
                    return [f"show {hidden[0]}", *self._maybe(f"show {hidden[0]}", chance=0.1)]
            award = award_pot(hand, pot)
            winners = {seat for share in award.shares for seat in share.seats}
            if losers := [seat for seat in pot.seats if seat not in winners and sight.cards(seat)]:
                return [f"kill {self.rng.choice(losers)}"]
            if sight.has_pot(number):
                shares = (f"{seat} {award.won_by(seat)}" for seat in pot.seats if award.won_by(seat))
                return [f"push {number} {' '.join(shares)}"]
        return []

    def _reading(self, seat):
        self.read.add(seat)
        names = [self.name_of(seat, side, cards=self.rng.randint(1, 5)) for side in self.game.sides]
        whole, halves = [f"read {seat} {' '.join(names)}"], [f"read {seat} {name}" for name in names]
        return self._one_of(whole, halves, halves[::-1], halves[:1] + whole)

    def name_of(self, seat, side, cards=1):
        value = hand_value(self.hand, seat, side)
        if value is None:
            return "no-low"
        if side is Side.LOW and value.category is Category.HIGH_CARD:
            return "-".join(["low", *map(str, value.ranks[:cards])])
        return value.category.name.lower().replace("_", "-")
