"""Which people of a roster a class has already, and which of the others it may have."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from tutor.school.models import Membership, SchoolClass
from tutor.school.names import are_alike, as_person, name_words
from tutor.school.roster.people import Person


class Match(NamedTuple):
    place: Membership | None = None  # the one that they have
    doubt: str = ""  # why someone who has none is not added unasked


class _Member(NamedTuple):
    person: Person
    place: Membership


def _share_a_name_or_address(one: Person, other: Person) -> bool:
    """Two systems may give one id to two people."""
    return one.has_address_of(other) or not name_words(one.name).isdisjoint(name_words(other.name))


def _nothing_differs(one: Person, other: Person) -> bool:
    return not one.differs_from(other)


# Each is what two must have in common, and a test that they must then pass. The surest comes first, so that a looser
# one cannot take the member whom an earlier import made of this very row.
_WAYS_TO_MATCH: list[tuple[Callable[[Person], object], Callable[[Person, Person], bool]]] = [
    (lambda person: person, _nothing_differs),
    (lambda person: person.id_key, _share_a_name_or_address),
    (lambda person: person.email and (person.email.casefold(), person.name_in_any_order), _share_a_name_or_address),
    # A surname may change, but relatives and colleagues may share an address.
    (lambda person: person.email and (person.email.casefold(), person.first_word), _nothing_differs),
    (lambda person: person.name_in_any_order, _nothing_differs),
]


def match_people(school_class: SchoolClass, people: Sequence[Person]) -> list[Match]:
    """One for each person. A member answers for one of them at most, so two people may share a name."""
    members = [_Member(as_person(place), place) for place in school_class.places()]
    places, unmatched = _places(people, members)
    others = {index: person for index, person in enumerate(people) if index not in places}
    # A namesake of a member who has a row of their own is another person.
    namesakes = _namesakes(others, unmatched)
    holders = _Holders(school_class, members)
    matches = {index: Match(place) for index, place in places.items()}
    for index, person in others.items():
        doubt = holders.doubt(person)
        if not doubt and index in namesakes:
            described = ", ".join(filter(None, namesakes[index]))
            doubt = _("May be someone who is in the class already: {member}.").format(member=described)
        matches[index] = Match(doubt=doubt)
    return [matches[index] for index in range(len(people))]


def _places(people: Sequence[Person], members: list[_Member]) -> tuple[dict[int, Membership], list[_Member]]:
    """By the person's index, and the members who are left over."""
    places: dict[int, Membership] = {}
    for key, passes in _WAYS_TO_MATCH:
        by_key = defaultdict(list)
        for member in members:
            by_key[key(member.person)].append(member)
        for index, person in enumerate(people):
            alike = by_key[key(person)] if index not in places and key(person) else []
            if match := next((member for member in alike if passes(person, member.person)), None):
                alike.remove(match)
                places[index] = match.place
        members = [member for alike in by_key.values() for member in alike]
    return places, members


def _namesakes(people: dict[int, Person], members: list[_Member]) -> dict[int, Person]:
    """By the person's index, a member whose name is like theirs."""
    by_word = defaultdict(list)
    for member, _place in members:
        for word in (words := name_words(member.name)):
            by_word[word].append((words, member))
    found = {}
    for index, person in people.items():
        words = name_words(person.name)
        alike = (member for word in sorted(words) for theirs, member in by_word[word] if are_alike(words, theirs))
        if namesake := next(alike, None):
            found[index] = namesake
    # One namesake with another id and another address is a coincidence. Several are one class in two systems.
    if len(found) == 1 and all(all(people[index]) and all(namesake) for index, namesake in found.items()):
        return {}
    return found


class _Holders:
    """Who has each address and id."""

    def __init__(self, school_class: SchoolClass, members: list[_Member]) -> None:
        self._by_address = {person.email.casefold(): person for person, _place in members if person.email}
        self._by_id = {person.id_key: person for person, _place in members if person.id}
        instructors = list(school_class.instructors.all())
        self._instructors_addresses = {
            text.casefold() for one in instructors for text in (one.email, one.username) if text
        }
        self._instructors_names = {name_words(one.name) for one in instructors if " " in one.name}

    def doubt(self, person: Person) -> str:
        address = person.email.casefold()
        if member := self._by_address.get(address):
            return _("This is the address of {name}, who is in the class or was removed from it.").format(
                name=member.name
            )
        if member := self._by_id.get(person.id_key):
            return _("This is the id of {name}, who is in the class or was removed from it.").format(name=member.name)
        if address in self._instructors_addresses or name_words(person.name) in self._instructors_names:
            return _("Seems to be an instructor of this class.")
        return ""
