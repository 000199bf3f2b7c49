import hashlib
import secrets
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from tutor.accounts.codes import PERSONAL_CODE, new_code
from tutor.accounts.models import Invitation, Role, User

INVITATION_DAYS = 7


def create_visitor() -> User:
    return User.objects.create(password=make_password(None))


def new_trainee(name: str, email: str = "") -> User:
    """Not yet saved."""
    return User(name=name, email=email, role=Role.TRAINEE, password=make_password(None), code=new_code(PERSONAL_CODE))


def lock_account(user_id: int) -> User:
    """Keeps it from being merged or deleted until this transaction ends. Raises User.DoesNotExist if it has been."""
    return User.objects.select_for_update(no_key=True).get(pk=user_id, is_active=True)


def save_account(user: User, username: str, password: str, name: str) -> User:
    """An empty username or password stays as it was. A visitor keeps their row, and so their work."""
    user.username, user.name = username or user.username, name
    changed = ["username", "name"]
    if password:
        user.set_password(password)
        user.role = Role.TRAINEE if user.is_visitor else user.role
        changed += ["password", "role"]
    with transaction.atomic():
        if user.pk:
            lock_account(user.pk)
        user.save(update_fields=changed if user.pk else None)
    return user


@transaction.atomic
def replace_code(user: User, *, revoke: bool = False) -> None:
    """The old slip stops working, on the devices where it was used too."""
    user.code = None if revoke else new_code(PERSONAL_CODE)
    user.sign_outs = lock_account(user.pk).sign_outs + 1
    user.save(update_fields=["code", "sign_outs"])


def reset_password(user: User) -> str:
    password = f"{new_code(5)}-{new_code(5)}".lower()
    user.set_password(password)
    user.save(update_fields=["password"])
    return password


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def invite(by: User | None) -> str:
    token = secrets.token_urlsafe(24)
    Invitation.objects.create(
        token_hash=token_hash(token), invited_by=by, expires_at=timezone.now() + timedelta(INVITATION_DAYS)
    )
    return token


def invite_founder() -> str | None:
    """The first-start link's token, for as long as there is no first instructor."""
    return None if User.objects.filter(is_founder=True).exists() else invite(by=None)


def accept_invitation(invitation: Invitation, username: str, password: str, name: str) -> User | None:
    """None if someone else used it first. Always a new account: another instructor may hold a trainee's slip."""
    founding = invitation.invited_by_id is None
    user = User(
        username=username, name=name, role=Role.INSTRUCTOR, is_founder=founding, password=make_password(password)
    )
    with transaction.atomic():
        deleted, _ = Invitation.objects.open().filter(pk=invitation.pk).delete()
        if not deleted:
            return None
        if founding:
            Invitation.objects.filter(invited_by=None).delete()
        user.save()
    return user
