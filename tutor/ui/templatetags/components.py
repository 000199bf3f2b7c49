from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def tab(context: template.RequestContext, label: str, route: str, *arguments: object) -> SafeString:
    address = reverse(route, args=arguments)
    link = '<a href="{}" aria-current="page">{}</a>' if address == context.request.path else '<a href="{}">{}</a>'
    return format_html(link, address, label)
