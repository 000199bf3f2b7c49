"""Finds the glossary's terms in a text. It reads English, which has few endings, whatever the page's language."""

import re
from collections.abc import Iterator
from functools import cache

from django.utils import translation

from tutor.drills.catalogue import drill_of
from tutor.drills.question import Question, Shape
from tutor.drills.words.answers import option_text
from tutor.rulebook.glossary import GLOSSARY, Term

# A mark of punctuation counts as a word, so that no term is read across it.
_WORD = re.compile(r"[a-z]+(?:-[a-z]+|'em|/8)*|[.,:;?!→\n]")


def terms_in(english: str) -> list[Term]:
    """In the order of their first use. The longest wins, so a side pot is not also a pot."""
    spellings, words = _spellings(), _WORD.findall(english.lower())
    longest = max(map(len, spellings))
    found = []
    while words:
        length = next((length for length in range(longest, 1, -1) if tuple(words[:length]) in spellings), 1)
        found.append(spellings.get(tuple(words[:length])))
        del words[:length]
    return [GLOSSARY[index] for index in dict.fromkeys(found) if index is not None]


def terms_of(question: Question, *, is_answered: bool) -> list[Term]:
    """Those of the explanation are left out until it is shown, since they could give the key away."""
    situation, drill = question.situation, drill_of(question.situation)
    with translation.override("en"):
        texts = [drill.prompt(situation), *(drill.label(situation, field.name) for field in question.fields)]
        if is_answered:
            explanation = drill.explain(situation)
            texts += [*explanation.reasons, explanation.says]
        else:
            choices = [field for field in question.fields if field.shape in (Shape.CHOICE, Shape.CHOICES)]
            texts += [option_text(situation, field, value) for field in choices for value in field.options]
    return terms_in("\n".join(texts))


def term_for(english: str) -> Term | None:
    """The entry for exactly this word or phrase."""
    index = _spellings().get(tuple(_WORD.findall(english.lower())))
    return None if index is None else GLOSSARY[index]


@cache
def _spellings() -> dict[tuple[str, ...], int]:
    """Each way to write a term, with the term's place in the glossary."""
    with translation.override("en"):
        names = [(index, name) for index, term in enumerate(GLOSSARY) for name in (str(term.word), *term.also)]
    return {tuple(_WORD.findall(form)): index for index, name in names for form in _with_endings(name.lower())}


def _with_endings(name: str) -> Iterator[str]:
    """More than English has, which does no harm: no text holds the others."""
    yield from (name, f"{name}s", f"{name}es")
    for stem in (name.removesuffix("e"), name + name[-1]):
        yield from (f"{stem}ed", f"{stem}ing")
