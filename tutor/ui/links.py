"""A hand as a short word in an address, so that a link can carry it from page to page."""

import base64
import binascii
import json
import zlib
from urllib.parse import urlencode

from tutor.drills.question import Situation
from tutor.stud.errors import MalformedError
from tutor.stud.hand import Hand
from tutor.stud.phh import read_hand, write_hand

MAX_HAND_TEXT = 20_000


def pack_hand(hand: Hand) -> str:
    return base64.urlsafe_b64encode(zlib.compress(write_hand(hand).encode(), 9)).decode().rstrip("=")


def unpack_hand(word: str) -> Hand:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(word + "=="), MAX_HAND_TEXT).decode()
    except (binascii.Error, zlib.error, ValueError):
        text = ""
    if not text or not unpacker.eof:
        raise MalformedError("This link is damaged or cut short. Ask for it again, or set the table up anew.")
    return read_hand(text)


def situation_query(situation: Situation) -> str:
    """The query string with which the scenario pages start from this question."""
    return urlencode(
        {"hand": pack_hand(situation.hand), "drill": situation.drill, "detail": json.dumps(dict(situation.detail))}
    )
