"""The table as the dealer sees it, ready for templates/ui/table.html."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from html import escape

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from tutor.drills.drill import View
from tutor.drills.question import Situation
from tutor.drills.recast import COMMUNITY, Slot
from tutor.drills.words.house import house_name
from tutor.drills.words.money import write_limit
from tutor.drills.words.table import GAMES, SHORT_STREETS, STREETS, action_name, pot_name, seat_name
from tutor.stud.actions import Move
from tutor.stud.cards import Card
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.pots import contested_pots
from tutor.stud.table import Player
from tutor.ui.cards import draw_card


@dataclass(frozen=True)
class Marks:
    """What feedback adds to the table."""

    cards: Collection[Card] = ()
    seats: Collection[int] = ()
    wrong: Collection[int] = ()
    votes: Mapping[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    classes: str
    stack: str
    bet: str
    status: str
    upcards: SafeString
    downcards: SafeString
    votes: int | None
    offered: bool  # it can be tapped as an answer

    @property
    def html(self) -> SafeString:
        """Built here, where it costs a fraction of what a template would for each seat of each question."""
        holes = _span("holes", self.downcards)
        is_open = "open" in self.classes.split()
        who = (
            f'<b class="number" aria-hidden="true">{self.number}</b> {_span("unseen", escape(self.name) + ".")} '
            f'<span aria-hidden="true">{"" if is_open else holes}</span> {_span("behind", escape(self.stack))}'
        )
        votes = f"× {self.votes}" if self.votes else ""
        foot = _span("status", escape(self.status)) + _span("votes", votes) + _span("bet", escape(self.bet))
        return mark_safe(
            _span("who", who) + _span("board", self.upcards) + (holes if is_open else "") + _span("foot", foot)
        )


def _span(name: str, html: str) -> str:
    return html and f'<span class="{name}">{html}</span> '


@dataclass(frozen=True)
class Drawing:
    facts: list[str]
    seats: list[Seat]
    pots: list[tuple[str, str, str]]  # name, amount and seats
    community: SafeString
    moves: list[tuple[int, str]]
    ledger: list[list[str]]  # headings, then a row a seat

    @property
    def still_seats(self) -> SafeString:
        """Every seat at once, where none can be tapped."""
        return mark_safe("".join(f'<div class="seat {seat.classes}">{seat.html}</div>' for seat in self.seats))

    @property
    def fact_items(self) -> SafeString:
        return mark_safe("".join(f"<li>{escape(fact)}</li>" for fact in self.facts))

    @property
    def move_items(self) -> SafeString:
        return mark_safe("".join(f"<li><b>{seat}</b> {escape(move)}</li>" for seat, move in self.moves))

    @property
    def classes(self) -> str:
        return f"rows{(len(self.seats) + 1) // 2} {'odd' if len(self.seats) % 2 else 'even'}"


def table_facts(situation: Situation) -> list[str]:
    hand, stakes = situation.hand, situation.hand.setup.stakes
    facts = [str(GAMES[hand.setup.game]), write_limit(stakes, situation.currency)]
    facts.append(_("Ante {amount}").format(amount=situation.money(stakes.ante)) if stakes.ante else _("No ante"))
    facts.append(_("Bring-in {amount}").format(amount=situation.money(stakes.bring_in)))
    return [*facts, *([str(STREETS[hand.street])] if hand.last_action else []), house_name(hand.setup.house)]


def draw_table(
    situation: Situation,
    view: View,
    marks: Marks | None = None,
    offered: Collection[int] = (),
    link: Callable[[Slot], str] | None = None,
) -> Drawing:
    """With `link`, every card is face up and leads somewhere, as in the editor."""
    hand, money, marks = situation.hand, situation.money, marks or Marks()
    moves = street_moves(situation) if view.betting else []
    latest = dict(moves)

    def card(slot: Slot, card: Card | None, face_up: bool) -> str:
        drawn = draw_card(card, marked=card in marks.cards, face_up=bool(card) if link else face_up)
        return format_html('<a href="{}">{}</a>', link(slot), drawn) if link else drawn

    def seat(player: Player) -> Seat:
        out = player.folded or player.seat in hand.mucked
        cards = [] if out and not link else list(enumerate(player.cards))
        up = [card((player.seat, place), one, one not in view.concealed) for place, one in cards if 2 <= place < 6]
        holes = [(place, one) for place, one in cards if not 2 <= place < 6]
        down = [card((player.seat, place), one, player.shown or one in view.revealed) for place, one in holes]
        flags = {
            "out": out,
            "open": bool(link) or (not out and (player.shown or any(one in view.revealed for _place, one in holes))),
            "focus": player.seat == view.focus,
            "pointed": player.seat in marks.seats,
            "mistaken": player.seat in marks.wrong and player.seat not in marks.seats,
            "all-in": player.all_in,
        }
        bet = player.put_in if view.antes_out else 0 if view.pots else player.bet
        return Seat(
            player.seat,
            seat_name(player.seat),
            " ".join([_place(player.seat, len(hand.players)), *(name for name, on in flags.items() if on)]),
            seat_stack(situation, player),
            money(bet) if bet else "",
            seat_status(hand, player) or ("" if bet else latest.get(player.seat, "")),
            mark_safe("".join(up)),
            mark_safe("".join(down)),
            marks.votes.get(player.seat),
            player.seat in offered,
        )

    return Drawing(
        table_facts(situation),
        [seat(player) for player in hand.players],
        middle(situation, view),
        mark_safe("".join(card(COMMUNITY, one, True) for one in hand.community)),
        moves,
        ledger(situation) if view.ledger else [],
    )


def seat_stack(situation: Situation, player: Player) -> str:
    if player.all_in:
        return _("All-in")
    unknown = situation.hand.setup.stacks[player.seat - 1] is None
    return "" if unknown or player.folded else situation.money(player.stack)


def seat_status(hand: Hand, player: Player) -> str:
    if player.folded:
        return _("Folded on {street}").format(street=SHORT_STREETS[_folded_on(hand, player)])
    return _("Mucked") if player.seat in hand.mucked else ""


def street_moves(situation: Situation) -> list[tuple[int, str]]:
    return [
        (action.seat, action_name(before, action, situation.money))
        for before, action, _after in situation.hand.steps()
        if isinstance(action, Move) and before.street == situation.hand.street
    ]


def middle(situation: Situation, view: View) -> list[tuple[str, str, str]]:
    hand = situation.hand
    if view.pots:
        pots = contested_pots(hand)
        return [
            (
                pot_name(index, len(pots)),
                situation.money(pot.amount),
                " ".join(map(str, pot.seats)) if len(pots) > 1 else "",
            )
            for index, pot in enumerate(pots)
        ]
    gathered = 0 if view.antes_out else sum(player.put_in - player.bet for player in hand.players)
    return [(pot_name(0, 1), situation.money(gathered), "")] if gathered else []


def ledger(situation: Situation) -> list[list[str]]:
    hand, money = situation.hand, situation.money
    ends = {after.street: after for *_step, after in hand.steps()}
    columns = [next(hand.steps())[0], *ends.values()]
    rows = [[_("Seat"), _("Ante"), *(str(SHORT_STREETS[street]) for street in ends), _("Total")]]
    for player in hand.players:
        totals = [moment.player(player.seat).put_in for moment in columns]
        parts = [total - earlier for total, earlier in zip(totals, [0, *totals], strict=False)]
        note = _("Folded") if player.folded else _("All-in") if player.all_in else ""
        rows.append([f"{player.seat} {note}", *(money(part) if part else "–" for part in parts), money(player.put_in)])
    return rows


def _folded_on(hand: Hand, player: Player) -> Street:
    """The count of cards tells, except on a seventh street that was one community card."""
    on_this_street = hand.round and hand.round.acted[player.seat - 1] is not None
    return hand.street if on_this_street else Street(len(player.cards))


def _place(seat: int, count: int) -> str:
    """Up the left side, across the top if the count is odd, and down the right."""
    side, rows = count // 2, (count + 1) // 2
    if seat <= side:
        return f"left row{rows - seat + 1}"
    return "top row1" if seat == rows else f"right row{seat - side}"
