import hashlib
from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.library.items import MAX_QUESTIONS, Item, write_item
from tutor.library.models import MAX_TITLE, DrillSet, RealHand
from tutor.stud.hand import Hand
from tutor.stud.house import HouseRules
from tutor.stud.phh import read_document, read_record, write_hand
from tutor.stud.phh.writer import written_fields


class NotSavedError(Exception):
    pass


class StaleSetError(NotSavedError):
    def __init__(self) -> None:
        super().__init__(
            _(
                "Someone changed this set while you had it open, so your change was not saved. Check the set, then try again."
            )
        )


def create_set(
    owner: User, title: str, items: Sequence[Item] = (), description: str = "", status: str = DrillSet.Status.DRAFT
) -> DrillSet:
    stored = [write_item(item) for item in items]
    return DrillSet.objects.create(
        owner=owner, title=title[:MAX_TITLE], description=description, status=status, stored_items=stored
    )


@transaction.atomic
def change_set(drill_set: DrillSet, items: Sequence[Item] | None = None, **changes: Any) -> None:
    """The `items` take the place of those that `drill_set` was read with, and of no others."""
    row = DrillSet.objects.filter(pk=drill_set.pk)
    present = row.select_for_update().first()
    if present is None or (items is not None and present.stored_items != drill_set.stored_items):
        raise StaleSetError
    if items is not None:
        if sum(item.length for item in items) > MAX_QUESTIONS:
            raise NotSavedError(_("A set holds at most {count} questions.").format(count=MAX_QUESTIONS))
        changes["stored_items"] = [write_item(item) for item in items]
    row.update(is_sample=False, changed_at=timezone.now(), **changes)


def import_hand(fields: Any, house: HouseRules) -> bool:
    """Whether it is new. Raises StudError for a record that cannot be read or breaks the rules."""
    return store_real_hands([read_real_hand(fields, house)]) == 1


def read_real_hand(fields: Any, house: HouseRules) -> RealHand:
    """Not yet saved."""
    hand = read_record(fields, house)

    def text(name: str, most: int) -> str:
        value = fields.get(name, "")
        words = str(value).split() if isinstance(value, str) or (isinstance(value, int) and abs(value) < 10**30) else []
        return "".join(filter(str.isprintable, " ".join(words)))[:most]

    return RealHand(
        fingerprint=_fingerprint(hand),
        phh=write_hand(hand),
        names_its_rules="_rules" in fields,
        game=hand.setup.game.code,
        event=text("event", 300) or text("venue", 300),
        transcriber=text("author", 200),
        label=text("hand", 60),
    )


@transaction.atomic
def store_real_hands(hands: Sequence[RealHand]) -> int:
    """Each is stored once, however often it is sent. Returns how many were new."""
    known = RealHand.objects.in_bulk([hand.fingerprint for hand in hands], field_name="fingerprint")
    new: dict[str, RealHand] = {}
    for hand in hands:
        if (stored := known.get(hand.fingerprint)) is None:
            new.setdefault(hand.fingerprint, hand)
        elif stored.phh != hand.phh and _reading_of_antes(stored) != _reading_of_antes(hand):
            # It is the same play, and the latest file has the last word on how its antes count.
            RealHand.objects.filter(pk=stored.pk).update(phh=hand.phh, names_its_rules=hand.names_its_rules)
    RealHand.objects.bulk_create(new.values(), ignore_conflicts=True)
    return len(new)


def _reading_of_antes(real: RealHand) -> list[object]:
    fields = read_document(real.phh)
    return [fields["ante_trimming_status"], fields.get("_layered_antes")]


def _fingerprint(hand: Hand) -> str:
    """Of the table and the play, whatever the house rules and however the antes count."""
    written = written_fields(hand) | {"ante_trimming_status": "true"}
    play = [f"{name} = {value}" for name, value in written.items() if not name.startswith("_")]
    return hashlib.sha256("\n".join(play).encode()).hexdigest()
