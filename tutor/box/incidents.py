"""Finds the incidents that would fit a hand as it was played, and picks some."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, takewhile
from random import Random

from tutor.box.levels import LevelSettings
from tutor.box.play import hand_at_each_moment
from tutor.box.weak_spots import WeakSpots
from tutor.drills.acts.keys import hand_names, key_for, nearest_legal
from tutor.drills.acts.moment import SLUG, Moment
from tutor.drills.deals.chips import is_likely
from tutor.drills.incidents.incident import IllegalMove, Incident, IncidentKind, PlayerAction, PlayerQuestion
from tutor.drills.incidents.playable import can_be_acted_out
from tutor.drills.incidents.wrong_moves import wrong_amount
from tutor.drills.kinds.read_hand import names_on_offer
from tutor.drills.question import Situation
from tutor.drills.syllabus import Syllabus
from tutor.drills.turn import Turn
from tutor.stud.actions import Action, Call, Fold, Move, Raise
from tutor.stud.cards import DECK
from tutor.stud.chips import ChipSet, chip_set_for, pile_of, write_pile
from tutor.stud.chips_in_silence import facing, has_own_short_raise, rule_on_chips
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.house import HouseRules
from tutor.stud.irregularities import Mishap, Remedy, departs, mishaps_of, remedy_for, why_the_floor
from tutor.stud.phh import write_action
from tutor.stud.routine import Duty, Step, stub_may_be_short
from tutor.stud.rules import Rule
from tutor.stud.rulings import ToAct, ToDeal, ToShow

# How often each comes up beside the others, and the rule that makes it likelier for one who is weak on that.
_FREQUENCIES: dict[IncidentKind, tuple[float, Rule]] = {
    IllegalMove.OUT_OF_TURN: (7, Rule.IRR_OUT_OF_TURN),
    IllegalMove.WRONG_AMOUNT: (4, Rule.BET_LIMITS),
    IllegalMove.PAST_THE_CAP: (10, Rule.BET_CAP),
    Mishap.STRING_RAISE: (3, Rule.IRR_STRING),
    PlayerAction.SILENT_CHIPS: (5, Rule.IRR_OVERSIZE_CHIP),
    PlayerAction.CLAIM: (2, Rule.SHOWDOWN_CARDS_SPEAK),
    Mishap.HOLE_CARD_EXPOSED: (0.8, Rule.IRR_ONE_HOLE_EXPOSED),
    Mishap.BOXED_CARD: (0.8, Rule.IRR_BOXED),
    Mishap.TWO_BOXED_CARDS: (0.4, Rule.IRR_MISDEAL),
}
_MOST_PLAYER_ERRORS, _MOST_SILENT_CHIPS = 4, 4
_SHARE_WITH_A_QUESTION, _SHARE_WITH_A_TRUE_CLAIM = 0.7, 0.3


def choose_incidents(
    rng: Random, hand: Hand, table: Syllabus, level_settings: LevelSettings, weak_spots: WeakSpots
) -> dict[int, Incident]:
    """By moment. Some hands have none, so that a quiet one gives nothing away."""
    found: dict[IncidentKind, list[tuple[int, Incident]]] = defaultdict(list)
    tables = dict(hand_at_each_moment(hand))
    for at, incident in _Finder(rng, hand, table, next_player_follows=not level_settings.is_helped).along(tables):
        found[incident.kind].append((at, incident))

    chosen: dict[int, Incident] = {}
    questions = [one for kind in PlayerQuestion for one in found.pop(kind, ())]
    if questions and (weak_spots or rng.random() < _SHARE_WITH_A_QUESTION):
        weights = [_worth_asking(tables[at], incident, weak_spots) for at, incident in questions]
        chosen.update(rng.choices(questions, weights))
    for _ in range(_MOST_PLAYER_ERRORS):
        if found and rng.random() < level_settings.player_errors / _MOST_PLAYER_ERRORS:
            weights = [
                often * (1 + weak_spots.rules.get(rule, 0)) for often, rule in map(_FREQUENCIES.__getitem__, found)
            ]
            [kind] = rng.choices(list(found), weights)
            chosen.setdefault(*rng.choice(found.pop(kind)))
    at, last = max(tables), tables[max(tables)]
    if (seats := _asked_to_show(last)) and rng.random() < _SHARE_WITH_A_TRUE_CLAIM:
        seat = rng.choice(seats)
        chosen.setdefault(at, Incident(PlayerAction.CLAIM, seat, claims=hand_names(last, seat)[0]))
    return chosen


def stage_mishaps(rng: Random, hand: Hand, table: Syllabus, mishaps: Sequence[Mishap]) -> dict[int, Incident]:
    """By moment, each of them once. Of those that need the same moment, one is drawn."""
    fitting = list(_Finder(rng, hand, table, next_player_follows=False).along(dict(hand_at_each_moment(hand))))
    rng.shuffle(fitting)
    one_of_each = {incident.kind: (at, incident) for at, incident in fitting if incident.kind in mishaps}
    return dict(one_of_each.values())


def _worth_asking(hand: Hand, incident: Incident, weak_spots: WeakSpots) -> float:
    """Players ask where there is something to be unsure of."""
    turn = Turn.of(hand)
    doubt = 1 + 3 * bool(turn.player.bet) + 6 * bool(turn.round.capped or turn.round.open_pairs or turn.round.rules)
    if not weak_spots:
        return doubt
    key = key_for(Moment(Situation(SLUG, hand), incident), Step(Duty.ANSWER))
    return doubt * (1 + weak_spots.rules.get(key.rule, 0) + 20 * len(weak_spots.misconceptions.intersection(key.traps)))


def _asked_to_show(hand: Hand) -> Sequence[int]:
    ruling = hand.ruling
    return ruling.order if isinstance(ruling, ToShow) and not ruling.all_face_up else ()


def _dealer_stops_early_moves(house: HouseRules) -> bool:
    return not any(departs(house, one) and why_the_floor(one, house) for one in mishaps_of(Rule.IRR_OUT_OF_TURN))


def _dealer_makes_it_up(turn: Turn) -> bool:
    """Of a bet or raise that is too small."""
    house = turn.hand.setup.house
    if turn.round.to_match:
        return not has_own_short_raise(house)
    is_made_up = remedy_for(Mishap.UNDERBET, house) in (Remedy.MADE_UP, Remedy.MADE_UP_NO_RAISE)
    return is_made_up and not why_the_floor(Mishap.UNDERBET, house)


class _Finder:
    def __init__(self, rng: Random, whole: Hand, table: Syllabus, *, next_player_follows: bool) -> None:
        """With `runs_on`, the next player acts after a player error that needs no call from the dealer."""
        self.rng, self.whole, self.next_player_follows = rng, whole, next_player_follows
        self.house = whole.setup.house
        self.chip_set: ChipSet | None = chip_set_for(whole.setup.stakes, table.chips)
        self.most_silent_chips = _MOST_SILENT_CHIPS if "chips" in table.topics else 1
        self.never_dealt = [str(card) for card in DECK if card not in whole.seen_cards]

    def along(self, tables: Mapping[int, Hand]) -> Iterator[tuple[int, Incident]]:
        actions = self.whole.actions
        # A boxed card would change the count of a stub that matters.
        stub_matters = any(map(stub_may_be_short, tables.values()))
        for at, hand in tables.items():
            ruling = hand.ruling
            if isinstance(ruling, ToAct) and not ruling.unsettled:
                moves = list(takewhile(lambda action: isinstance(action, Move), actions[at : at + 3]))
                incidents = [*self._in_the_first_deal(hand)] if ruling.call is None else [*self._betting(hand, moves)]
            elif isinstance(ruling, ToDeal) and hand.round:
                incidents = [*self._with_cards(Mishap.BOXED_CARD, ruling.seats[0], 1)]
            else:
                incidents = [incident for seat in _asked_to_show(hand) for incident in self._miscall(hand, seat)]
            yield from ((at, incident) for incident in incidents if not (incident.cards and stub_matters))

    def _with_cards(self, kind: Mishap, seat: int, count: int) -> Iterator[Incident]:
        if can_be_acted_out(kind, self.house) and len(self.never_dealt) >= count:
            yield Incident(kind, seat, cards="".join(self.rng.sample(self.never_dealt, count)))

    def _in_the_first_deal(self, hand: Hand) -> Iterator[Incident]:
        turn = Turn.of(hand)
        if turn.round.begun:
            return
        for player in hand.players:
            yield from self._with_cards(Mishap.TWO_BOXED_CARDS, player.seat, 2)
            # The houses differ on an exposed card that would open.
            if player.seat not in (turn.round.lead.seat, turn.player.seat):
                yield from self._with_cards(Mishap.HOLE_CARD_EXPOSED, player.seat, 1)

    def _betting(self, hand: Hand, moves: Sequence[Action]) -> Iterator[Incident]:
        turn, move = Turn.of(hand), moves[0]
        round, player = turn.round, turn.player
        yield from self._questions(turn, move)
        yield from self._out_of_turn(moves)
        if round.capped and isinstance(move, Call) and player.reach > round.to_match + turn.size:
            yield Incident(
                IllegalMove.PAST_THE_CAP, player.seat, self._written(Raise(player.seat, round.to_match + turn.size))
            )
        # The raise that caps a street must be called as that.
        is_plain_raise = isinstance(move, Raise) and move.to < player.reach and not hand.apply(move).ruling.unsettled
        is_plain_raise &= round.wagers < hand.setup.house.raise_cap
        if is_plain_raise:
            yield from self._wrong_amount(turn, moves)
        if facing(hand) and (is_plain_raise or isinstance(move, Call)):
            yield from self._silent_chips(hand, raises=is_plain_raise)
        if facing(hand) and isinstance(move, Call) and can_be_acted_out(Mishap.STRING_RAISE, self.house):
            yield Incident(Mishap.STRING_RAISE, player.seat)

    def _questions(self, turn: Turn, move: Action) -> Iterator[Incident]:
        """Only from one whose own stack does not decide the answer."""
        player, stakes = turn.player, turn.hand.setup.stakes
        if not turn.ruling.call or player.reach <= turn.round.to_match + stakes.big_bet:
            return
        yield Incident(PlayerQuestion.ASKS_THE_CALL, player.seat)
        if isinstance(move, Fold):
            return
        if stakes.spread and turn.ruling.raise_to:
            yield Incident(self.rng.choice([PlayerQuestion.ASKS_THE_LEAST, PlayerQuestion.ASKS_THE_MOST]), player.seat)
        else:
            yield Incident(PlayerQuestion.ASKS_TO_RAISE, player.seat)

    def _out_of_turn(self, moves: Sequence[Action]) -> Iterator[Incident]:
        """The early move is the one that the player goes on to make, so it stands whatever the house."""
        quiet = [move for move in moves if isinstance(move, Call | Fold)]
        if len({move.seat for move in quiet}) == 3 and _dealer_stops_early_moves(self.house):
            _skipped, early, following = quiet
            yield Incident(IllegalMove.OUT_OF_TURN, early.seat, self._written(early), self._follows(following))

    def _wrong_amount(self, turn: Turn, moves: Sequence[Action]) -> Iterator[Incident]:
        hand, move, wrong = turn.hand, moves[0], wrong_amount(self.rng, turn)
        has_one_remedy = hand.setup.stakes.spread or len(turn.ruling.raise_to) == 1
        if not (
            isinstance(wrong, Raise) and has_one_remedy and move == Raise(wrong.seat, nearest_legal(hand, wrong.to))
        ):
            return
        if wrong.to < nearest_legal(hand, wrong.to) and not _dealer_makes_it_up(turn):
            return
        if turn.round.to_match:
            yield Incident(IllegalMove.WRONG_AMOUNT, wrong.seat, self._written(wrong))
        elif isinstance(following := moves[1], Call | Fold) and hand.player(following.seat).stack > wrong.to:
            yield Incident(IllegalMove.WRONG_AMOUNT, wrong.seat, self._written(wrong), self._follows(following))

    def _silent_chips(self, hand: Hand, *, raises: bool) -> Iterator[Incident]:
        faced, chip_set = facing(hand), self.chip_set
        if faced is None or chip_set is None:
            return
        size = faced.raise_to - faced.call
        by_worth = {worth: chip for chip in chip_set.chips if size / 10 <= (worth := chip_set.worth(chip)) <= 10 * size}
        count = self.rng.randint(1, self.most_silent_chips)
        handfuls = [
            handful
            for handful in combinations_with_replacement(by_worth, count)
            if (wager := rule_on_chips(hand, handful)) and wager.raises == raises
            if is_likely(wager, faced, min(handful))
        ]
        if handfuls:
            put = write_pile(pile_of(by_worth[worth] for worth in self.rng.choice(handfuls)))
            yield Incident(PlayerAction.SILENT_CHIPS, hand.turn or 0, put=put)

    def _miscall(self, hand: Hand, seat: int) -> Iterator[Incident]:
        """A little better than the hand is."""
        side = hand.setup.game.sides[0]
        names = names_on_offer(hand.setup.game, side)[:: 1 if side is Side.HIGH else -1]
        real = hand_names(hand, seat)[0]
        if hand.street == Street.SEVENTH and real in names and (better := names[names.index(real) + 1 :][:3]):
            yield Incident(PlayerAction.CLAIM, seat, claims=self.rng.choice(better))

    def _written(self, move: Move) -> str:
        return write_action(move, self.whole.setup.stakes)

    def _follows(self, move: Move) -> str:
        return self._written(move) if self.next_player_follows else ""
