"""The frames that the browser shows: how one scene of the table becomes the next, and what is heard meanwhile.

static/js/box/felt.js moves pieces between the spots that are named here, and knows no poker.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from tutor.box.card_by_card import goes_on_with_its_duty
from tutor.box.card_room import regulars_of, with_regulars, without_labels
from tutor.box.models import Shift
from tutor.box.offers import control_options
from tutor.box.own_mistakes.felt import felt_at
from tutor.box.own_mistakes.shots import Shot, protest, setting_aside, shots_of
from tutor.box.play import Beat, Position
from tutor.box.verdicts import JudgedAct
from tutor.box.voices import Voice, claim_after, last_heard, objection, voice_of
from tutor.drills.acts.explanations import explain_duty
from tutor.drills.acts.moment import REMEDY, Event
from tutor.drills.incidents.playable import is_a_misdeal
from tutor.drills.words.cards import card_name
from tutor.drills.words.gestures import gesture_text
from tutor.drills.words.routine import DUTIES
from tutor.drills.words.table import seat_name
from tutor.stud.routine import Duty, Step
from tutor.ui.motion import origin_of, pieces_of, target_of
from tutor.ui.pieces import Chips, DealtCard, Piece, Words
from tutor.ui.scene import Marks, Scene, scene_of
from tutor.ui.templatetags.questions import piece as drawn
from tutor.ui.templatetags.questions import seat_classes

Frame = dict[str, Any]
PiecesInPlace = dict[str, tuple[Piece, str]]

# In milliseconds.
_AN_OBJECTION, _A_GLANCE, _A_NEW_DEAL = 1500, 450, 900
_READING, _READING_A_LETTER = 900, 32
_INTO_THE_POT = (Duty.PULL_ANTES, Duty.PULL_BETS, Duty.MAKE_SIDE_POTS)
_POINTING = (Duty.CALL_THE_LEAD, Duty.PASS_THE_ACTION, Duty.CALL_A_PAIR, Duty.READ_HANDS, Duty.REMEDY)
_PASSING = "now"


class FrameRecorder:
    """Follows the table from a position that the browser already shows, or from nothing."""

    def __init__(self, shift: Shift, start: Position | None, *, totals: bool) -> None:
        self.shift, self.totals = shift, totals
        self.regulars = regulars_of(shift)
        self.frames: list[Frame] = []
        self._lying: PiecesInPlace = pieces_of(self.scene(start)) if start else {}

    def scene(self, position: Position, marks: Marks | None = None) -> Scene:
        scene = (
            _scene(position, marks, self.totals) if marks else _unmarked_scene(position, self.totals, get_language())
        )
        return with_regulars(scene if self.shift.level_settings.labels else without_labels(scene), self.regulars)

    def still(self, position: Position, voice: Voice) -> None:
        self._add(position, voice, lasts=_A_GLANCE)

    def reminder(self, position: Position, *, note: str = "") -> None:
        """The table, with the words that still wait for the dealer."""
        if mistake := position.open_mistake:
            self._shot(protest(position, mistake, self.shift))
            return
        with self.shift.in_the_calls_language():
            voice = last_heard(position, totals=self.totals)
        self.still(position, voice if voice.words else Voice("nobody", note))
        if voice.words and note:
            # A phone's caption has no room for both, and a player's words stand at their seat.
            self.frames[-1]["note"] = note

    def act(self, judged: JudgedAct) -> None:
        """The right thing is done, after an objection if the dealer did not do it."""
        if shots := shots_of(judged, self.shift):
            for shot in shots:
                self._shot(shot)
            return
        if not judged.is_right:
            with self.shift.in_the_calls_language():
                voice = objection(judged)
            self._add(judged.at, voice, lasts=_AN_OBJECTION + _READING_A_LETTER * len(voice.words) // 2)
        # A player error that was missed is only undone.
        for beat in judged.beats[-1:]:
            frame = self._duty(beat)
            if not judged.is_right and isinstance(beat.cause, Step):
                right = gesture_text(judged.at.moment.situation, beat.before.key(beat.cause).gestures[0])
                frame |= {"note": _("Should have been: {act}").format(act=right), "lasts": _AN_OBJECTION}

    def demonstration(self, beat: Beat) -> None:
        """A duty that the app does, with the time to read why."""
        frame = self._duty(beat)
        if isinstance(step := beat.cause, Step) and not goes_on_with_its_duty(beat):
            why = " ".join(explain_duty(beat.before.moment, step).reasons[:3])
            frame |= {"deed": str(DUTIES[step.duty]), "why": why, "lasts": _READING + _READING_A_LETTER * len(why)}

    def run(self, beats: Sequence[Beat]) -> None:
        """The players' moves. Each frame counts those shown so far, which a gesture then names."""
        for count, beat in enumerate(beats, 1):
            if self.frames and "why" not in self.frames[-1] and "note" not in self.frames[-1]:
                self.frames[-1]["lasts"] = self._thinking(beat)
            frame = self._duty(beat) if _is_left_to_the_table(beat) else self._move(beat)
            frame |= {"count": count, "comesAtOnce": _comes_at_once(beat), "lasts": self.shift.level_settings.pace}

    def _move(self, beat: Beat) -> Frame:
        with self.shift.in_the_calls_language():
            voice = voice_of(beat, totals=self.totals)
        return self._add(beat.after, voice, lasts=self.shift.level_settings.pace)

    def _duty(self, beat: Beat) -> Frame:
        step = beat.cause
        with self.shift.in_the_calls_language():
            voice, claim = voice_of(beat, totals=self.totals), claim_after(beat)
        incident = beat.before.moment.incident
        if step == REMEDY and incident and is_a_misdeal(incident.kind, beat.before.hand.setup.house):
            self._add(beat.before.played_hand.position(0, [Duty.PULL_ANTES]), voice, lasts=2 * _A_NEW_DEAL)
            voice = Voice("nobody", "")
        marks = None
        if isinstance(step, Step) and step.duty in _POINTING:
            explained = explain_duty(beat.before.moment, step)
            marks = Marks(cards=explained.cards if step.duty is Duty.READ_HANDS else (), seats=explained.seats)
        into_the_pot = isinstance(step, Step) and step.duty in _INTO_THE_POT
        frame = self._add(beat.after, claim or voice, lasts=_A_GLANCE, marks=marks, into_the_pot=into_the_pot)
        if note := setting_aside(beat):
            frame["note"] = note
        return frame

    def _shot(self, shot: Shot) -> None:
        words = shot.note or shot.voice.words
        frame = self._add(shot.position, shot.voice, lasts=_READING + _READING_A_LETTER * len(words))
        # A frame with a note keeps its time, however soon the next player acts.
        frame["note"] = shot.note
        frame["leave"] |= shot.targets
        for arrival in frame["arrive"]:
            arrival["from"] = shot.origins.get(arrival["id"], arrival["from"])

    def _thinking(self, beat: Beat) -> int:
        """The same for a player error as for a good move. What befalls the deck comes at once."""
        if _befalls_the_deck(beat):
            return 0
        if isinstance(beat.cause, Step) and not _is_left_to_the_table(beat):
            return _A_GLANCE
        chance = Random(beat.before.at * 8 + len(beat.before.done))
        return round(self.shift.level_settings.pace * chance.uniform(0.8, 1.25))

    def _open_question(self, position: Position) -> Voice | None:
        """It stays at its seat until it has been answered, whatever else is said."""
        if Event.ASKS not in position.done or not position.moment.is_incident_open(position.done):
            return None
        with self.shift.in_the_calls_language():
            return last_heard(position, totals=self.totals)

    def _add(
        self, position: Position, voice: Voice, *, lasts: int, marks: Marks | None = None, into_the_pot: bool = False
    ) -> Frame:
        scene = self.scene(position, marks)
        before, lying = self._lying, pieces_of(scene)
        for speaker in (voice, self._open_question(position)):
            if speaker and speaker.seat:
                spot = f"says-{speaker.seat}"
                lying[spot] = Words(spot, speaker.words, _PASSING), spot
        arrived = {
            id: placed for id, placed in lying.items() if placed != before.get(id) or isinstance(placed[0], Words)
        }
        frame = {
            "count": 0,
            "lasts": lasts,
            "lying": list(lying),
            "arrive": [_arrival(piece, spot, before) for piece, spot in arrived.values()],
            "leave": dict(_departures(before, lying, into_the_pot=into_the_pot)),
            "seats": {seat.id: seat_classes(seat) for seat in scene.seats},
            "isShowdown": scene.is_showdown,
            "hasMuck": scene.dealer.has_muck,
            "who": voice.who,
            "caption": voice.caption_among(self.regulars),
            # A page that has just been loaded did not show it happen.
            "isUnprinted": voice.is_seen_on_the_felt and bool(before) and not self.shift.level_settings.labels,
            "pitch": self.regulars[voice.seat].pitch if voice.seat else 1,
            "spoken": "" if voice.who == "nobody" else voice.words,
            "seen": " ".join(_cards_in_words(arrived, before)),
            "reach": control_options(position, felt_at(position)),
        }
        self._lying = lying
        self.frames.append(frame)
        return frame


def _scene(position: Position, marks: Marks | None, totals: bool) -> Scene:
    return replace(scene_of(position.moment.situation, felt_at(position), marks, totals=totals), moves=[])


@lru_cache(maxsize=256)
def _unmarked_scene(position: Position, totals: bool, _language: str | None) -> Scene:
    """Kept, since each reply begins from the scene with which the last one ended."""
    return _scene(position, None, totals)


def _is_left_to_the_table(beat: Beat) -> bool:
    return isinstance(beat.cause, Step) and beat.before.played_hand.is_left_to_the_table(beat.before.at, beat.cause)


def _befalls_the_deck(beat: Beat) -> bool:
    incident = beat.before.moment.incident
    return beat.cause is Event.PLAYER_ERROR and bool(incident and incident.cards)


def _comes_at_once(beat: Beat) -> bool:
    """It is no player's move, so a gesture that was made ahead of it is judged after it."""
    return isinstance(beat.cause, Step) or _befalls_the_deck(beat)


def _arrival(piece: Piece, spot: str, before: PiecesInPlace) -> dict[str, str]:
    replaced, _spot = before.get(piece.id, (None, ""))
    is_turned_over = isinstance(piece, DealtCard) and replaced is not None
    origin = "" if is_turned_over or not before else origin_of(piece, replaced, "middle")
    return {"id": piece.id, "spot": spot, "html": drawn(piece).strip(), "from": origin}


def _departures(before: PiecesInPlace, after: PiecesInPlace, *, into_the_pot: bool) -> Iterator[tuple[str, str]]:
    """Where each thing goes that has left, or has lost chips."""
    for id, (piece, _spot) in before.items():
        now, _spot = after.get(id, (None, ""))
        kind, _dash, seat = id.partition("-")
        has_less = isinstance(piece, Chips) and isinstance(now, Chips) and now.amount < piece.amount
        if kind in ("bet", "won") and (now is None or has_less):
            yield id, "middle" if into_the_pot else f"stack-{seat}"
        elif now is None:
            yield id, "tray" if kind == "rake" else target_of(piece)


def _cards_in_words(arrived: PiecesInPlace, before: PiecesInPlace) -> Iterator[str]:
    """For a screen reader: each card that has just come face up."""
    by_owner: dict[int, list[str]] = {}
    for id, (piece, _spot) in arrived.items():
        old, _spot = before.get(id, (None, ""))
        if isinstance(piece, DealtCard) and piece.face and not (isinstance(old, DealtCard) and old.face):
            name = card_name(piece.face)
            by_owner.setdefault(piece.slot[0], []).append(
                _("{card}, exposed").format(card=name) if piece.askew else name
            )
    for owner, names in sorted(by_owner.items()):
        where = seat_name(owner) if owner > 0 else _("Community card") if owner == 0 else _("The deck")
        yield f"{where}: {', '.join(names)}."
