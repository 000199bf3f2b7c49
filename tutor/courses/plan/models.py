"""What a day of the plan can hold besides assignments, which are on it by their own dates."""

from datetime import date

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutor.accounts.models import User
from tutor.school.models import SchoolClass, class_of


class Goal(models.Model):
    """So many minutes of practice on one day."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="goals")
    day = models.DateField()
    minutes = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        text = ngettext("{count} minute of practice", "{count} minutes of practice", self.minutes)
        return text.format(count=self.minutes)


class Quiz(models.Model):
    """A live class that is to be held. Whichever is opened that day counts as it."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="quizzes")
    day = models.DateField()

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "quizzes"

    def __str__(self) -> str:
        return _("On what has been taught so far")


def class_goals(user: User | None) -> dict[date, int]:
    """By day, in the class that they follow. They take the place of the trainee's own daily goal."""
    school_class = class_of(user)
    return dict(school_class.goals.order_by("minutes").values_list("day", "minutes")) if school_class else {}
