"""The limits that a class, a trainee or the editor chooses among, and their names."""

from collections.abc import Iterable
from decimal import Decimal

from django.utils.translation import gettext as _

from tutor.drills.words.money import write_limit, write_money, write_rake
from tutor.stud.stakes import SPREADS, STAKES, Stakes

SHIPPED = (*STAKES.values(), *SPREADS.values())


def limit_id(stakes: Stakes, between: str = "/") -> str:
    """The same with and without a rake. Only at spread limit does the bring-in equal the small bet."""
    return between.join(map(stakes.written, (stakes.ante, stakes.bring_in, stakes.small_bet, stakes.big_bet, 1)))


def in_order(limits: Iterable[Stakes]) -> tuple[Stakes, ...]:
    """Fixed limits first, and the smallest first."""
    return tuple(sorted(limits, key=_size))


def limit_name(stakes: Stakes, currency: str = "") -> str:
    limit = write_limit(stakes, currency)
    return _("{limit} spread").format(limit=limit) if stakes.spread else limit


def short_name(stakes: Stakes, currency: str = "") -> str:
    name = limit_name(stakes, currency)
    return _("{limit}, with a rake").format(limit=name) if stakes.rake else name


def posted(stakes: Stakes, currency: str = "") -> str:
    """The limit and its rake, as the sign on a table gives them."""
    rake = [_("rake {amounts}").format(amounts=write_rake(stakes, currency))] if stakes.rake else []
    return " · ".join([limit_name(stakes, currency), *rake])


def described(stakes: Stakes) -> str:
    ante, bring_in, chip = (write_money(chips, stakes) for chips in (stakes.ante, stakes.bring_in, 1))
    return _("{limit}: ante {ante}, bring-in {bring_in}, smallest chip {chip}").format(
        limit=limit_name(stakes), ante=ante, bring_in=bring_in, chip=chip
    )


def _size(stakes: Stakes) -> tuple[Decimal | bool, ...]:
    return stakes.spread, *map(stakes.money, (stakes.small_bet, stakes.big_bet, stakes.ante, stakes.bring_in, 1))
