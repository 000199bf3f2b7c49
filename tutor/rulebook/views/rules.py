"""The pages for looking things up."""

from itertools import groupby
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from tutor.accounts.alphabet import sort_key
from tutor.drills.syllabus import TOPIC_OF, TOPICS
from tutor.drills.words.house import PRESET_NAMES, SWITCH_NAMES, is_house_choice, setting_text
from tutor.drills.words.manual import MISHAP_NAMES
from tutor.drills.words.rules import UNSETTLED
from tutor.rulebook.differences import cases_of, grouped
from tutor.rulebook.examples import example_of
from tutor.rulebook.finder import find_rules, find_terms, term_asked_for
from tutor.rulebook.glossary import GLOSSARY, Term
from tutor.rulebook.lessons import lesson_on
from tutor.rulebook.reader import Reader, reader_of
from tutor.rulebook.search import MAX_QUERY
from tutor.stud.house import PRESETS, SWITCHES, HouseRules
from tutor.stud.rules import Rule
from tutor.ui.citations import Citation, cite
from tutor.ui.pages import page
from tutor.ui.stage import answered_stage


class ListedRule(NamedTuple):
    rule: Citation
    arises: bool  # at the reader's table


def rules(request: HttpRequest) -> HttpResponse:
    reader, query = reader_of(request), request.GET.get("q", "")[:MAX_QUERY].strip()
    context = _found(query, reader) if query else {}
    topics = [
        (topic.title, _listed([rule for rule in Rule if TOPIC_OF[rule] == slug], reader))
        for slug, topic in TOPICS.items()
    ]
    context |= {"reader": reader, "query": query, "longest_query": MAX_QUERY, "topics": topics}
    return page(request, "rulebook/rules.html", context)


def _found(query: str, reader: Reader) -> dict[str, object]:
    """The best rule is given in full, so that most questions need no second tap. Other tables' rules come last."""
    found, definition = find_rules(query, reader), term_asked_for(query)
    cases = cases_of(found[0], reader.syllabus.house) if found else []
    return {
        "found": _listed([*found[:1], *sorted(found[1:], key=reader.meets, reverse=True)], reader),
        "remedies": [(MISHAP_NAMES[case.mishap], case.here) for case in cases if case.mishap],
        "definition": definition,
        "terms": [term for term in find_terms(query) if term is not definition],
    }


def _listed(rules: list[Rule], reader: Reader) -> list[ListedRule]:
    return [ListedRule(cite(rule, reader.syllabus.house), reader.meets(rule)) for rule in rules]


def rule(request: HttpRequest, rule_id: str) -> HttpResponse:
    if rule_id not in Rule.__members__.values():
        raise Http404
    rule, reader = Rule(rule_id), reader_of(request)
    house = reader.syllabus.house
    example, cases = example_of(rule, reader.syllabus), cases_of(rule, house)
    context = {
        "reader": reader,
        "rule": cite(rule, house),
        "topic": TOPICS[TOPIC_OF[rule]].title,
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
    letters = [(letter, list(group)) for letter, group in groupby(terms, key=_initial)]
    return page(request, "rulebook/glossary.html", {"letters": letters})


def _initial(term: Term) -> str:
    return str(term.word)[0].upper()
