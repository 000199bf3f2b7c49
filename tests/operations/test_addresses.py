"""No number in an address is a server error."""

import re

import pytest
from django.urls import get_resolver

from tests.stud.sweeps import sweep

PART = re.compile(r"<(?:(\w+):)?(\w+)>")
NUMBERS = [2**31, 2**63 - 1, 2**63, "9" * 19, "9" * 5000, "٣", "²"]


def routes(patterns):
    for pattern in patterns:
        yield from routes(pattern.url_patterns) if hasattr(pattern, "url_patterns") else [str(pattern.pattern)]


def spoilt(kind, junk, class_id):
    """Every route's address, with the junk in each part of that kind in turn."""
    for route in routes(get_resolver().url_patterns):
        for target in (part for part in PART.finditer(route) if (part[1] or "str") == kind):
            address = f"/{route[: target.start()]}{junk}{route[target.end() :]}"
            yield PART.sub("1", address.replace("<int:class_id>", str(class_id)).replace("<slug:slug>", "antes"))


@pytest.mark.parametrize("number", sweep(NUMBERS, quick=[2**63], sampled=len(NUMBERS)), ids=lambda n: str(n)[:20])
def test_a_huge_or_foreign_number_is_not_found_on_any_route(number, instructor, school_class, client_for):
    instructor.is_founder = True
    instructor.save()
    client, addresses = client_for(instructor), list(spoilt("int", number, school_class.pk))
    assert len(addresses) > 40

    assert [address for address in addresses if client.get(address).status_code not in (404, 405)] == []
    assert [address for address in addresses if client.post(address).status_code != 404] == []


def test_a_null_character_is_not_found_on_any_route(instructor, client_for):
    addresses = list(spoilt("str", "a%00", 1))
    assert addresses

    assert {client_for(instructor).get(address).status_code for address in addresses} == {404}
