"""Asking the floor: any table, with its ruling and the reasons."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import known_user
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import situations_at
from tutor.drills.words.rules import UNSETTLED
from tutor.drills.words.rulings import ruling_lines
from tutor.rulebook.differences import grouped
from tutor.rulebook.reader import Reader
from tutor.school.table import my_table
from tutor.stud.hand import Hand
from tutor.stud.house import PRESETS
from tutor.stud.replay import under
from tutor.ui.citations import cite
from tutor.ui.editor import HomeTable, open_editor
from tutor.ui.pages import page
from tutor.ui.public_address import address

_EXPLAINED_BY = ("bring-in", "first-to-act", "legal-bets", "pots", "rake", "short-stub", "showdown-order", "payout")


def floor(request: HttpRequest) -> HttpResponse:
    # Here `rules` in the address is the editor's own field, so it must not stand in for the reader's table.
    reader = Reader(my_table(known_user(request)), is_own_table=True)
    editor = open_editor(request, HomeTable(_("My table"), reader.syllabus))
    if editor.moved:
        return redirect(editor.url)
    context: dict[str, object] = {"reader": reader, "editor": editor}
    if editor.hand:
        context |= _ruling(editor.hand, editor.currency)
        context["link"] = address(request, f"{request.path}?hand={editor.word}")
    return page(request, "rulebook/floor.html", context)


def _ruling(hand: Hand, currency: str) -> dict[str, object]:
    situations = situations_at(hand, [DRILLS[slug] for slug in _EXPLAINED_BY], currency)
    elsewhere = {house: under(hand, house) for house in PRESETS.values() if house != hand.setup.house}
    impossible = _("The betting could not have gone this way.")
    return {
        "ruling": list(ruling_lines(hand)),
        "reasons": [reason for found in situations for reason in DRILLS[found.drill].explain(found).reasons],
        "rules": [cite(rule, hand.setup.house) for rule in hand.ruling.rules],
        "unsettled": [UNSETTLED[point] for point in sorted(hand.ruling.unsettled)],
        "elsewhere": grouped(
            {house: " ".join(ruling_lines(other)) if other else impossible for house, other in elsewhere.items()}
        ),
    }
