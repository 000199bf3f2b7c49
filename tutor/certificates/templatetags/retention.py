from django import template

from tutor.certificates.models import years_kept

register = template.Library()
register.simple_tag(years_kept)
