from django.db import models

from tutor.sittings.models.sittings import Sitting


class PlacementLesson(models.Model):
    """A lesson that one question of a placement check is about, or an introduction, which no question is about."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="placement_lessons")
    lesson = models.CharField(max_length=40)
    number = models.PositiveIntegerField(null=True)  # of the question

    def __str__(self) -> str:
        return self.lesson
