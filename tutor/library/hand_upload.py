"""Real hands that an instructor uploads. Every one is read before any is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.drills.words.table import error_text
from tutor.library.actions import read_real_hand, store_real_hands
from tutor.library.models import RealHand
from tutor.stud.errors import StudError
from tutor.stud.house import HouseRules
from tutor.stud.phh import read_document, split_records

MAX_HANDS = 1000
_LONGEST_LABEL = 60


class TooManyHandsError(Exception):
    pass


@dataclass
class Upload:
    hands: list[RealHand] = field(default_factory=list)  # not yet saved
    faults: list[str] = field(default_factory=list)  # one for each file or hand that cannot be used


def read_upload(files: Sequence[tuple[str, bytes]], house: HouseRules) -> Upload:
    """Each file comes with its name. `house` applies to the hands that name no rules of their own."""
    upload, count = Upload(), 0
    for name, content in files:
        count += _read_file(upload, name, content, house, room=MAX_HANDS - count)
    if count > MAX_HANDS:
        text = _("That is {count} hands, and an upload may hold {most}. Send them in parts.")
        raise TooManyHandsError(text.format(count=count, most=MAX_HANDS))
    return upload


def _read_file(upload: Upload, name: str, content: bytes, house: HouseRules, room: int) -> int:
    """Returns how many hands it holds. Only one file is held parsed at a time, since that takes much memory."""
    try:
        records = split_records(read_document(content))
    except StudError as error:
        upload.faults.append(f"{name}: {error_text(error)}")
        return 0
    if len(records) <= room:
        for label, fields in records:
            try:
                upload.hands.append(read_real_hand(fields, house))
            except StudError as error:
                upload.faults.append(f"{_place(name, label)}: {error_text(error)}")
    return len(records)


def store_upload(upload: Upload, instructor: User) -> int:
    """How many of its hands were new."""
    for hand in upload.hands:
        hand.added_by = instructor
    return store_real_hands(upload.hands)


def _place(name: str, label: str) -> str:
    return _("{file}, hand {label}").format(file=name, label=label[:_LONGEST_LABEL]) if label else name
