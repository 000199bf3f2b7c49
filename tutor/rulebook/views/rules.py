"""The pages for looking things up."""

from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from tutor.accounts.alphabet import sort_key
from tutor.drills.syllabus import TOPIC_OF, TOPICS
from tutor.drills.words.house import PRESET_NAMES, SWITCH_NAMES, is_house_choice, setting_text
from tutor.drills.words.rules import UNSETTLED
from tutor.rulebook.differences import cases_of, grouped
from tutor.rulebook.examples import example_of
from tutor.rulebook.glossary import GLOSSARY, Term
from tutor.rulebook.lessons import lesson_on
from tutor.rulebook.reader import Reader, reader_of
from tutor.rulebook.search import MAX_QUERY, search
from tutor.stud.house import PRESETS, SWITCHES, HouseRules
from tutor.stud.rules import Rule
from tutor.ui.citations import Citation, cite
from tutor.ui.pages import page
from tutor.ui.stage import answered_stage


class ListedRule(NamedTuple):
    """A rule in the list."""

    rule: Citation
    arises: bool  # at the reader's table
    remedies: list[str]  # shown among the results of a search


def rules(request: HttpRequest) -> HttpResponse:
    reader, query = reader_of(request), request.GET.get("q", "")[:MAX_QUERY].strip()
    found: list[Rule | Term] = list(Rule)
    if query:
        texts: dict[Rule | Term, str] = {rule: _searched_text(rule, reader.syllabus.house) for rule in Rule}
        texts |= {term: f"{term.word} {term.meaning}" for term in GLOSSARY}
        found = search(query, texts, [get_language() or "en"])
    entries = {rule: _entry(rule, reader, with_remedies=bool(query)) for rule in found if isinstance(rule, Rule)}
    topics = [
        (topic.title, [entry for rule, entry in entries.items() if TOPIC_OF[rule] == slug])
        for slug, topic in TOPICS.items()
    ]
    context = {
        "reader": reader,
        "query": query,
        "topics": [(title, entries) for title, entries in topics if entries],
        "terms": [term for term in found if isinstance(term, Term)],
    }
    return page(request, "rulebook/rules.html", context)


def _searched_text(rule: Rule, house: HouseRules) -> str:
    """What the rule's own page says. For an irregularity, most of that is in its cases."""
    cited = cite(rule, house)
    cases = [f"{case.story} {case.here}" for case in cases_of(rule, house)]
    return " ".join([cited.id, cited.title, cited.text, *cases])


def _entry(rule: Rule, reader: Reader, *, with_remedies: bool) -> ListedRule:
    house = reader.syllabus.house
    remedies = [case.here for case in cases_of(rule, house) if case.mishap] if with_remedies else []
    return ListedRule(cite(rule, house), reader.meets(rule), list(dict.fromkeys(remedies)))


def rule(request: HttpRequest, rule_id: str) -> HttpResponse:
    if rule_id not in Rule.__members__.values():
        raise Http404
    rule, reader = Rule(rule_id), reader_of(request)
    house = reader.syllabus.house
    example, cases = example_of(rule, reader.syllabus), cases_of(rule, house)
    context = {
        "reader": reader,
        "rule": cite(rule, house),
        "stage": answered_stage(example),
        "caveat": reader.caveat(example),
        "can_be_drilled": example.hand.setup.house == house,
        "cases": [case for case in cases if case.mishap],
        "differences": [case for case in cases if len(case.views) > 1],
        "lesson": lesson_on(rule, reader.syllabus),
    }
    return page(request, "rulebook/rule.html", context)


def presets(request: HttpRequest) -> HttpResponse:
    rows = {SWITCH_NAMES[switch]: {house: _setting(house, switch) for house in PRESETS.values()} for switch in SWITCHES}
    context = {
        "reader": reader_of(request),
        "names": list(PRESET_NAMES.values()),
        "rows": rows,
        "stacked": [(name, grouped(row)) for name, row in rows.items()],
        "unsettled": UNSETTLED.values(),
    }
    return page(request, "rulebook/presets.html", context)


def _setting(house: HouseRules, switch: str) -> str:
    text = setting_text(house, switch)
    return " ".join([text, _("(house choice)")]) if is_house_choice(house, switch) else text


def glossary(request: HttpRequest) -> HttpResponse:
    terms = sorted(GLOSSARY, key=lambda term: sort_key(str(term.word)))
    return page(request, "rulebook/glossary.html", {"terms": terms})
