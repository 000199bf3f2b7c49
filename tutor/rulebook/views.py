import unicodedata
from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import known_user
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import situations_at
from tutor.drills.syllabus import TOPIC_OF, TOPICS, Syllabus
from tutor.drills.words.cards import CATEGORIES
from tutor.drills.words.house import PRESET_NAMES, SWITCH_NAMES, house_name, is_house_choice, setting_text
from tutor.drills.words.money import write_limit, write_money
from tutor.drills.words.rules import UNSETTLED
from tutor.drills.words.rulings import ruling_lines
from tutor.drills.words.table import STREETS
from tutor.rulebook.differences import cases_of, grouped
from tutor.rulebook.examples import example_of
from tutor.rulebook.glossary import GLOSSARY
from tutor.rulebook.lessons import LESSONS
from tutor.school.models import syllabus_of
from tutor.stud.cards import read_cards, seen
from tutor.stud.hand import Hand
from tutor.stud.house import PRESETS, SWITCHES, HouseRules
from tutor.stud.ranking import high_value
from tutor.stud.replay import under
from tutor.stud.rules import Rule
from tutor.ui.cards import draw_card
from tutor.ui.citations import cite
from tutor.ui.editor import open_editor
from tutor.ui.pages import address, page
from tutor.ui.stage import answered_stage, still_stage

_LADDER = (
    "9h8h7h6h5h",
    "QsQhQdQc4s",
    "8s8h8dKcKs",
    "AdJd9d6d2d",
    "Ts9h8d7c6s",
    "7s7h7dAc2s",
    "JsJh4d4cAs",
    "TsThKd6c3s",
    "AsQh9d5c3s",
)
_ON_THE_CARD = (
    *(Rule.DEAL_ORDER, Rule.DEAL_BURN, Rule.BRING_IN_LOWEST, Rule.BRING_IN_SUIT, Rule.BET_COMPLETE, Rule.BET_LIMITS),
    *(Rule.BET_CAP, Rule.BET_CAP_LIFTED, Rule.OPEN_PAIR_WHO, Rule.FIRST_HIGH_BOARD, Rule.FIRST_TIE, Rule.FIRST_ALL_IN),
    *(Rule.ALL_IN_UNDER_HALF, Rule.ALL_IN_HALF_OR_MORE, Rule.POT_SIDE, Rule.SHOWDOWN_AFTER_BET, Rule.SHOWDOWN_CHECKED),
    *(Rule.HAND_RANKING, Rule.SPLIT_ODD_CHIP, Rule.STUB_COUNT_FIRST, Rule.STUB_DEAL_ON, Rule.ANNOUNCE_REQUIRED),
    *(Rule.BRING_IN_RAZZ, Rule.FIRST_RAZZ, Rule.HAND_RAZZ, Rule.HAND_EIGHT_OR_BETTER, Rule.SPLIT_HIGH_LOW),
)


def _reader(request: HttpRequest) -> Syllabus:
    syllabus = syllabus_of(known_user(request))
    return replace(syllabus, house=PRESETS.get(request.GET.get("rules", ""), syllabus.house))


def rules(request: HttpRequest) -> HttpResponse:
    house, query = _reader(request).house, request.GET.get("q", "")[:100]

    def matches(*texts: object) -> bool:
        text = _plain(" ".join(map(str, texts)))
        return all(word in text for word in _plain(query).split())

    found = [one for rule in Rule if matches((one := cite(rule, house)).id, one.title, one.text)]
    topics = [(topic.title, [one for one in found if TOPIC_OF[Rule(one.id)] == slug]) for slug, topic in TOPICS.items()]
    terms = [term for term in GLOSSARY if query and matches(term.word, term.meaning)]
    return page(
        request,
        "rulebook/rules.html",
        {"topics": [topic for topic in topics if topic[1]], "terms": terms, "query": query},
    )


def rule(request: HttpRequest, rule_id: str) -> HttpResponse:
    if rule_id not in Rule.__members__.values():
        raise Http404
    rule, syllabus = Rule(rule_id), _reader(request)
    example, cases = example_of(rule, syllabus), cases_of(rule, syllabus.house)
    context = {
        "rule": cite(rule, syllabus.house),
        "house": house_name(syllabus.house),
        "stage": answered_stage(example),
        "is_asked": example.hand.setup.house == syllabus.house,
        "cases": cases,
        "differences": [case for case in cases if len(case.views) > 1],
        "lesson": next(lesson for lesson in LESSONS.values() if rule in lesson.rules),
    }
    return page(request, "rulebook/rule.html", context)


def presets(request: HttpRequest) -> HttpResponse:
    def said(house: HouseRules, switch: str) -> str:
        return " ".join(
            [setting_text(house, switch), *([_("(house choice)")] if is_house_choice(house, switch) else [])]
        )

    rows = {SWITCH_NAMES[switch]: {house: said(house, switch) for house in PRESETS.values()} for switch in SWITCHES}
    context = {
        "names": PRESET_NAMES.values(),
        "rows": rows,
        "stacked": [(name, grouped(row)) for name, row in rows.items()],
    }
    return page(request, "rulebook/presets.html", context | {"unsettled": UNSETTLED.values()})


def glossary(request: HttpRequest) -> HttpResponse:
    return page(request, "rulebook/glossary.html", {"terms": sorted(GLOSSARY, key=lambda term: _plain(str(term.word)))})


def card(request: HttpRequest) -> HttpResponse:
    syllabus = _reader(request)
    every_topic = replace(syllabus, topics=tuple(TOPICS)).rules
    cited = [cite(rule, syllabus.house) for rule in _ON_THE_CARD if rule in every_topic]
    return page(request, "rulebook/card.html", {"rules": cited, "house": house_name(syllabus.house)})


def lesson(request: HttpRequest, slug: str, number: int = 1) -> HttpResponse:
    if slug not in LESSONS or not 1 <= number <= len(LESSONS[slug].screens):
        raise Http404
    lesson, syllabus = LESSONS[slug], _reader(request)
    screen = lesson.screens[number - 1]
    example = screen.example(syllabus) if screen.example else None
    shown = example.situation.detail.get("mishap") if example and example.hand.setup.house == syllabus.house else None
    context = {
        "lesson": lesson,
        "screen": screen,
        "number": number,
        "stage": example and (answered_stage(example) if screen.asks else still_stage(example)),
        "elsewhere": example and example.hand.setup.house != syllabus.house,
        "rules": [cite(rule, syllabus.house) for rule in screen.rules],
        "cases": [
            case for rule in screen.rules for case in cases_of(rule, syllabus.house) if case.mishap not in (None, shown)
        ],
        "chart": screen.chart and f"rulebook/charts/{screen.chart}.html",
        "streets": STREETS,
        "stakes": [
            [
                write_limit(one, syllabus.currency),
                *(write_money(chips, one, syllabus.currency) for chips in (one.ante, one.bring_in, 1)),
            ]
            for one in syllabus.stakes
        ],
        "ladder": [
            (CATEGORIES[high_value(seen(five)).category], list(map(draw_card, five)))
            for five in map(read_cards, _LADDER)
        ],
        "assignment": request.GET.get("assignment", "") if request.GET.get("assignment", "").isdecimal() else "",
    }
    return page(request, "rulebook/lesson.html", context)


def floor(request: HttpRequest) -> HttpResponse:
    editor = open_editor(request, _reader(request))
    if editor.moved:
        return redirect(request.path + editor.query)
    context: dict[str, object] = {"editor": editor}
    if editor.hand:
        context |= _ruling(editor.hand, editor.currency) | {
            "link": address(request, f"{request.path}?hand={editor.word}")
        }
    return page(request, "rulebook/floor.html", context)


def _ruling(hand: Hand, currency: str) -> dict[str, object]:
    drills = [
        DRILLS[slug]
        for slug in ("bring-in", "first-to-act", "legal-bets", "pots", "short-stub", "showdown-order", "payout")
    ]
    elsewhere = {house: under(hand, house) for house in PRESETS.values() if house != hand.setup.house}
    impossible = _("The betting could not have gone this way.")
    return {
        "ruling": list(ruling_lines(hand)),
        "reasons": [
            reason
            for found in situations_at(hand, drills, currency)
            for reason in DRILLS[found.drill].explain(found).reasons
        ],
        "rules": [cite(rule, hand.setup.house) for rule in hand.ruling.rules],
        "unsettled": [UNSETTLED[point] for point in sorted(hand.ruling.unsettled)],
        "elsewhere": grouped(
            {house: " ".join(ruling_lines(other)) if other else impossible for house, other in elsewhere.items()}
        ),
    }


def _plain(text: str) -> str:
    """Without case or accents, which people skip on a phone."""
    return "".join(
        char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char)
    ).replace("-", " ")
