"""The rules and terms that answer a question. Dealers use English terms in any language, so those are searched too."""

from collections.abc import Iterator
from functools import lru_cache

from django.utils import translation

from tutor.drills.syllabus import TOPIC_OF, TOPICS
from tutor.drills.words.manual import MISHAP_NAMES
from tutor.rulebook.differences import cases_of
from tutor.rulebook.glossary import GLOSSARY, Term
from tutor.rulebook.reader import Reader
from tutor.rulebook.search import Index, Passage
from tutor.rulebook.search_words import ALSO_ASKED_AS, FILLERS, SYNONYMS
from tutor.stud.house import HouseRules
from tutor.stud.rules import Rule
from tutor.ui.citations import cite

_ENGLISH = "en"
_MOST_RULES, _MOST_TERMS = 8, 3
# A rule must have words for this much of the question, and score this much of the best.
_LEAST_SHARE, _LEAST_OF_BEST = 0.3, 0.3
# What a rule's score is worth if it does not arise at the reader's table.
_ELSEWHERE = 0.75
# The weights of a rule's names, of the headings and terms that lead to it, and of its running text.
_NAME, _POINTER, _TEXT = 1.5, 0.7, 0.4


def find_rules(query: str, reader: Reader) -> list[Rule]:
    """The best first."""
    matches = _rule_index(reader.syllabus.house, translation.get_language()).find(query)
    scores = {
        rule: match.score * match.share * (1 if reader.meets(rule) else _ELSEWHERE)
        for rule, match in matches.items()
        if match.share >= _LEAST_SHARE
    }
    least = _LEAST_OF_BEST * max(scores.values(), default=0)
    found = [rule for rule in Rule if rule in scores and scores[rule] >= least]
    return sorted(found, key=scores.__getitem__, reverse=True)[:_MOST_RULES]


def find_terms(query: str) -> list[Term]:
    """Those whose name or meaning has every word of it, the best first."""
    matches = _term_index(translation.get_language()).find(query)
    found = [place for place in sorted(matches) if matches[place].share == 1]
    return [GLOSSARY[place] for place in sorted(found, key=matches.__getitem__, reverse=True)[:_MOST_TERMS]]


def term_asked_for(query: str) -> Term | None:
    """For a query that only names a term, such as "what is a kicker?"."""
    place = _term_index(translation.get_language()).named(query)
    return None if place is None else GLOSSARY[place]


@lru_cache(maxsize=16)
def _rule_index(house: HouseRules, language: str) -> Index[Rule]:
    passages = {rule: [*_names(rule, house), *_texts(rule, house)] for rule in Rule}
    synonyms = list(map(str, SYNONYMS))
    if language != _ENGLISH:
        with translation.override(_ENGLISH):
            passages = {rule: [*own, *_names(rule, house)] for rule, own in passages.items()}
            synonyms += map(str, SYNONYMS)
    return Index(passages, {language, _ENGLISH}, _fillers(), synonyms)


def _names(rule: Rule, house: HouseRules) -> Iterator[Passage]:
    cited = cite(rule, house)
    for name in (cited.title, *ALSO_ASKED_AS.get(rule, "").split(";")):
        yield Passage(name, _NAME)
    yield Passage(str(TOPICS[TOPIC_OF[rule]].title), _POINTER)
    for term in GLOSSARY:
        if term.rule is rule:
            yield from (Passage(name, _POINTER) for name in _spellings(term))


def _texts(rule: Rule, house: HouseRules) -> Iterator[Passage]:
    """What the rule's own page says. For an irregularity, most of that is in its cases."""
    cited, cases = cite(rule, house), cases_of(rule, house)
    yield Passage(cited.id, _TEXT)
    yield Passage(cited.text, _TEXT)
    yield Passage(
        " ".join(f"{MISHAP_NAMES[case.mishap]} {case.story} {case.here}" for case in cases if case.mishap), _TEXT
    )


def _spellings(term: Term) -> list[str]:
    """A translated term has the English one after it in brackets."""
    return [*str(term.word).split("("), *term.also]


@lru_cache(maxsize=4)
def _term_index(language: str) -> Index[int]:
    """By each term's place in the glossary."""
    passages = {
        place: [*(Passage(name, _NAME) for name in _spellings(term)), Passage(str(term.meaning), _TEXT)]
        for place, term in enumerate(GLOSSARY)
    }
    return Index(passages, {language, _ENGLISH}, _fillers())


def _fillers() -> str:
    with translation.override(_ENGLISH):
        english = str(FILLERS)
    return f"{FILLERS} {english}"
