"""Stakes, and the border between money (exact decimals) and chips (integers)."""

from dataclasses import dataclass
from decimal import Context, Decimal
from typing import Self

from tutor.stud.errors import MalformedError, quoted

MAX_AMOUNT = 10**15
MAX_DECIMALS = 8
_SMALLEST = Decimal(1).scaleb(-MAX_DECIMALS)
# The default context keeps 28 digits, and a caller may have changed it.
_EXACT = Context(prec=60)


def read_amount(value: object) -> Decimal:
    """Check that a value is an amount of money, small and coarse enough to calculate with."""
    if isinstance(value, bool) or not isinstance(value, (Decimal, int)):
        raise MalformedError("Expected a number, but found {value}.", value=quoted(value))
    if (isinstance(value, Decimal) and not value.is_finite()) or not 0 <= value <= MAX_AMOUNT:
        raise MalformedError("Expected an amount from 0 to 10^15, but found {value}.", value=quoted(value))
    amount = Decimal(value)
    if _EXACT.quantize(amount, _SMALLEST) != amount:
        raise MalformedError(
            "Expected at most {places} decimal places, but found {value}.", places=MAX_DECIMALS, value=quoted(value)
        )
    return _plain(amount)


def to_chips(amount: Decimal, chip: Decimal) -> int:
    chips, rest = _EXACT.divmod(amount, chip)
    if rest:
        raise MalformedError(
            "Expected a multiple of the smallest chip, {chip}, but found {value}.",
            chip=f"{chip:f}",
            value=f"{amount:f}",
        )
    return int(chips)


def _plain(amount: Decimal) -> Decimal:
    """The same number with no exponent and no trailing zeros."""
    whole = int(amount)
    return Decimal(whole) if amount == whole else amount.normalize(_EXACT)


@dataclass(frozen=True, slots=True)
class Stakes:
    """Every amount but `chip` is a count of the smallest chip."""

    ante: int
    bring_in: int
    small_bet: int
    big_bet: int
    chip: Decimal = Decimal(1)

    def __post_init__(self) -> None:
        if not 0 < self.bring_in < self.small_bet < self.big_bet:
            raise MalformedError(
                "Expected 0 < bring_in < small_bet < big_bet, but found {bring_in}, {small} and {big}.",
                bring_in=self.written(self.bring_in),
                small=self.written(self.small_bet),
                big=self.written(self.big_bet),
            )

    @classmethod
    def of(cls, *, ante: str, bring_in: str, small_bet: str, big_bet: str, chip: str) -> Self:
        unit = _plain(Decimal(chip))
        return cls(
            ante=to_chips(Decimal(ante), unit),
            bring_in=to_chips(Decimal(bring_in), unit),
            small_bet=to_chips(Decimal(small_bet), unit),
            big_bet=to_chips(Decimal(big_bet), unit),
            chip=unit,
        )

    def money(self, chips: int) -> Decimal:
        return _plain(_EXACT.multiply(self.chip, chips))

    def written(self, chips: int) -> str:
        return f"{self.money(chips):f}"


STAKES = {
    f"{small}/{big}": Stakes.of(ante=ante, bring_in=bring_in, small_bet=small, big_bet=big, chip=chip)
    for small, big, ante, bring_in, chip in (
        ("1", "2", "0.25", "0.50", "0.25"),
        ("2", "4", "0", "1", "1"),
        ("3", "6", "0.50", "1", "0.50"),
        ("5", "10", "0.50", "2", "0.50"),
        ("10", "20", "1", "3", "1"),
        ("15", "30", "2", "5", "1"),
        ("20", "40", "3", "5", "1"),
        ("50", "100", "10", "15", "5"),
        ("400", "800", "60", "120", "20"),
    )
}
