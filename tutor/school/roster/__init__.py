"""Reads a list of trainees as schools save it. docs/reference/rosters.md says what is read."""

from tutor.school.roster.columns import Column
from tutor.school.roster.entries import Roster, RosterEntry
from tutor.school.roster.people import Person
from tutor.school.roster.reader import ENCODINGS, MAX_ROSTER_BYTES, read_roster
from tutor.school.roster.rows import RosterError

__all__ = ["ENCODINGS", "MAX_ROSTER_BYTES", "Column", "Person", "Roster", "RosterEntry", "RosterError", "read_roster"]
