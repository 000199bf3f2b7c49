from django.http import Http404


class RefusedError(Exception):
    """Nothing was changed. Its text tells the user why."""


class RemovedError(RefusedError, Http404):
    """A view that has nothing better to say lets it through, and so answers as it would a moment later."""
