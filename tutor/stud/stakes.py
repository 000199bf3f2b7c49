"""Stakes, and the border between money (exact decimals) and chips (integers)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Context, Decimal
from typing import Self

from tutor.stud.errors import MalformedError, in_field, quoted

MAX_AMOUNT = 10**15
MAX_DECIMALS = 8
WIDEST_SPREAD = 100  # chips in the largest bet
RAKE_AMOUNTS = ("each", "take", "cap")
FINEST_CHIP = Decimal(1).scaleb(-MAX_DECIMALS)
# The default context keeps 28 digits, and a caller may have changed it.
_EXACT = Context(prec=60)


def read_amount(value: object) -> Decimal:
    """Check that a value is an amount of money, small and coarse enough to calculate with."""
    if isinstance(value, bool) or not isinstance(value, (Decimal, int)):
        raise MalformedError("Expected a number, but found {value}.", value=quoted(value))
    if (isinstance(value, Decimal) and not value.is_finite()) or not 0 <= value <= MAX_AMOUNT:
        raise MalformedError("Expected an amount from 0 to 10^15, but found {value}.", value=quoted(value))
    amount = Decimal(value)
    if _EXACT.quantize(amount, FINEST_CHIP) != amount:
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


def read_positive(value: object) -> Decimal:
    amount = read_amount(value)
    if not amount:
        raise MalformedError("Expected an amount above 0.")
    return amount


@dataclass(frozen=True, slots=True)
class Rake:
    """`take` for each whole `each` in the pot, up to `cap`, in hands that reach `from_street`. Amounts are chips."""

    each: int
    take: int
    cap: int
    from_street: int = 4

    def __post_init__(self) -> None:
        for name in RAKE_AMOUNTS:
            if getattr(self, name) <= 0:
                raise in_field(name, MalformedError("Expected an amount above 0."))
        if self.take >= self.each:
            raise in_field("take", MalformedError("Expected less than the amount that it is taken from (each)."))
        if type(self.from_street) is not int or self.from_street not in (3, 4):
            error = MalformedError("Expected 3 or 4, but found {value}.", value=quoted(self.from_street))
            raise in_field("from_street", error)

    def on(self, pot: int) -> int:
        return min(pot // self.each * self.take, self.cap)


def read_rake(value: object, chip: Decimal) -> Rake:
    """From a table of `each`, `take` and `cap` in money, and perhaps `from_street`. An error names its field."""
    if not isinstance(value, Mapping):
        raise MalformedError("Expected each, take and cap in braces, but found {value}.", value=quoted(value))
    for name in value:
        if name not in (*RAKE_AMOUNTS, "from_street"):
            raise MalformedError("Expected each, take, cap or from_street, but found {value}.", value=quoted(name))
    amounts = {}
    for name in RAKE_AMOUNTS:
        try:
            if name not in value:
                raise MalformedError("Expected an amount above 0.")
            amounts[name] = to_chips(read_positive(value[name]), chip)
        except MalformedError as error:
            raise in_field(name, error) from None
    return Rake(**{**value, **amounts})


@dataclass(frozen=True, slots=True)
class Stakes:
    """Every amount but `chip` is a count of the smallest chip.

    At spread limit `small_bet` is the least bet and `big_bet` the most, on every street.
    """

    ante: int
    bring_in: int
    small_bet: int
    big_bet: int
    chip: Decimal = Decimal(1)
    spread: bool = False
    rake: Rake | None = None

    def __post_init__(self) -> None:
        if not self.spread and not 0 < self.bring_in < self.small_bet < self.big_bet:
            raise MalformedError(
                "Expected 0 < bring_in < small_bet < big_bet, but found {bring_in}, {small} and {big}.", **self._bets()
            )
        if self.spread and not 0 < self.bring_in == self.small_bet < self.big_bet:
            raise MalformedError(
                "Expected 0 < bring_in = small_bet < big_bet at spread limit, but found {bring_in}, {small} and {big}.",
                **self._bets(),
            )
        if self.spread and self.big_bet > WIDEST_SPREAD:
            error = MalformedError(
                "Expected at most {most} chips of {chip} at spread limit, but found {value}.",
                most=WIDEST_SPREAD,
                chip=self.written(1),
                value=self.written(self.big_bet),
            )
            raise in_field("big_bet", error)

    def _bets(self) -> dict[str, str]:
        bets = {"bring_in": self.bring_in, "small": self.small_bet, "big": self.big_bet}
        return {name: self.written(chips) for name, chips in bets.items()}

    @classmethod
    def of(
        cls,
        *,
        ante: str,
        bring_in: str,
        small_bet: str,
        big_bet: str,
        chip: str,
        spread: bool = False,
        rake: Mapping[str, str | int] | None = None,
    ) -> Self:
        """From amounts of money, written as text."""
        unit = _plain(Decimal(chip))
        numbers = {name: Decimal(value) if name in RAKE_AMOUNTS else value for name, value in (rake or {}).items()}
        return cls(
            ante=to_chips(Decimal(ante), unit),
            bring_in=to_chips(Decimal(bring_in), unit),
            small_bet=to_chips(Decimal(small_bet), unit),
            big_bet=to_chips(Decimal(big_bet), unit),
            chip=unit,
            spread=spread,
            rake=None if rake is None else read_rake(numbers, unit),
        )

    def money(self, chips: int) -> Decimal:
        return _plain(_EXACT.multiply(self.chip, chips))

    def written(self, chips: int) -> str:
        return f"{self.money(chips):f}"

    def written_rake(self) -> dict[str, str | int] | None:
        """The rake as `of` takes it."""
        if self.rake is None:
            return None
        amounts = {name: self.written(getattr(self.rake, name)) for name in RAKE_AMOUNTS}
        return {**amounts, "from_street": self.rake.from_street}

    def with_rake(self, rake: Rake | None) -> Self:
        return replace(self, rake=rake)

    def raked(self) -> Self:
        """With the rake turned on: its own, or else the default, if it has one."""
        return self.with_rake(self.rake or default_rake(self))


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
SPREADS = {
    f"{least}-{most}": Stakes(ante, least, least, most, spread=True)
    for least, most, ante in ((1, 3, 0), (1, 5, 0), (2, 10, 1))
}

_DEFAULT_RAKES = {
    stakes: read_rake({"each": Decimal(each), "take": Decimal(take), "cap": Decimal(cap)}, stakes.chip)
    for each, take, cap, limits in (
        ("2.50", "0.25", "2", [STAKES["1/2"]]),
        ("10", "1", "4", [STAKES[name] for name in ("2/4", "3/6", "5/10", "10/20", "15/30", "20/40")]),
        ("10", "1", "4", list(SPREADS.values())),
    )
    for stakes in limits
}


def default_rake(stakes: Stakes) -> Rake | None:
    """None above 20/40, and for a limit that is not shipped."""
    return _DEFAULT_RAKES.get(stakes.with_rake(None))
