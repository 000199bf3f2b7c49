"""A live class, driven through its pages."""

from datetime import timedelta

from django.urls import reverse

from tests.driving.forms import form_for
from tests.factories import EnrolmentFactory
from tests.steps import HTMX, wrong_answer
from tutor.classroom.models import LiveClass, Round


class Room:
    def __init__(self, teacher, school_class, client_for, **form):
        self.teacher, self.school_class, self.client_for = teacher, school_class, client_for
        response = teacher.post(
            reverse("live-classes", args=[school_class.pk]), {"what": "bring-in", "count": 3} | form
        )
        assert response.status_code == 302, response.context["form"].errors
        self.pk = int(response.url.split("/")[-2])
        self.console, self.url = response.url, reverse("phone", args=[self.live.token])

    @property
    def live(self):
        return LiveClass.objects.get(pk=self.pk)

    @property
    def round(self):
        return self.live.current_round()

    def join(self, **enrolment):
        user = EnrolmentFactory(school_class=self.school_class, **enrolment).user
        phone = self.client_for(user)
        phone.user = user
        phone.post(self.url)
        return phone

    def press(self, *buttons, step=None):
        for button in buttons:
            self.teacher.post(self.console, {"press": button, "step": self.live.step if step is None else step})

    def vote(self, phone, right=True, given=None):
        question = self.round.question.read()
        form = form_for(question, given or (question.key if right else wrong_answer(question)))
        return phone.post(f"{self.url}answer/", form | {"round": self.round.number}, headers=HTMX)

    def state(self, phone):
        return phone.get(f"{self.url}state/").json()

    def pass_seconds(self, seconds):
        round, gone = self.round, timedelta(seconds=seconds)
        Round.objects.filter(pk=round.pk).update(
            opened_at=round.opened_at - gone,
            running_at=round.running_at - gone,
            deadline=round.deadline - gone,
            paused_at=round.paused_at and round.paused_at - gone,
        )
