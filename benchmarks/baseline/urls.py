import secrets

from django.db import transaction
from django.http import HttpResponse
from django.template import engines
from django.urls import path

from benchmarks.baseline import PATH
from tutor.accounts.access import Request, signed_in
from tutor.accounts.models import Counter
from tutor.site import urls

_FRAGMENT = engines["django"].from_string('<p class="note success">{{ count }}</p>')


@signed_in
def baseline(request: Request) -> HttpResponse:
    """Reads a row, inserts one, updates one and renders a fragment."""
    key = f"baseline:{request.user.pk}"
    with transaction.atomic():
        counter = Counter.objects.get(key=key)
        Counter.objects.create(key=f"{key}:{secrets.token_hex(8)}", expires_at=counter.expires_at)
        Counter.objects.filter(key=key).update(count=counter.count + 1)
    return HttpResponse(_FRAGMENT.render({"count": counter.count + 1}))


urlpatterns = [path(PATH.lstrip("/"), baseline), *urls.urlpatterns]
