"""Ways to answer without knowing the rule. They read the table afresh, not through the misconceptions."""

import json
from collections import Counter

from tutor.drills.catalogue import DRILLS
from tutor.stud.cards import ACE
from tutor.stud.games import Street
from tutor.stud.games.razz import RAZZ


def share(questions, is_right):
    """`is_right` may give a chance, for a guess between equals."""
    return sum(map(is_right, questions)) / len(questions)


def commonest(values):
    counts = Counter(json.dumps(value, default=str) for value in values)
    return max(counts.values()) / counts.total()


def printed_answer(question):
    return DRILLS[question.situation.drill].worksheet_answer(question.situation)


def _chance(question, seats):
    """Even a lazy dealer passes over a player who has no chips."""
    players = question.hand.players
    turns = [next(p.seat for p in players[seat - 1 :] + players if p.can_bet) for seat in seats]
    return turns.count(question.key["player"]) / len(turns)


def _best(question, worth):
    hand = question.hand
    pick = max if (hand.setup.game is RAZZ) == (hand.street == Street.THIRD) else min
    values = {player.seat: worth(player.board) for player in hand.live}
    return [seat for seat, value in values.items() if value == pick(values.values())]


def _ranks(board, ace):
    return [ace if card.rank == ACE else card.rank for card in board]


def _matches(ranks):
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    return [count for count, _ in groups], [rank for _, rank in groups]


def _ace(question):
    return 1 if question.hand.setup.game is RAZZ else ACE


def suits_guessed(question):
    return _chance(question, _best(question, lambda board: _matches(_ranks(board, _ace(question)))))


def first_seat_of_the_rank(question):
    return _chance(question, _best(question, lambda board: _matches(_ranks(board, _ace(question))))[:1])


def ace_at_the_wrong_end(question):
    ace = ACE + 1 - _ace(question)
    if question.hand.street == Street.THIRD:
        return _chance(question, _best(question, lambda board: (_ranks(board, ace), board[0].suit)))
    # Ties are given away, so that only the ace is at fault.
    return any(_chance(question, [seat]) for seat in _best(question, lambda board: _matches(_ranks(board, ace))))


def highest_single_card(question):
    """In Razz, the board whose highest card is lowest."""
    return any(_chance(question, [seat]) for seat in _best(question, lambda board: max(_ranks(board, _ace(question)))))


def tied_seats(question):
    boards = {player.seat: sorted(_ranks(player.board, ACE)) for player in question.hand.live}
    return [seat for seat, ranks in boards.items() if list(boards.values()).count(ranks) > 1]


def after_the_all_in(question):
    return _chance(question, [player.seat for player in question.hand.live if player.all_in])


def _rake_taken(question):
    return sum(chips for name, chips in question.key.items() if name != "halves")


def _rake_aside(question):
    return DRILLS["rake"].view(question.situation).rake


def no_more_rake(question):
    """This and the next three are given the odd chip, and how the rake falls on several pots."""
    return _rake_taken(question) == _rake_aside(question)


def one_more_take(question):
    return _rake_taken(question) == _rake_aside(question) + question.hand.setup.stakes.rake.take


def no_rake(question):
    return _rake_taken(question) == 0


def always_the_cap(question):
    return _rake_taken(question) == question.hand.setup.stakes.rake.cap


def places(question, name):
    """Where the key stands among the options, from the front and from the back."""
    options = next(field.options for field in question.fields if field.name == name)
    key = question.key[name]
    front = [options.index(value) for value in (key if isinstance(key, list) else [key])]
    return front, [len(options) - place for place in front]
