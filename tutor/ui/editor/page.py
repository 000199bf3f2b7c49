"""Reads the editor's state from a request, and says what to offer next."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tutor.drills.card_swaps import Slot, cards_by_slot, is_face_up
from tutor.drills.chance import new_rng
from tutor.drills.drill import View
from tutor.drills.question import Situation
from tutor.drills.typed import UnclearError, read_typed_chips
from tutor.drills.words.cards import rank_sign
from tutor.drills.words.games import game_name
from tutor.drills.words.house import RuleDifference, house_name, rule_differences
from tutor.drills.words.table import action_name, error_text, seat_name
from tutor.stud.actions import Action, BringIn, Call, Fold, Muck, Raise, Show
from tutor.stud.cards import DECK, UNSEEN, Card
from tutor.stud.errors import StudError
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.phh import write_action, write_hand
from tutor.stud.rulings import ToAct, ToDeal, ToShow
from tutor.ui.editor.setup import HomeTable, PasteForm, SetupForm
from tutor.ui.editor.steps import read_slot, replayed_under, take_step, write_slot
from tutor.ui.limits import posted
from tutor.ui.links import pack_hand, unpack_hand
from tutor.ui.scene import Scene, scene_of


class RankChoice(NamedTuple):
    sign: str
    cards: list[tuple[str, Card | None]]  # each suit's step, and its card unless that is on the table
    is_ticked: bool


@dataclass
class Editor:
    home: HomeTable
    path: str
    kept: Mapping[str, str]  # the page's own part of the address, which every step carries on
    setup_form: SetupForm
    paste_form: PasteForm
    hand: Hand | None = None
    word: str = ""  # the hand, packed
    slot: Slot | None = None  # the card that is being changed
    was: str = ""  # where undo leads, after a step that was not one action
    error: str = ""
    moved: bool = False  # the address no longer describes the state

    @property
    def currency(self) -> str:
        return self.home.syllabus.currency

    @property
    def start_url(self) -> str:
        return self._url()

    @property
    def url(self) -> str:
        """The present state, with no card picked."""
        return self._url(hand=self.word, was=self.was)

    @property
    def state(self) -> dict[str, str]:
        """The hidden fields that go with a step."""
        return self._query(hand=self.word, was=self.was, slot=write_slot(self.slot) if self.slot else "")

    def _url(self, **state: str) -> str:
        query = urlencode(self._query(**state))
        return f"{self.path}?{query}" if query else self.path

    def _query(self, **state: str) -> dict[str, str]:
        return {name: value for name, value in {**self.kept, **state}.items() if value}

    def ruled_under(self) -> str:
        setup = self.situation.hand.setup
        return f"{game_name(setup.game)} · {posted(setup.stakes, self.currency)} · {house_name(setup.house)}"

    def differences(self) -> list[RuleDifference]:
        """The hand's rules first, the home table's second. Two sets of changed rules can go by one name."""
        return rule_differences(self.situation.hand.setup.house, self.home.syllabus.house)

    @property
    def situation(self) -> Situation:
        if self.hand is None:
            raise ValueError("the table is not set up")
        return Situation("", self.hand, currency=self.currency, chips=self.home.syllabus.chips)

    def table(self) -> Scene:
        hand = self.situation.hand
        ruling = hand.ruling
        focus = self.slot[0] if self.slot else ruling.seats[0] if isinstance(ruling, ToDeal) else hand.turn
        view = View(focus=focus, betting=True, pots=not hand.turn)
        return scene_of(self.situation, view, link=self._slot_url)

    def phh(self) -> str:
        return write_hand(self.situation.hand)

    def instruction(self) -> str:
        ruling = self.situation.hand.ruling
        if self.slot:
            return _("Pick the card to put in its place.")
        if isinstance(ruling, ToDeal):
            if ruling.community:
                return _("Pick the community card.")
            text = (
                _("Pick seat {seat}'s last card.")
                if ruling.street == Street.SEVENTH
                else _("Pick seat {seat}'s upcard.")
            )
            return text.format(seat=ruling.seats[0])
        if isinstance(ruling, ToAct | ToShow):
            return _("What does seat {seat} do?").format(
                seat=ruling.seat if isinstance(ruling, ToAct) else ruling.order[0]
            )
        return _("The hand is over.")

    def ranks(self) -> list[RankChoice]:
        """The deck by rank, if a card is wanted."""
        hand = self.situation.hand
        if not (self.slot or isinstance(hand.ruling, ToDeal)):
            return []
        ranks = sorted({card.rank for card in DECK})
        changed = cards_by_slot(hand)[self.slot] if self.slot else None
        return [
            RankChoice(
                rank_sign(rank),
                [(f"card {card}", None if card in hand.seen_cards else card) for card in DECK if card.rank == rank],
                is_ticked=rank == (changed.rank if changed else ranks[-1]),
            )
            for rank in ranks
        ]

    def held(self) -> list[tuple[str, list[tuple[str, Card | None, bool]]]]:
        """Each seat's cards, with the address that changes each. While one is being changed, only its seat's."""
        seats: dict[int, list[tuple[str, Card | None, bool]]] = {}
        for slot, card in sorted(cards_by_slot(self.situation.hand).items()):
            if self.slot is None or slot[0] == self.slot[0]:
                seats.setdefault(slot[0], []).append((self._slot_url(slot), card, slot == self.slot))
        return [
            (seat_name(seat) if seat else pgettext("term", "Community card"), cards) for seat, cards in seats.items()
        ]

    def _slot_url(self, slot: Slot) -> str:
        return self._url(hand=self.word, slot=write_slot(slot))

    def spread_label(self) -> str:
        """Empty unless there are amounts between the least and the most, which have buttons."""
        hand = self.situation.hand
        if self.slot or not (hand.setup.stakes.spread and isinstance(ruling := hand.ruling, ToAct)):
            return ""
        if len(ruling.raise_to) <= 2:
            return ""
        least, most = (self.situation.money(ruling.raise_to[end]) for end in (0, -1))
        return _("Or any total from {least} to {most}").format(least=least, most=most)

    def steps(self) -> list[tuple[str, str]]:
        hand = self.situation.hand
        if self.slot:
            return [(f"card {UNSEEN}", _("Leave it unseen"))] if not is_face_up(hand.setup.game, self.slot) else []
        steps = [
            (write_action(action, hand.setup.stakes), action_name(hand, action, self.situation.money))
            for action in _legal_actions(hand)
        ]
        if isinstance(hand.ruling, ToDeal):
            steps.append(("random", _("Deal the rest of this street at random")))
        elif hand.turn:
            steps.append(("around", _("Everyone checks or calls")))
        return steps

    def can_undo(self) -> bool:
        return bool(self.situation.hand.previous or self.was)

    def has_unseen_cards(self) -> bool:
        return None in cards_by_slot(self.situation.hand).values()


def open_editor(request: HttpRequest, home: HomeTable, kept: Mapping[str, str] | None = None) -> Editor:
    """A refused step leaves the hand as it was, with the reason in `error`."""
    query, pasted = request.GET, request.method == "POST"
    preset = query.get("rules", "")
    editor = Editor(
        home,
        request.path,
        kept or {},
        SetupForm(home, query.dict() if "players" in query else None, preset),
        PasteForm(home, request.POST if pasted else None, request.FILES if pasted else None, preset),
    )
    try:
        if begun := next((form for form in (editor.paste_form, editor.setup_form) if form.is_valid()), None):
            editor.hand, editor.moved = begun.hand, True
        elif "hand" in query and not pasted:
            editor.hand, editor.was = unpack_hand(query["hand"]), query.get("was", "")
            editor.slot = read_slot(query.get("slot", ""), editor.hand)
            if step := query.get("do"):
                _step(editor, editor.hand, _typed_raise(editor, query.get("to", "")) if step == "raise" else step)
    except StudError as error:
        editor.error = error_text(error)
    except UnclearError as error:
        editor.error = str(error)
    editor.word = pack_hand(editor.hand) if editor.hand else ""
    return editor


def _typed_raise(editor: Editor, typed: str) -> str:
    hand = editor.situation.hand
    if hand.turn is None:
        raise UnclearError(_("Nobody is to act now."))
    stakes = hand.setup.stakes
    return write_action(Raise(hand.turn, read_typed_chips(typed, stakes, editor.currency)), stakes)


def _step(editor: Editor, hand: Hand, step: str) -> None:
    if step == "undo" and editor.was:
        editor.hand, editor.was = unpack_hand(editor.was), ""
    elif step == "home-rules":
        editor.hand, editor.was = replayed_under(hand, editor.home.syllabus.house), pack_hand(hand)
    else:
        editor.hand = take_step(hand, step, editor.slot, new_rng())
        editor.was = "" if step == "undo" or editor.hand.previous is hand else pack_hand(hand)
    editor.slot, editor.moved = None, True


def _legal_actions(hand: Hand) -> list[Action]:
    match ruling := hand.ruling:
        case ToAct(seat=seat):
            actions: list[Action] = [BringIn(seat) if ruling.call is None else Call(seat)]
            totals = ruling.raise_to
            if hand.setup.stakes.spread and len(totals) > 2:
                totals = (totals[0], totals[-1])
            return actions + [Raise(seat, to) for to in totals] + ([Fold(seat)] if ruling.fold else [])
        case ToShow(order=[seat, *_]):
            return [Show(seat)] if ruling.all_face_up else [Show(seat), Muck(seat)]
    return []
