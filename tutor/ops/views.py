import tempfile

from django.conf import settings
from django.db import Error, connection
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone

from tutor.accounts.access import Request, founder_only, instructors_only
from tutor.ops.backup import write_backup
from tutor.ui.pages import as_download, page


def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return HttpResponse("the database does not answer\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


@founder_only
def backup(request: Request) -> HttpResponseBase:
    if request.method != "POST":
        return page(request, "ops/backup.html", {})
    file = tempfile.TemporaryFile(dir=settings.DATA_FOLDER)  # noqa: SIM115 - the response closes it
    write_backup(file)
    file.seek(0)
    return as_download(FileResponse(file, content_type="application/zip"), f"stud-tutor-{timezone.localdate()}.zip")


@instructors_only
def deployment(request: Request) -> HttpResponse:
    """The guide itself, so that it can be read with no internet and no checkout."""
    text = (settings.ASSETS / "docs" / "deployment.md").read_text(encoding="utf-8")
    return page(request, "ops/deployment.html", {"text": text})
