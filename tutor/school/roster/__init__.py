"""Reads a list of trainees as schools save it."""

from tutor.school.roster.cells import ENCODINGS, MAX_ROSTER_BYTES, RosterError
from tutor.school.roster.columns import Column
from tutor.school.roster.people import Person, Roster, read_roster

__all__ = ["ENCODINGS", "MAX_ROSTER_BYTES", "Column", "Person", "Roster", "RosterError", "read_roster"]
