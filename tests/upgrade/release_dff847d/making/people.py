"""People who use the release's pages, with the helpers of its own tests. Its models are only read."""

import re
from datetime import UTC, datetime

import time_machine
from django.test import Client
from django.test.utils import setup_test_environment

from tests.box.seat import Seat
from tests.school.forms import form_on
from tests.steps import open_question, reread, send
from tutor.accounts.models import User
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.kinds.read_hand import HAND_NAMES
from tutor.sittings.models import Sitting

# The helpers read what a page was given, which only a test environment keeps.
setup_test_environment()
clock = time_machine.travel(datetime(2026, 1, 5, 9, tzinfo=UTC), tick=True).start()


class Person:
    def __init__(self):
        self.client = Client()
        self.client.cookies["zone"] = "Europe/Riga"

    @property
    def user(self):
        return User.objects.get(pk=self.client.session["_auth_user_id"])

    @property
    def certificate(self):
        return self.user.certificates.last()

    def get(self, path):
        response = self.client.get(path, follow=True)
        assert response.status_code == 200, (path, response.status_code)
        return response

    def post(self, path, **form):
        """Returns the address that the form led to."""
        clock.shift(1)
        response = self.client.post(path, form)
        assert response.status_code == 302, (path, response.status_code, response.text)
        return response.url

    def edit(self, path, field, **changes):
        """Sends the page's form that has this field."""
        return self.post(path, **form_on(self.get(path), field) | changes)

    def import_roster(self, school_class, roster):
        path = f"/classes/{school_class.pk}/roster/"
        preview = self.client.post(path, {"text": roster})
        self.post(path, **form_on(preview, "content"), save=re.search(r'name="save" value="(\w+)"', preview.text)[1])

    def start(self, assignment, **form):
        return Sitting.objects.get(pk=self.post(f"/assignments/{assignment.pk}/", **form).split("/")[2])

    def answer(self, sitting, marks):
        """Answers a question for each mark: + is right and - is wrong."""
        for mark in marks:
            attempt = open_question(self.client, sitting)
            clock.shift(2 + attempt.pk % 7)
            send(self.client, attempt, mark == "+")
        return reread(sitting)

    def finish(self, sitting, marks, **habits):
        """Whatever the marks leave is answered right, and any hands in the box are dealt."""
        sitting = self.answer(sitting, marks)
        while not sitting.finished_at:
            if self.get(f"/practice/{sitting.pk}/").request["PATH_INFO"].startswith("/box/"):
                return self.deal(sitting, **habits)
            sitting = self.answer(sitting, "+")
        return sitting

    def deal(self, sitting, errs_with_money=False, stops_after=2000):
        seat, has_erred = Seat(self.client, sitting.pk), False
        for _message in range(stops_after):
            if reread(sitting).finished_at:
                break
            word = "next" if seat.dealt.is_over else seat.right
            wrong = errs_with_money and not has_erred and _with_the_money_wrong(word, seat)
            has_erred = bool(wrong)
            clock.shift(2)
            seat.send(wrong or word, delay=900, played=1900)
        return reread(sitting)


def _with_the_money_wrong(word, seat):
    match word:
        case Gesture(Verb.READ, _, names):
            return word._replace(names=tuple(next(one for one in HAND_NAMES if one != name) for name in names))
        case Gesture(Verb.PUSH, (pot, *_)):
            loser = next(one.seat for one in seat.dealt.position.hand.players if one.seat not in word.pushed)
            return Gesture.pushing(pot, {loser: sum(word.pushed.values())})
    return None
