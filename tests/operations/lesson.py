"""A small live class, in the database and over HTTP."""

import asyncio
from random import Random

from tests.driving.browser import Browser
from tests.driving.cast import enrol
from tests.driving.forms import form_for
from tests.driving.room import Console, Phone
from tutor.classroom.rooms import start_live
from tutor.drills.generate import deal_question
from tutor.drills.planned import Planned
from tutor.drills.room import Room
from tutor.sittings.models import Attempt, record_of
from tutor.sittings.upkeep import replayed_record


class Lesson:
    def __init__(self, phones=4, questions=2):
        school_class, self.instructor, self.trainees = enrol(phones)
        self.questions = [deal_question(Random(seed), Room(), "bring-in") for seed in range(questions)]
        self.live = start_live(school_class, "Friday", [Planned(question) for question in self.questions])

    async def gather(self, console_url, phones_url=None, tls=None):
        self.console = Console(Browser(console_url, tls), self.live.pk)
        self.phones = [Phone(Browser(phones_url or console_url, tls), self.live.token) for _ in self.trainees]
        await self.console.open(self.instructor.code)
        await asyncio.gather(*(phone.join(user.code) for phone, user in zip(self.phones, self.trainees, strict=True)))
        await self.all_see("waiting", 0)

    async def all_see(self, state, number):
        await asyncio.gather(*(phone.sees(state, number) for phone in self.phones))

    async def ask(self, number):
        await self.console.press("next")
        await self.all_see("open", number)
        question = self.questions[number - 1]
        for reply in await asyncio.gather(
            *(one.answer(number, form_for(question, question.key)) for one in self.phones)
        ):
            reply.expect(200)

    async def reveal(self, number):
        assert await self.console.tally() == f"Answered: {len(self.phones)} of {len(self.phones)}"
        await self.console.press("reveal")
        await self.all_see("revealed", number)
        for phone in self.phones:
            assert "Right." in (await phone.state())["mine"]

    async def teach(self, number):
        await self.ask(number)
        await self.reveal(number)


def credited(user):
    """How many of their answers count, having checked that their record agrees with those answers."""
    record, count = record_of(user), Attempt.objects.filter(user=user).counted().count()
    assert record == replayed_record(user.pk)
    assert sum(tally.attempts for tally in record.drills.values()) == count
    return count
