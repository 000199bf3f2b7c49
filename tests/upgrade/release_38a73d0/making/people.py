"""People who use the release's pages. Its models are only read, to learn a key or an id."""

from datetime import UTC, datetime
from random import Random

import time_machine
from benchmarks.forms import form_for
from django.test import Client
from tutor.practice.models import Sitting

from tutor.accounts.models import User
from tutor.classroom.models import LiveClass
from tutor.drills.simulated import simulated_answer

clock = time_machine.travel(datetime(2026, 12, 21, 9, tzinfo=UTC), tick=True).start()


def answer_form(question, right):
    """A wrong answer falls into a trap, where the question has one."""
    if right:
        return form_for(question, question.key)
    return form_for(question, simulated_answer(question, Random(0), question.traps, slips=not question.traps))


class Person:
    def __init__(self):
        self.client = Client(headers={"host": "localhost"})

    @property
    def user(self):
        return User.objects.get(pk=self.client.session["_auth_user_id"])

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

    def start(self, path, **form):
        return Sitting.objects.get(pk=id_in(self.post(path, **form)))

    def answer(self, sitting, marks):
        """Answers a question for each mark: + is right and - is wrong."""
        for mark in marks:
            path = self.get(f"/practice/{sitting.pk}/").request["PATH_INFO"]
            attempt = sitting.attempts.get(number=id_in(path))
            clock.shift(2 + attempt.pk % 7)
            self.post(path, **answer_form(attempt.question, mark == "+"))
        return sitting

    def finish(self, sitting, marks=""):
        """Whatever the marks leave is answered right."""
        return self.answer(sitting, marks.ljust(sitting.length, "+"))


class Room:
    def __init__(self, instructor, **settings):
        self.instructor, self.console = instructor, instructor.post("/classes/1/live/", **settings)
        self.phone = f"/live/{self.live.token}/"

    @property
    def live(self):
        return LiveClass.objects.get(pk=id_in(self.console))

    def join(self, *people):
        for person in people:
            person.post(self.phone)

    def press(self, *buttons):
        for button in buttons:
            step = self.live.step
            self.instructor.post(self.console, press=button, step=step)
            assert self.live.step == step + 1, button

    def ballot(self, right):
        round = self.live.current_round()
        return {"round": round.number, **answer_form(round.question, right)}

    def vote(self, people, marks):
        for person, mark in zip(people, marks, strict=True):
            person.post(f"{self.phone}answer/", **self.ballot(mark == "+"))

    def set_removed(self, person, button):
        self.instructor.post(self.console, **{button: self.live.participants.get(user=person.user).pk})


def id_in(path):
    return int(path.split("/")[-2])
