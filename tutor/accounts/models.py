import unicodedata
from datetime import tzinfo
from typing import Any, ClassVar, Self
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from tutor.accounts.alphabet import SortNameField, sort_key_of
from tutor.accounts.codes import write_code

MAX_NAME = 100
MAX_USERNAME = 60
USUAL_GOAL = 10
_SORTED_BY = frozenset({"name", "username"})


def plain_username(typed: str) -> str:
    """Phones capitalise the first letter, so case never matters."""
    return unicodedata.normalize("NFKC", typed).strip().lower()


class Role(models.TextChoices):
    VISITOR = "visitor"  # known only by a browser's cookie
    TRAINEE = "trainee"
    INSTRUCTOR = "instructor"


class UserQuerySet(models.QuerySet["User"]):
    def update(self, **changes: Any) -> int:
        """Keeps `sort_name` in step. `bulk_update` comes through here too."""
        if _SORTED_BY.isdisjoint(changes):
            return super().update(**changes)
        with transaction.atomic():
            ids = list(self.values_list("pk", flat=True))
            count = super().update(**changes)
            for user in User.objects.only(*_SORTED_BY).in_bulk(ids).values():
                User.objects.filter(pk=user.pk).update(sort_name=sort_key_of(user))
        return count


class UserManager(BaseUserManager["User"]):
    def get_queryset(self) -> UserQuerySet:
        return UserQuerySet(self.model, using=self._db)

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=plain_username(username or ""))


class User(AbstractBaseUser):
    # Null, not empty, so that any number of people can be without one.
    username = models.CharField(max_length=MAX_USERNAME, unique=True, null=True)
    code = models.CharField(max_length=12, unique=True, null=True)  # the personal code on a slip
    name = models.CharField(max_length=MAX_NAME, blank=True)
    sort_name = SortNameField(default="", editable=False)  # order people by this, never by `name`
    email = models.EmailField(blank=True)
    role = models.CharField(max_length=12, choices=Role, default=Role.VISITOR)
    is_active = models.BooleanField(default=True)  # false once only their place in a gradebook is left
    is_founder = models.BooleanField(default=False)  # the first instructor, who may take backups
    is_sample = models.BooleanField(default=False)
    sign_outs = models.PositiveIntegerField(default=0)  # raising it ends every session
    created_at = models.DateTimeField(default=timezone.now)
    time_zone = models.CharField(max_length=60, blank=True)
    syllabus = models.JSONField(default=dict)  # their own table, used while they are in no class
    # Of their class's games and limits, the one that they keep to. See ui.limits.limit_id.
    game = models.CharField(max_length=8, blank=True)
    limit = models.CharField(max_length=100, blank=True)
    hides_totals = models.BooleanField(default=False)  # they read the chips, with no sums printed beside them
    # Only then does a request of theirs look for an assigned exam that is under way.
    has_sat_exam = models.BooleanField(default=False, db_default=False)
    audition_date = models.DateField(null=True)
    daily_goal = models.PositiveSmallIntegerField(default=USUAL_GOAL, db_default=USUAL_GOAL)  # in minutes

    USERNAME_FIELD = "username"
    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        indexes = [models.Index(fields=["role", "created_at"])]
        constraints = [
            models.UniqueConstraint(fields=["is_founder"], condition=models.Q(is_founder=True), name="one_founder")
        ]

    def __str__(self) -> str:
        if not self.is_active:
            return _("Deleted account")
        return self.name or self.username or (_("Visitor") if self.is_visitor else _("Trainee"))

    def save(self, *, update_fields: Any = None, **options: Any) -> None:
        if update_fields and not _SORTED_BY.isdisjoint(update_fields):
            update_fields = [*update_fields, "sort_name"]
        super().save(update_fields=update_fields, **options)

    @property
    def is_visitor(self) -> bool:
        return self.role == Role.VISITOR

    @property
    def is_instructor(self) -> bool:
        return self.role == Role.INSTRUCTOR

    @property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.time_zone) if self.time_zone else timezone.get_default_timezone()

    @property
    def written_code(self) -> str:
        return write_code(self.code or "")

    def get_session_auth_hash(self) -> str:
        return salted_hmac("tutor.session", f"{self.password}:{self.sign_outs}", algorithm="sha256").hexdigest()


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def open(self) -> Self:
        return self.filter(expires_at__gt=timezone.now())


class Invitation(models.Model):
    """A link that makes one instructor. It is deleted as it is used."""

    token_hash = models.CharField(max_length=64, unique=True)
    invited_by = models.ForeignKey(User, models.CASCADE, null=True)  # nobody, for the first-start link
    expires_at = models.DateTimeField()

    objects = InvitationQuerySet.as_manager()

    def __str__(self) -> str:
        return f"invitation {self.pk}"


class Counter(models.Model):
    """How often something has been tried lately. In the database, so that several servers share it."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key


class IdempotencyKey(models.Model):
    """A form that has been sent, and what came of it. See `sent_once`."""

    key = models.CharField(max_length=64, primary_key=True)
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)
    destination = models.TextField(blank=True)  # empty while the form is being carried out
    messages = models.JSONField(default=list)
    newcomer = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")  # for whom it began a session
    proof = models.CharField(max_length=64, blank=True)  # of the browser that this session was meant for

    def __str__(self) -> str:
        return self.key
