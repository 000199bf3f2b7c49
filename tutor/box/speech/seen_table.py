"""All that words are held against: what anyone at the table can see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from tutor.box.play import Position
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.moment import Event
from tutor.stud.cards import Card, seen
from tutor.stud.games import Game, Side, Street
from tutor.stud.stakes import Stakes


@dataclass(frozen=True)
class SeenTable:
    """Amounts are chips, and the keys are seats."""

    game: Game
    stakes: Stakes
    boards: Mapping[int, Sequence[Card]]
    shown: Mapping[int, Sequence[Card]] = field(default_factory=dict)  # whole hands that lie face up
    community: Sequence[Card] = ()
    bets: Mapping[int, int] = field(default_factory=dict)
    to_match: int = 0
    all_in: Sequence[int] = ()
    at_issue: int | None = None  # the player whom the table is waiting for the dealer to deal with
    has_silent_chips: bool = False
    names: Mapping[int, str] = field(default_factory=dict)

    @classmethod
    def at(cls, position: Position, names: Mapping[int, str]) -> Self:
        hand, moment = position.hand, position.moment
        felt = felt_after(moment, position.done)
        live = [player for player in hand.live if player.seat not in felt.killed]
        missing = felt.overlay.missing if felt.overlay else ()
        has_begun = {Event.ASKS, Event.PUTS_OUT, Event.PLAYER_ERROR} & set(position.done)
        mistake = position.open_mistake
        incident = mistake.incident if mistake else moment.incident if has_begun else None
        return cls(
            game=hand.setup.game,
            stakes=hand.setup.stakes,
            boards={} if missing else {player.seat: seen(player.board) for player in live},
            shown={
                player.seat: seen(hand.cards_of(player.seat))
                for player in live
                if hand.street == Street.SEVENTH and all(card in felt.revealed for card in player.cards)
            },
            community=seen(hand.community),
            bets={player.seat: player.bet for player in hand.players},
            to_match=hand.round.to_match if hand.round else 0,
            all_in=[player.seat for player in live if player.all_in],
            at_issue=incident.seat if incident else None,
            has_silent_chips=bool(felt.put_out),
            names={player.seat: names[player.seat] for player in hand.players if player.seat in names},
        )

    @property
    def is_third_street(self) -> bool:
        return all(len(board) == 1 for board in self.boards.values())

    @property
    def leading_side(self) -> Side:
        return self.game.opener.side if self.is_third_street else self.game.leader.side

    @property
    def opener(self) -> int | None:
        """Whose first upcard brings it in."""
        doors = {seat: self.game.opener.order(board[0]) for seat, board in self.boards.items() if board}
        return self.game.opener.side.best(doors, doors.get) if doors else None
