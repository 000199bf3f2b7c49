"""How the packages above this one hear of a change."""

from django.dispatch import Signal

# Sent with `enrolment` once its new extra time is saved, inside that transaction.
extra_time_changed = Signal()
