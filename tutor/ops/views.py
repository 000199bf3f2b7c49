import tempfile
from contextlib import ExitStack

from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, founder_only, instructors_only
from tutor.jobs.queues import long_work
from tutor.ops.backup import write_backup
from tutor.ops.forms import AddressForm
from tutor.ops.health import trouble
from tutor.ops.network import own_addresses
from tutor.privacy.wipe import COPIES_KEPT_DAYS
from tutor.site.backup_files import latest_backup
from tutor.ui.pages import as_download, next_page, page
from tutor.ui.public_address import choose_address, site_address


def health(request: HttpRequest) -> HttpResponse:
    found = trouble()
    return HttpResponse(f"{found or 'ok'}\n", content_type="text/plain", status=503 if found else 200)


@long_work(only="POST")
@founder_only
def backup(request: Request) -> HttpResponseBase:
    if request.method != "POST":
        context = {"folder": settings.BACKUP_FOLDER, "days": COPIES_KEPT_DAYS, "backup": latest_backup()}
        return page(request, "ops/backup.html", context)
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile(dir=settings.DATA_FOLDER))
        write_backup(file)
        on_failure.pop_all()
    file.seek(0)
    return as_download(FileResponse(file, content_type="application/zip"), f"stud-tutor-{timezone.localdate()}.zip")


@instructors_only
def deployment(request: Request) -> HttpResponse:
    """The guide itself, so that it can be read with no internet and no checkout."""
    text = (settings.ASSETS / "docs" / "guides" / "deployment.md").read_text(encoding="utf-8")
    return page(request, "ops/deployment.html", {"text": text})


@instructors_only
def room_address(request: Request) -> HttpResponse:
    addresses = own_addresses(settings.LAN_HOST) if settings.LAN else []
    if not addresses:
        return page(request, "ops/address.html", {"is_classroom": settings.LAN})
    form = AddressForm(
        request.POST if request.method == "POST" else None,
        initial={"address": site_address(request)},
        addresses=addresses,
        port=int(request.get_port()),
    )
    if form.is_valid():
        choose_address(chosen := form.cleaned_data["address"])
        messages.success(request, _("QR codes and links now name {address}.").format(address=chosen))
        return redirect(next_page(request, request.path))
    return page(request, "ops/address.html", {"is_classroom": True, "form": form})
