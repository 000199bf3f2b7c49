"""A ruling is a sentence, and is known by its likeness to the dealer's model call or to the words on its button."""

import re
from difflib import SequenceMatcher
from functools import cache

from django.utils import translation

from tutor.box.speech.seen_table import SeenTable
from tutor.box.speech.sounds import sound_of
from tutor.box.speech.transcripts import words_of
from tutor.box.speech.vocabulary import NUMBERS, TERMS
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.words.mishaps import DEALERS_CALLS, REMEDIES
from tutor.stud.irregularities import Remedy

_ALIKE, _AS_ALIKE = 0.8, 0.03
_FEWEST_SOUNDS = 12
_COURTESIES = re.compile(r"\b(?:hold it|my mistake|sorry|please|seat \w+)\b")


def ruling_in(words: list[str], table: SeenTable) -> Gesture | None:
    text = " ".join(words)
    seats = {NUMBERS.get(word, 0) for word in re.findall(r"\bseat (\w+)", text)}
    if not seats <= {table.at_issue, table.opener}:
        return None
    heard, is_denial = _gist(text)
    likeness: dict[Remedy, float] = {}
    for remedy, (sound, denies) in _wordings():
        matcher = SequenceMatcher(None, heard, sound)
        if denies == is_denial and matcher.quick_ratio() >= _ALIKE:
            likeness[remedy] = max(likeness.get(remedy, 0), matcher.ratio())
    most = max(likeness.values(), default=0)
    likest = [remedy for remedy, ratio in likeness.items() if ratio >= most - _AS_ALIKE]
    if most < _ALIKE or len(likest) > 1:
        return None
    return Gesture(Verb.FLOOR) if likest == [Remedy.CALL_THE_FLOOR] else Gesture.of(Verb.REMEDY, *likest)


def _gist(text: str) -> tuple[str, bool]:
    """Its sound, and whether it has a "not": so small a word hardly changes the sound."""
    words = _COURTESIES.sub("", text).split()
    return sound_of(" ".join(words)), any(TERMS.get(word) == "not" for word in words)


@cache
def _wordings() -> list[tuple[Remedy, tuple[str, bool]]]:
    """Each whole, and each of its sentences. One that two rulings share is then as like the one as the other."""
    with translation.override("en"):
        texts = [(remedy, str(text)) for source in (DEALERS_CALLS, REMEDIES) for remedy, text in source.items()]
    return [
        (remedy, gist)
        for remedy, text in texts
        for part in {text, *text.split(". ")}
        for gist in [_gist(" ".join(words_of(part)))]
        if (len(gist[0]) >= _FEWEST_SOUNDS or part == text) and not re.search("{big}|{small}", part)
    ]
