"""The parts that pages are built from. Each tag draws the template of its name in templates/components/."""

import json
from typing import Any

from django import template
from django.core.paginator import Page
from django.forms import BoundField
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

from tutor.ui.charts import Bar
from tutor.ui.icons import draw_icon
from tutor.ui.templatetags import questions

register = template.Library()
register.tags.update(questions.register.tags)
register.filters.update(questions.register.filters)
register.simple_tag(draw_icon, name="icon")

Values = dict[str, Any]

_HTMX_CONFIG = {
    # The content security policy allows neither inline styles nor evaluated text.
    "includeIndicatorStyles": False,
    "allowEval": False,
    "allowScriptTags": False,
    "attributesToSettle": [],
    # A shared device must keep no copy of a page.
    "historyCacheSize": 0,
    "refreshOnHistoryMiss": True,
    "timeout": 30_000,
}


@register.simple_tag
def htmx_config() -> str:
    return json.dumps(_HTMX_CONFIG)


@register.inclusion_tag("components/stylesheets.html")
def stylesheets(*names: str) -> Values:
    return {"paths": [f"css/{name}.css" for name in names]}


@register.inclusion_tag("components/script.html")
def script(name: str) -> Values:
    return {"path": f"js/{name}.js"}


@register.simple_block_tag
def note(content: SafeString, kind: str = "", *, role: str = "", announce: bool = False) -> SafeString:
    """`kind` is success, warning or error. With `announce`, a screen reader hears it after an htmx swap."""
    values = {"content": content, "kind": kind, "role": role, "announce": announce}
    return render_to_string("components/note.html", values)


@register.inclusion_tag("components/figure.html")
def figure(label: str, value: object, *, of: int | None = None, unit: str = "") -> Values:
    """One item of a list whose class is "figures"."""
    return {"label": label, "value": f"{value}{unit}" if of is None else f"{value} / {of}"}


@register.simple_block_tag
def tabs(content: SafeString, label: str) -> SafeString:
    return render_to_string("components/tabs.html", {"content": content, "label": label})


@register.inclusion_tag("components/tab.html", takes_context=True)
def tab(context: template.RequestContext, label: str, route: str, *arguments: object) -> Values:
    address = reverse(route, args=arguments)
    return {"label": label, "address": address, "is_current": address == context.request.path}


@register.simple_block_tag
def cover(content: SafeString, title: str, *, icon: str, kicker: str = "") -> SafeString:
    """The head of a page that is a way in: its title on the table's cloth, and the block's content under that."""
    values = {"content": content, "title": title, "icon": icon, "kicker": kicker}
    return render_to_string("components/cover.html", values)


@register.inclusion_tag("components/back_link.html")
def back_link(label: str, route: str, *arguments: object) -> Values:
    return {"label": label, "address": reverse(route, args=arguments)}


@register.inclusion_tag("components/link_row.html")
def link_row(address: str, title: str, detail: str = "", *, icon: str = "", badge: str = "") -> Values:
    """One item of a list whose class is "rows"."""
    return {"address": address, "title": title, "detail": detail, "icon": icon, "badge": badge}


@register.inclusion_tag("components/pagination.html", takes_context=True)
def pagination(context: template.RequestContext, page: "Page[Any]") -> Values:
    return {"page": page, "query": context.request.GET}


@register.inclusion_tag("components/progress.html")
def progress(number: int, total: int) -> Values:
    return {"number": number, "total": total}


@register.inclusion_tag("components/field.html")
def field(bound: BoundField) -> Values:
    return {"field": bound}


@register.inclusion_tag("components/link_field.html")
def link_field(label: str, link: str) -> Values:
    """A link to copy: a tap selects all of it."""
    return {"label": label, "link": link}


@register.simple_block_tag
def search_form(content: SafeString, query: str) -> SafeString:
    return render_to_string("components/search_form.html", {"content": content, "query": query})


@register.inclusion_tag("components/post_button.html")
def post_button(
    label: str, action: str = "", *, name: str = "", value: object = "", kind: str = "", confirm: str = ""
) -> Values:
    """A form that is only a button. `kind` is primary, danger or link."""
    return {"label": label, "action": action, "name": name, "value": value, "kind": kind, "confirm": confirm}


@register.inclusion_tag("components/print_button.html")
def print_button(kind: str = "") -> Values:
    return {"kind": kind}


@register.inclusion_tag("components/downloads.html")
def downloads(label: str, route: str, *arguments: object) -> Values:
    """A link for each kind of spreadsheet. The route's last argument is the kind."""
    return {"label": label} | {kind: reverse(route, args=[*arguments, kind]) for kind in ("xlsx", "csv")}


@register.inclusion_tag("components/heading_row.html")
def heading_row(*headings: object) -> Values:
    """A list among the headings gives a column for each of its items."""
    groups = [heading if isinstance(heading, list | tuple) else [heading] for heading in headings]
    return {"headings": [heading for group in groups for heading in group]}


@register.inclusion_tag("components/bars.html")
def bars(bars: list[Bar], label: str) -> Values:
    return {"bars": bars, "label": label}
