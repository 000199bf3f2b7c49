"""The tabs round every page, and which of them a page is under."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.http import HttpRequest
from django.utils.translation import gettext_lazy, pgettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class MainTab:
    label: "StrOrPromise"
    route: str
    icon: str
    # The first part of the address of each page that is under it.
    folders: tuple[str, ...]


TRAINEE_TABS = (
    MainTab(pgettext_lazy("tab", "Learn"), "home", "learn", ("", "path", "lessons", "placement", "units")),
    MainTab(pgettext_lazy("tab", "Practise"), "practise", "practise", ("practise", "speed", "audition", "real")),
    MainTab(pgettext_lazy("tab", "Deal"), "box", "deal", ("box", "deal")),
    MainTab(pgettext_lazy("tab", "Rules"), "rules", "rules", ("rules", "floor", "card", "glossary", "presets")),
    MainTab(pgettext_lazy("tab", "Me"), "me", "me", ("me", "marks", "account", "settings")),
)
INSTRUCTOR_TABS = (
    MainTab(
        gettext_lazy("Classes"),
        "classes",
        "people",
        ("classes", "assignments", "console", "practicals", "certificates"),
    ),
    MainTab(gettext_lazy("Drill sets"), "sets", "library", ("sets", "editor")),
    MainTab(gettext_lazy("Real hands"), "real-hands", "card", ("real",)),
)
_FOR_TRAINEES = {folder: tab for tab in TRAINEE_TABS for folder in tab.folders}
_FOR_INSTRUCTORS = _FOR_TRAINEES | {folder: tab for tab in INSTRUCTOR_TABS for folder in tab.folders}


def main_tabs(request: HttpRequest) -> dict[str, object]:
    def current_tab() -> MainTab | None:
        tabs = _FOR_INSTRUCTORS if getattr(request.user, "is_instructor", False) else _FOR_TRAINEES
        return tabs.get(request.path_info.split("/")[1])

    return {"trainee_tabs": TRAINEE_TABS, "instructor_tabs": INSTRUCTOR_TABS, "current_tab": current_tab}
