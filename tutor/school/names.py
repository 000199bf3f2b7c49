"""The names that a class knows its trainees by: telling namesakes apart, and noticing one person who is there twice."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce

from tutor.accounts.models import User
from tutor.school.models import Enrolment, Membership, Removal, SchoolClass
from tutor.school.roster import Person

Words = frozenset[str]


def name_words(name: str) -> Words:
    """Whatever their order, case and accents, since a name is typed on a phone otherwise than in a roster."""
    plain = "".join(char for char in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(char))
    return frozenset(re.findall(r"\w+", re.sub("['’]", "", plain)) or [plain])


def are_alike(one: Words, other: Words) -> bool:
    """A middle name or half of a double surname may be left out."""
    shorter, longer = sorted((one, other), key=len)
    return one == other or (len(shorter) > 1 and shorter < longer)


def _by_words(places: Iterable[Membership]) -> dict[Words, list[Membership]]:
    groups = defaultdict(list)
    for place in places:
        groups[name_words(place.name_on_record)].append(place)
    return groups


def name_in(school_class: SchoolClass, user: User) -> str:
    """The listed name, also after a removal. Whoever has no place in the class has only their account's."""
    place = school_class.enrolments.filter(user=user).first() or school_class.removals.filter(user=user).first()
    return str(place or user)


def listed_order(school_class: str = "school_class") -> Coalesce:
    """For `order_by`: sorts rows that have a `user` by the name that is listed in the class at this lookup path."""
    theirs = {"school_class": OuterRef(school_class), "user": OuterRef("user")}
    listed = (Subquery(model.objects.filter(**theirs).order_by().values("sort_name")) for model in (Enrolment, Removal))
    return Coalesce(*listed, "user__sort_name")


def distinct_names(school_class: SchoolClass) -> dict[int, str]:
    """The listed names by user id, of those removed too. A namesake's has something in brackets that is theirs alone."""
    members = list(school_class.enrolments.select_related("user"))
    removed = list(school_class.removals.select_related("user"))
    return (tell_apart([*members, *removed]) if removed else {}) | tell_apart(members)


def tell_apart(places: Iterable[Membership]) -> dict[int, str]:
    names = {}
    for namesakes in _by_words(places).values():
        holders = defaultdict(set)
        for place in namesakes:
            for mark in _marks(place):
                holders[mark].add(place.user_id)
        for place in namesakes:
            own = next((mark for mark in _marks(place) if len(holders[mark]) == 1), f"#{place.user_id}")
            names[place.user_id] = f"{place} ({own})" if len(namesakes) > 1 else str(place)
    return names


def _marks(place: Membership) -> list[str]:
    """Never the username, which the trainee chooses."""
    return [mark for mark in (place.student_id, place.user.email) if mark]


def has_namesake(places: Iterable[Membership], name: str) -> bool:
    words = name_words(name)
    return any(are_alike(words, other) for other in _by_words(places))


def likely_doubles(places: Sequence[Membership]) -> dict[int, Membership]:
    """By user id, someone else who may be the same person: the names are alike, and no id or address says otherwise."""
    groups = _by_words(places)
    names_with = defaultdict(list)
    for words in groups:
        for word in words:
            names_with[word].append(words)
    doubles: dict[int, Membership] = {}
    for words, namesakes in groups.items():
        candidates = min((names_with[word] for word in words), key=len)
        alike = [place for other in candidates if are_alike(words, other) for place in groups[other]]
        for place in namesakes:
            if double := next((other for other in alike if _may_be_one(place, other)), None):
                doubles.setdefault(place.user_id, double)
                doubles.setdefault(double.user_id, place)
    return doubles


def _may_be_one(place: Membership, other: Membership) -> bool:
    return place is not other and not as_person(place).differs_from(as_person(other))


def as_person(place: Membership) -> Person:
    return Person(place.name_on_record, place.user.email, place.student_id)
