from datetime import timedelta
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from tutor.accounts.models import Invitation, Role, User
from tutor.ops.database import prepare_database
from tutor.privacy.wipe import wipe_after_commit
from tutor.sittings.question_store import forget_unused_questions


class Command(BaseCommand):
    help = "Remove visitors who have not come back, with their work, and expired sessions and invitations."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--days", type=int, default=90, help="how long they must have been away (default: %(default)s)"
        )

    def handle(self, *args: Any, days: int, **options: Any) -> None:
        if not 0 <= days <= 36_500:
            raise CommandError("--days must be from 0 to 36500.")
        prepare_database()
        since = timezone.now() - timedelta(days)
        visitors = User.objects.filter(role=Role.VISITOR, created_at__lt=since).exclude(last_login__gte=since)
        abandoned = visitors.exclude(attempts__answered_at__gte=since).exclude(sittings__started_at__gte=since)
        ids = list(abandoned.values_list("pk", flat=True))
        for user_id in ids:
            abandoned.filter(pk=user_id).delete()
        Invitation.objects.filter(expires_at__lt=timezone.now()).delete()
        forget_unused_questions()
        call_command("clearsessions")
        if ids:
            wipe_after_commit()
        self.stdout.write(f"Visitors removed: {len(ids)}.")
