"""From a transcript to the calls that it makes. Words that could be two calls are no call."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile
from math import inf

from tutor.box.speech.meanings import OF_CARDS, Call, UnplacedError, calls_of
from tutor.box.speech.phrases import Phrase, phrases_in
from tutor.box.speech.rulings import ruling_in
from tutor.box.speech.seen_table import SeenTable
from tutor.box.speech.transcripts import readings, unknown_words, with_seats_for_names, words_of
from tutor.box.speech.vocabulary import FIRM_WORDS, LEAD_INS
from tutor.drills.acts.gestures import Gesture, Verb

# More than this is the talk of the room, and guessing at it would be slow.
_MOST_WORDS, _MOST_UNKNOWN = 24, 4
# Doubt is counted as in `transcripts`.
_DOUBT_ALLOWED, _FOR_A_TERM, _FOR_A_TERM_ABOUT_CARDS = 0.85, 0.45, 0.8
# Or a word that was misheard could become a call of its own.
_FOR_SEVERAL_CALLS = 0.8
# A reading is a rival to the likeliest if its doubt is at most so many times as great.
_RIVAL = 1.35
_STOPS = [wording for wording, term in FIRM_WORDS.items() if term == "hold" and wording != "hold"]


def calls_in(transcript: str, table: SeenTable) -> list[Call]:
    """In the order in which they were said. None at all if the words are unclear, or untrue of the cards."""
    words = with_seats_for_names(words_of(transcript), table.names)
    # A dealer who has stopped the action may go on in any words at all.
    stop: list[Call] = [(Gesture(Verb.HOLD),)] if _opens_with_a_stop(words) else []
    return _calls_in(words, table) or stop


def _opens_with_a_stop(words: list[str]) -> bool:
    """After any word of courtesy or hesitation. Alone, "hold" may be another word misheard."""
    text = " ".join(dropwhile(lambda word: word in LEAD_INS, words))
    return any(f"{text} ".startswith(f"{wording} ") for wording in _STOPS)


def _calls_in(words: list[str], table: SeenTable) -> list[Call]:
    if len(words) > _MOST_WORDS:
        return []
    found = list(_likely_calls(words, table)) if unknown_words(words) <= _MOST_UNKNOWN else []
    if found and found[0][0] == 0:
        return found[0][1]
    if ruling := ruling_in(words, table):
        return [(ruling,)]
    rivals = [calls for doubt, calls in found if doubt <= _RIVAL * found[0][0]]
    return rivals[0] if rivals and all(_agree(rivals[0], calls) for calls in rivals) else []


def _agree(calls: list[Call], others: list[Call]) -> bool:
    return all(set(one) & set(other) for one, other in zip(calls, others, strict=False))


def _likely_calls(words: list[str], table: SeenTable) -> Iterator[tuple[float, list[Call]]]:
    """The table chooses among guesses at a word, but words that were plain are never changed to suit it."""
    least_doubt = inf
    for doubt, terms in readings(words):
        if doubt >= 2 * least_doubt:
            return
        phrases = phrases_in(terms, is_showdown=bool(table.shown))
        if phrases and doubt <= _doubt_allowed(phrases, terms):
            least_doubt = min(least_doubt, doubt)
            with suppress(UnplacedError):
                calls = list(calls_of(phrases, table))
                if not doubt or (all(calls) and (len(calls) == 1 or doubt <= _FOR_SEVERAL_CALLS)):
                    yield doubt, calls


def _doubt_allowed(phrases: Sequence[Phrase], terms: Sequence[str]) -> float:
    """The more terms fit together, the safer a guess is, and safest where the cards can bear it out."""
    names_cards = any(
        phrase.sense.subject in OF_CARDS and (phrase.details or phrase.sense.categories) for phrase in phrases
    )
    if any(phrase.sense.is_slight or (phrase.sense.gesture and phrase.is_about_the_seat) for phrase in phrases):
        return _DOUBT_ALLOWED if names_cards else 0
    return _DOUBT_ALLOWED + (len(terms) - 1) * (_FOR_A_TERM_ABOUT_CARDS if names_cards else _FOR_A_TERM)
