"""The dealer's card: one table's rules on one sheet of paper."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from tutor.drills.syllabus import Syllabus
from tutor.drills.words.manual import own_rulings, who_rules_text
from tutor.drills.words.money import write_rake
from tutor.rulebook.reader import reader_of
from tutor.stud.games import BRING_IN_RULES, LEAD_RULES, RANKING_RULES
from tutor.stud.rules import Rule
from tutor.ui.citations import cite
from tutor.ui.pages import page

_ON_THE_CARD = (
    *(Rule.DEAL_ORDER, Rule.DEAL_BURN, *BRING_IN_RULES, Rule.BRING_IN_SUIT),
    *(Rule.BET_COMPLETE, Rule.BET_LIMITS, Rule.BET_CAP, Rule.BET_CAP_LIFTED),
    *(Rule.OPEN_PAIR_WHO, Rule.OPEN_PAIR_HIGH_ONLY),
    *(*LEAD_RULES, Rule.FIRST_TIE, Rule.FIRST_ALL_IN),
    *(Rule.ALL_IN_UNDER_HALF, Rule.ALL_IN_HALF_OR_MORE, Rule.POT_SIDE, Rule.SHOWDOWN_AFTER_BET, Rule.SHOWDOWN_CHECKED),
    *(*RANKING_RULES, Rule.SPLIT_HIGH_LOW, Rule.SPLIT_ODD_CHIP),
    *(Rule.STUB_COUNT_FIRST, Rule.STUB_DEAL_ON, Rule.ANNOUNCE_REQUIRED),
)
_FIXED_LIMIT_ONLY = (Rule.BET_COMPLETE, Rule.BET_LIMITS, Rule.OPEN_PAIR_WHO, Rule.OPEN_PAIR_HIGH_ONLY)
# The letters that fit a sheet of A4 or Letter in each size of print.css, in a font as wide as DejaVu Sans.
_TYPE_SIZES = {"large": 4900, "middling": 6200, "small": 7600}


def card(request: HttpRequest) -> HttpResponse:
    reader = reader_of(request)
    cited = [cite(rule, reader.syllabus.house) for rule in _wanted(reader.syllabus) if reader.meets(rule)]
    paragraphs = {rule.title: rule.text for rule in cited} | {
        _("Irregularities"): who_rules_text(reader.syllabus.house)
    }
    paragraphs |= own_rulings(reader.syllabus.house)
    rakes = {write_rake(stakes, reader.syllabus.currency) for stakes in reader.syllabus.stakes}
    if len(rakes) == 1 and (rake := rakes.pop()):
        paragraphs[_("The rake at this table")] = f"{rake}."
    letters = sum(len(title) + len(text) for title, text in paragraphs.items())
    size = next((size for size, most in _TYPE_SIZES.items() if letters <= most), "smallest")
    return page(request, "rulebook/card.html", {"reader": reader, "paragraphs": paragraphs, "size": size})


def _wanted(table: Syllabus) -> list[Rule]:
    """Spread limit and the rake are there for a table that has them, and change for one that teaches it."""
    has_fixed_limit = not all(stakes.spread for stakes in table.stakes)
    rules = [rule for rule in _ON_THE_CARD if has_fixed_limit or rule not in _FIXED_LIMIT_ONLY]
    if any(stakes.spread for stakes in table.stakes):
        rules += [Rule.SPREAD_BET, Rule.SPREAD_RAISE, Rule.SPREAD_BRING_IN]
    if any(stakes.rake for stakes in table.stakes):
        rules += [Rule.RAKE_AMOUNT, Rule.RAKE_SIDE_POTS]
    if "chips" in table.topics and has_fixed_limit:
        rules.append(Rule.CHIP_CHANGE)
    return rules
