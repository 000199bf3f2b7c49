"""Lets a script tell this server's replies from those of a Wi-Fi sign-in page or a proxy, which have any status."""

from django.http import HttpRequest, HttpResponseBase

from tutor.accounts.middleware import Respond

# static/js/server.js looks for it.
HEADER = "Stud-Tutor"


def mark_own_replies(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        response[HEADER] = "1"
        return response

    return middleware
