"""How the packages above this one hear of a change."""

from django.dispatch import Signal

# Sent with `enrolment` once its new extra time is saved, inside that transaction.
extra_time_changed = Signal()
# Sent with `enrolment` once its new listed name is saved, inside that transaction.
name_changed = Signal()
# Sent with `place` and `is_member` when a trainee is removed or let back in, inside that transaction.
membership_changed = Signal()
# Sent with `school_class`, its former zone as `before`, and `by`, once its new time zone is saved, in that transaction.
zone_changed = Signal()
