"""The forms of a class's pages. These two are built on elsewhere."""

from tutor.school.forms.classes import ClassNameForm, SyllabusForm

__all__ = ["ClassNameForm", "SyllabusForm"]
