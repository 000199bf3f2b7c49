"""What a browser needs to put the app on a home screen. There is no service worker, so no page is ever kept."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

_ICONS = (("192.png", 192, "any"), ("512.png", 512, "any"), ("maskable.png", 512, "maskable"))


def manifest(request: HttpRequest) -> JsonResponse:
    home = reverse("home")
    fields = {
        "id": home,
        "name": "Stud Tutor",
        "short_name": "Stud Tutor",
        "description": _("Learn to deal stud at the table, ten minutes a day."),
        "lang": get_language(),
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "theme_color": "#14654a",
        "background_color": "#f7f6f2",
        "icons": [
            {"src": static(f"icons/{name}"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size, purpose in _ICONS
        ],
    }
    return JsonResponse(fields, content_type="application/manifest+json")
