from django.urls import include, path
from django.views.i18n import set_language

from tutor.site import errors, views

# The busiest first, since addresses are tried in order.
_APPS = ("practice", "classroom", "accounts", "school", "rulebook", "authoring", "courses", "reports")

urlpatterns = [
    path("", views.home, name="home"),
    path("join/", views.join, name="join"),
    path("language/", set_language, name="language"),
    path("health/", views.health, name="health"),
    path("account/data.json", views.my_data, name="my-data"),
    path("account/delete/", views.delete_account, name="delete-account"),
    path("merge/", views.merge, name="merge"),
    path("backup/", views.backup, name="backup"),
    path("deployment/", views.deployment, name="deployment"),
    *(path("", include(f"tutor.{app}.urls")) for app in _APPS),
]

handler400, handler403, handler404, handler500 = (
    errors.bad_request,
    errors.forbidden,
    errors.not_found,
    errors.server_error,
)
