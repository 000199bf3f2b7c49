from django.urls import include, path
from django.views.i18n import set_language

from tutor.site import errors
from tutor.site.views import classes, codes, home, manifest, marks, people

# The busiest first, since addresses are tried in order.
_APPS = (
    "box",
    "practice",
    "classroom",
    "accounts",
    "school",
    "rulebook",
    "library",
    "courses",
    "certificates",
    "reports",
    "privacy",
    "ops",
)

urlpatterns = [
    path("", home.home, name="home"),
    path("join/", codes.join, name="join"),
    path("language/", set_language, name="language"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    *(path("", include(f"tutor.{app}.urls")) for app in _APPS),
    path("path/", home.whole_path, name="path"),
    path("marks/", marks.marks, name="marks"),
    path("classes/", classes.classes, name="classes"),
    path("classes/<int:class_id>/settings/", classes.class_settings, name="class-settings"),
    path("classes/<int:class_id>/people/", people.people, name="people"),
    path("classes/<int:class_id>/people/<int:user_id>/", people.trainee, name="trainee"),
]

handler400, handler403, handler404, handler500 = (
    errors.bad_request,
    errors.forbidden,
    errors.not_found,
    errors.server_error,
)
