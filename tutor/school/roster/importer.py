"""A roster set against a class: what starts ticked, and adding what is ticked."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.db import transaction

from tutor.accounts.actions import new_trainee
from tutor.accounts.models import User
from tutor.school.actions import ARCHIVED, check_room, lock_class
from tutor.school.models import Enrolment, Membership, SchoolClass
from tutor.school.roster.entries import Roster, RosterEntry
from tutor.school.roster.matches import Match, match_people
from tutor.school.roster.people import Person
from tutor.school.roster.rows import RosterError


class MatchedRow(NamedTuple):
    """A row of the preview."""

    entry: RosterEntry
    match: Match

    @property
    def number(self) -> int:
        return self.entry.row.number

    @property
    def place(self) -> Membership | None:
        return self.match.place

    @property
    def reason(self) -> str:
        """Why it starts unticked, if it is not simply in the class."""
        return "" if self.place else " ".join(filter(None, (self.entry.reason, self.match.doubt)))

    @property
    def can_be_ticked(self) -> bool:
        return self.entry.person is not None and self.place is None

    @property
    def starts_ticked(self) -> bool:
        return self.can_be_ticked and not self.reason


def candidates_for(school_class: SchoolClass | None, roster: Roster) -> list[MatchedRow]:
    # The rows that the file leaves in no doubt have the first claim on a member.
    entries = sorted(roster.entries, key=lambda entry: bool(entry.reason))
    people = {entry: entry.person for entry in entries if entry.person}
    matches = dict(zip(people, match_people(school_class, list(people.values())), strict=True)) if school_class else {}
    return [MatchedRow(entry, matches.get(entry, Match())) for entry in roster.entries]


def import_ticked(school_class: SchoolClass, candidates: Sequence[MatchedRow], ticks: Collection[int]) -> int:
    """`ticks` are the numbers of rows."""
    # Those who are in the class go along, or a namesake would be taken for one of them.
    taken = [(one, one.entry.person) for one in candidates if one.entry.person and (one.place or one.number in ticks)]
    confirmed = {person for one, person in taken if one.match.doubt}
    return import_roster(school_class, [person for _one, person in taken], confirmed)


@transaction.atomic
def import_roster(school_class: SchoolClass, people: Sequence[Person], confirmed: Collection[Person] = ()) -> int:
    """Someone who may be in the class already is added only if `confirmed`. Someone who was removed stays removed."""
    # The lock makes a second import wait, and then find the first one's trainees.
    if lock_class(school_class.pk).archived:
        raise RosterError(ARCHIVED)
    matches = zip(people, match_people(school_class, people), strict=True)
    new = [person for person, match in matches if not match.place and (not match.doubt or person in confirmed)]
    check_room(school_class, len(new))
    users = User.objects.bulk_create([new_trainee(person.name, person.email) for person in new])
    Enrolment.objects.bulk_create(
        Enrolment(school_class=school_class, user=user, listed_name=person.name, student_id=person.id)
        for user, person in zip(users, new, strict=True)
    )
    return len(new)
