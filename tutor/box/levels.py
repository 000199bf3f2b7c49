"""The four levels, and the ways in which they differ. Pages and actions ask these, never the level."""

from typing import TYPE_CHECKING, NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Level(models.TextChoices):
    WATCH = "watch", pgettext_lazy("level", "Watch")
    GUIDED = "guided", pgettext_lazy("level", "Guided")
    SOLO = "solo", pgettext_lazy("level", "Solo")
    AUDITION = "audition", pgettext_lazy("level", "Full speed")


class LevelSettings(NamedTuple):
    """Times are in milliseconds."""

    summary: "StrOrPromise"
    pace: int  # how long a player takes over a move, on average
    player_errors: float  # in a hand, on average
    patience: int | None = None  # how long the table waits for the dealer before a player speaks up
    prompts_after: int | None = None
    app_deals: bool = False
    totals: bool = True
    labels: bool = True  # the table has print that a real one lacks, such as who has checked

    @property
    def is_helped(self) -> bool:
        """Errors are explained at once, and after a player error the next player waits."""
        return self.patience is None


LEVEL_SETTINGS = {
    Level.WATCH: LevelSettings(
        _("The app deals, and says what it does and why."), pace=1200, player_errors=0.7, app_deals=True
    ),
    Level.GUIDED: LevelSettings(
        _("What is due lights up after a pause, and errors are explained at once."),
        pace=1400,
        player_errors=0.7,
        prompts_after=5000,
    ),
    Level.SOLO: LevelSettings(
        _("No help. Your errors wait for the review."), pace=1250, player_errors=1.0, patience=15_000
    ),
    Level.AUDITION: LevelSettings(
        _("A real table's pace, no printed totals, and more trouble."),
        pace=950,
        player_errors=1.8,
        patience=8000,
        totals=False,
        labels=False,
    ),
}
