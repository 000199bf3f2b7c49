"""The Practise tab."""

from django.http import HttpRequest, HttpResponse

from tutor.accounts.access import known_user
from tutor.library.models import RealHand
from tutor.practice.drill_tiles import drill_tiles
from tutor.practice.five_minutes import five_minutes_of
from tutor.school.table import my_table, table_name
from tutor.sittings.models import record_of
from tutor.ui.pages import page


def practise(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    table = my_table(user)
    tiles = list(drill_tiles(record_of(user), table))
    context = {
        "five_minutes": five_minutes_of(user),
        "tiles": [tile for tile in tiles if tile.is_on_the_syllabus],
        "other_tiles": [tile for tile in tiles if not tile.is_on_the_syllabus],
        "has_real_hands": RealHand.objects.exists(),
        "table_name": table_name(table),
    }
    return page(request, "practice/practise.html", context)
