"""Amounts as they are said, and as recognisers write them: "seven fifty", "7.50", "750", "seven and a half"."""

import re
from collections.abc import Iterator
from decimal import Decimal

from tutor.stud.stakes import Stakes

_NUMERAL = r"(?:[0-9]{1,12}(?:\.[0-9]{1,8})?|\.[0-9]{1,8})"
AMOUNT = rf"(?:(?:{_NUMERAL}|hundred|thousand|half|quarter|point|dollars|cents) )+"
_FRACTIONS = {"half": Decimal("0.5"), "quarter": Decimal("0.25")}


def chips_said(terms: str, stakes: Stakes, most: int) -> int | None:
    """The first way to take the words that the table's chips can make, and that is no more than `most`."""
    in_chips = (amount / stakes.chip for amount in _amounts(terms.strip()))
    return next((int(chips) for chips in in_chips if 0 < chips <= most and chips == int(chips)), None)


def _amounts(terms: str) -> Iterator[Decimal]:
    """The most literal comes first."""
    # "A dollar fifty" has lost its "a".
    terms = re.sub("^dollars", "1 dollars", terms)
    plain = terms.removesuffix(" dollars")
    if re.fullmatch(_NUMERAL, plain) and "." in plain:
        yield Decimal(plain)
    elif (whole := _whole(plain)) is not None:
        yield Decimal(whole)
        if plain == terms and plain.isdigit() and whole >= 25 and whole % 100:
            yield Decimal(whole) / 100
    if decimal := re.fullmatch(r"(.*?) ?point ([0-9 ]+)", plain):
        if (whole := _whole(decimal[1] or "0")) is not None:
            yield Decimal(f"{whole}.{decimal[2].replace(' ', '')}")
    elif fraction := re.fullmatch(r"(.*?)(?: dollars)? ?(half|quarter)", plain):
        if (whole := _whole(fraction[1] or "0")) is not None:
            yield whole + _FRACTIONS[fraction[2]]
    else:
        yield from _in_two_parts(plain)


def _in_two_parts(terms: str) -> Iterator[Decimal]:
    """ "One twenty" is 1.20 or 120, unless a coin is named."""
    parts = re.fullmatch(r"(?:(.+?) (dollars )?)??([1-9]0 [1-9]|[1-9][0-9])( cents)?", terms)
    if parts is None or not (parts[1] or parts[4]):
        return
    first, second = _whole(parts[1] or "0"), _whole(parts[3])
    if first is not None and second is not None:
        yield first + Decimal(second) / 100
        if not (parts[2] or parts[4]):
            yield Decimal(100 * first + second)


def _whole(terms: str) -> int | None:
    for word, size in (("thousand", 1000), ("hundred", 100)):
        if word in terms:
            before, _word, after = (part.strip() for part in terms.partition(word))
            times, rest = _whole(before or "1"), _whole(after or "0")
            return None if times is None or rest is None or rest >= size else times * size + rest
    if re.fullmatch("[2-9]0 [1-9]", terms):
        return sum(map(int, terms.split()))
    return int(terms) if terms.isdigit() else None
