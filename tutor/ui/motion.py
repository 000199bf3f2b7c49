"""Motion, as the difference between scenes. static/js/table/play.js moves what is named here, and knows no poker.

A play ends on the scene that the page draws. What lay on the table only for a while is sent along as a ghost.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from tutor.drills.drill import View
from tutor.drills.incidents.overlay import Overlay
from tutor.drills.words.table import action_name
from tutor.stud.actions import Move
from tutor.stud.games import Street
from tutor.ui.pieces import Chips, DealtCard, Piece, Words
from tutor.ui.scene import Layout, Scene, Seat

# In milliseconds.
FLIGHT = 320
_BETWEEN_CARDS = 45
_BETWEEN_FIRST_CARDS = 220  # of a deal that starts at the wrong seat, so that the eye can follow
_BETWEEN_MOVES = 520
_ALL_MOVES = 3200  # a long round is played faster
_BEFORE_AN_ACT = 700


@dataclass
class Movement:
    """A piece's time on the table. Without an origin or a target, it appears or vanishes where it lies."""

    piece: Piece
    spot: str
    enters: int | None = None  # None if it is there from the start
    origin: str = ""
    leaves: int | None = None  # None if it stays
    target: str = ""

    @property
    def is_ghost(self) -> bool:
        return self.leaves is not None


@dataclass(frozen=True)
class Play:
    movements: list[Movement]
    flight: int = FLIGHT


def round_played(layout: Layout, final: Scene) -> Play | None:
    """The street's deal and each move since, and then whatever the question adds to the legal hand."""
    view = layout.view
    if not (view.betting or view.overlay or view.put_out):
        return None
    return _play([*_legal_round(layout), *_overlay(layout), (_BETWEEN_MOVES, final)])


def answer_acted_out(asked: Scene, answered: Scene, pushed_from: str) -> Play | None:
    return _play([(0, asked), (_BEFORE_AN_ACT, answered)], pushed_from)


def replayed(layout: Layout, answered: Scene) -> Play | None:
    """The round as far as an act in the box, and then the right act."""
    round = _legal_round(layout) if layout.view.betting else ()
    asked = [*round, (_BETWEEN_MOVES, layout.scene())]
    return _play([*asked, (2 * _BEFORE_AN_ACT, answered)], "middle")


def scenes_played(scenes: Iterable[Scene]) -> Play | None:
    """One after another, at a pace for someone who is seeing a hand for the first time."""
    return _play([(_BEFORE_AN_ACT, scene) for scene in scenes], "middle")


def _legal_round(layout: Layout) -> Iterator[tuple[int, Scene]]:
    """Scenes, each with the time to wait before it."""
    situation, view = layout.situation, layout.view
    hand = situation.hand
    moves = [
        (before, action, after)
        for before, action, after in hand.steps()
        if isinstance(action, Move) and before.street == hand.street
    ]
    overlay = view.overlay and view.overlay._replace(changes=())
    # Cards that turn up in the first deal are seen before its betting.
    if overlay and (hand.street > Street.THIRD or overlay != view.overlay):
        overlay = overlay._replace(on_deck=())
    plain = View(revealed=view.revealed, concealed=view.concealed, overlay=overlay)
    scene = replace(layout, situation=replace(situation, hand=moves[0][0] if moves else hand), view=plain).scene()
    yield 0, _before_the_deal(scene, hand.street)
    yield 0, scene
    for before, move, after in moves:
        said = action_name(before, move, situation.money)
        seat = replace(layout, situation=replace(situation, hand=after), view=plain).seat(after.player(move.seat), said)
        speaking = replace(seat, says=Words(f"says-{move.seat}", said, "now"))
        yield min(_BETWEEN_MOVES, _ALL_MOVES // len(moves)), _with_seat(scene, speaking)
        scene = _with_seat(scene, seat)


def _overlay(layout: Layout) -> Iterator[tuple[int, Scene]]:
    overlay = layout.view.overlay or Overlay()
    for count in range(1, len(overlay.changes) + 1):
        view = layout.view._replace(overlay=overlay._replace(changes=overlay.changes[:count]))
        yield _BEFORE_AN_ACT, replace(layout, view=view).scene()


def _before_the_deal(scene: Scene, street: Street) -> Scene:
    earlier = 0 if street == Street.THIRD else street - 1
    seats = [replace(seat, cards=[card for card in seat.cards if card.slot[1] < earlier]) for seat in scene.seats]
    dealer = replace(scene.dealer, burns=scene.dealer.burns[: max(0, street - Street.FOURTH)], on_deck=())
    return replace(scene, seats=seats, community=[], dealer=dealer)


def _with_seat(scene: Scene, changed: Seat) -> Scene:
    return replace(scene, seats=[changed if seat.number == changed.number else seat for seat in scene.seats])


def pieces_of(scene: Scene) -> dict[str, tuple[Piece, str]]:
    """By id, each with the spot on which it lies. The cards come in the order in which they are dealt."""
    held = [
        (card, f"{row}-{seat.number}")
        for seat in scene.seats
        for row, cards in (("holes", seat.downcards), ("board", seat.upcards))
        for card in cards
    ]
    placed: list[tuple[Piece, str]] = [(card, "burns") for card in scene.dealer.burns]
    placed += sorted(held, key=lambda one: _turn_in_the_deal(one[0], scene.first_dealt))
    placed += [(card, "community") for card in scene.community] + [(card, "deck") for card in scene.dealer.on_deck]
    for seat in scene.seats:
        placed += [(one, one.id) for one in (seat.behind, seat.bet, seat.won, seat.left_by, seat.says) if one]
    placed += [(one, spot) for one, spot in ((scene.pots, "middle"), (scene.rake, "rake")) if one]
    return {piece.id: (piece, spot) for piece, spot in placed}


def _turn_in_the_deal(card: DealtCard, first_dealt: int) -> tuple[int, bool, int]:
    seat, place = card.slot
    return place, seat < first_dealt, seat


def _play(scenes: Iterable[tuple[int, Scene]], pushed_from: str = "") -> Play | None:
    (_wait, first), *later = scenes
    lying = {id: Movement(*placed) for id, placed in pieces_of(first).items()}
    gone: list[Movement] = []
    now = 0
    for wait, scene in later:
        now += wait
        pieces = pieces_of(scene)
        for id in [id for id in lying if id not in pieces]:
            leaving = lying.pop(id)
            gone.append(replace(leaving, leaves=now, target=target_of(leaving.piece)))
        for id, (piece, spot) in pieces.items():
            old = lying.get(id)
            # A card that has been dealt is drawn as it will end, so it never has to be replaced.
            if old and (old.piece == piece or isinstance(piece, DealtCard)):
                continue
            origin = origin_of(piece, old.piece if old else None, pushed_from)
            lying[id] = Movement(piece, spot, enters=now, origin=origin)
            if old:
                gone.append(replace(old, leaves=now + (FLIGHT // 2 if origin else 0)))
            if isinstance(piece, DealtCard):
                is_misdealt = scene.first_dealt != 1 and piece.slot[1] == 0
                now += _BETWEEN_FIRST_CARDS if is_misdealt else _BETWEEN_CARDS
    movements = [*gone, *(one for one in lying.values() if one.enters is not None)]
    return Play(movements) if movements else None


def origin_of(piece: Piece, replaced: Piece | None, pushed_from: str) -> str:
    if isinstance(piece, DealtCard):
        return "deck"
    if not isinstance(piece, Chips) or (isinstance(replaced, Chips) and replaced.amount >= piece.amount):
        return ""
    kind, _dash, seat = piece.id.partition("-")
    won_from = f"bet-{seat}" if pushed_from == "bet" else pushed_from
    return {"bet": f"stack-{seat}", "won": won_from, "rake": "middle"}.get(kind, "")


def target_of(piece: Piece) -> str:
    if isinstance(piece, DealtCard):
        return "muck"
    return "middle" if piece.id.startswith("bet-") else ""
