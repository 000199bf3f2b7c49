from django import template

from tutor.accounts.once import FIELD, new_token

register = template.Library()


@register.inclusion_tag("accounts/once.html")
def once() -> dict[str, str]:
    """The hidden token by which `sent_once` knows a form that it has seen."""
    return {"name": FIELD, "token": new_token()}
