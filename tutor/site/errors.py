"""Error pages. Each says what happened and what to do next."""

import errno
import sys

from django.conf import settings
from django.core.exceptions import BadRequest, TooManyFilesSent
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from tutor.courses.exams.middleware import ExamRequest, find_lock
from tutor.ui.pages import frame_for, notice


class NotUtf8Error(BadRequest):
    pass


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, NotUtf8Error):
        text = _("Nothing was saved. Set your browser’s text encoding to UTF-8, reload the page and try again.")
        return _bare(request, _("That form was not sent as UTF-8"), text, 400)
    if isinstance(exception, TooManyFilesSent):
        text = _("Nothing was saved. Go back and choose {count} files at most.")
        return _bare(
            request, _("That is too many files"), text.format(count=settings.DATA_UPLOAD_MAX_NUMBER_FILES), 400
        )
    return _bare(
        request,
        _("That request cannot be used"),
        _(
            "It was too large or damaged, or came to an address that this server does not answer to. Go back and try again."
        ),
        400,
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return notice(
        request, _("This page is not for your account"), _("Sign in with another account, or go back to practice."), 403
    )


def not_found(request: ExamRequest, exception: Exception) -> HttpResponse:
    # The middleware looks for the lock only at an address that has a view.
    find_lock(request)
    return notice(
        request,
        _("There is no such page"),
        _("Check the address. If it is someone's own work, they must be signed in to see it."),
        404,
    )


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _bare(
        request,
        _("This page has expired"),
        _("Nothing was saved. Reload the page, sign in if you are asked to, and try again. Cookies must be allowed."),
        403,
    )


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if _is_full_disk(error):
        return _bare(
            request,
            _("The server's disk is full"),
            _(
                "Your last step was not saved; everything before it is safe. Ask whoever runs the server to free some space, then try again."
            ),
            507,
        )
    if isinstance(error, OperationalError | InterfaceError):
        return _bare(
            request,
            _("The records cannot be reached"),
            _("Your last step may not have been saved. Wait a moment and try again."),
            503,
        )
    return _bare(
        request, _("Something went wrong"), _("Try again. If it happens again, tell whoever runs the server."), 500
    )


def _is_full_disk(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    cause = error.__cause__ if isinstance(error, DatabaseError) else None
    return getattr(cause, "sqlite_errorname", "") == "SQLITE_FULL" or getattr(cause, "sqlstate", "") == "53100"


def _bare(request: HttpRequest, title: str, text: str, status: int) -> HttpResponse:
    """Rendered without the request, so that it needs neither the database nor a session."""
    html = render_to_string("notice.html", {"title": title, "text": text, "frame": frame_for(request)})
    return HttpResponse(html, status=status, headers={"Vary": "HX-Request"})
