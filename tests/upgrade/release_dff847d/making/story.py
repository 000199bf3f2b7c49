"""A year of a small school: a course that earns certificates in January, and a planned one under way in December."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone
from people import Person, clock

from tests.assessment.phone import EXPOSES_NO_CARD, RIGHT_RAKE, begin, examine, tap, verdicts
from tutor.accounts.actions import invite_founder
from tutor.assessment.models import PracticalTest
from tutor.courses.models import Assignment, Door
from tutor.planning.items import name_of
from tutor.school.models import SchoolClass
from tutor.sittings.log import subject_of

PASSWORD = "seventh street 7"
WINTER_ROSTER = """Name,Id,E-mail
Anna Ozola,s-101,anna@example.org
Bruno Kalns,s-102,
Cilda Abele,s-103,
Dāvis Liepa,s-104,
Edgars Zariņš,s-105,
"""
EVENING_ROSTER = "Name,Id\nGita Vītola,s-201\nHenriks Krūms,s-202\n"
CAST = ("ilze", "anna", "bruno", "cilda", "davis", "edgars", "gita", "henriks", "ieva")


class School:
    def __init__(self):
        for name in CAST:
            setattr(self, name, Person())

    def fill(self):
        self.open_the_winter_course()
        self.take_the_quiz()
        self.sit_the_final_tests()
        self.certify()
        clock.move_to(datetime(2026, 12, 21, 9, tzinfo=UTC))
        self.recertify()
        self.plan_the_evening_course()
        self.follow_the_plan()
        self.leave_work_under_way()

    def open_the_winter_course(self):
        ilze = self.ilze
        ilze.post(f"/invitation/{invite_founder()}/", username="ilze", name="Ilze Bērziņa", password=PASSWORD)
        self.winter = self.open_class("Winter dealers", WINTER_ROSTER, "anna", "bruno", "cilda", "davis", "edgars")
        ilze.edit(
            "/classes/1/house-rules/manual/irr.boxed/",
            "paragraph",
            paragraph="§ 7.4",
            note="Call the floor before you touch the card.",
            **{"remedy-boxed-card": "show-and-muck", "settler-boxed-card": "floor"},
        )

    def take_the_quiz(self):
        ilze, anna, bruno = self.ilze, self.anna, self.bruno
        self.homework = ilze.post("/sets/", title="House quiz")
        written = {"title": "Breaks", "text": "Whom do you ask?", "choices": "A dealer\nThe manager", "key": 2}
        ilze.post(f"{self.homework}new/written/", save="", **written)
        for about in ("rule:irr.boxed", "drill:pots"):
            ilze.post(f"{self.homework}new/recipe/", save="", about=about, count=2, fewest_players=2, most_players=8)
        ilze.edit(self.homework, "version", do="ready")
        quiz = self.assign(self.winter, "set:1", as_exam=True, due_at="2026-01-06T20:00")
        annas = anna.answer(anna.start(quiz), "++++-")
        bruno.answer(bruno.start(quiz), "+-++-")
        for person in (self.cilda, self.davis):
            person.answer(person.start(quiz), "+++++")
        ilze.post(f"/classes/1/attempts/{annas.attempts.get(number=5).pk}/settle/", void="", why="Unreadable chips")
        ilze.edit(f"/classes/1/assignments/{quiz.pk}/edit/", "pass_mark", pass_mark=70, why="It was the first week")

    def sit_the_final_tests(self):
        clock.move_to(datetime(2026, 1, 16, 9, tzinfo=UTC))
        ilze = self.ilze
        exam = self.assign(self.winter, "exam", title="Final exam", is_supervised=True, minutes=90, tries=1)
        ilze.edit("/classes/1/practicals/new/", "checklist", title="At the table")
        practical = PracticalTest.objects.get()
        terms = {"school": "Riga Dealer School", "course": "Stud dealer", "valid_months": 12, "final_minimum": 50}
        ilze.edit(
            "/classes/1/certificates/terms/", "school", columns=[subject_of(exam), subject_of(practical)], **terms
        )

        for person, marks in ((self.anna, "-"), (self.bruno, "++-"), (self.cilda, "")):
            assert self.sit(person, exam, marks).passed
        # The release counted every act alike, so the routine outweighed his misread hands and wrong pushes.
        assert self.sit(self.davis, exam, "", errs_with_money=True).passed
        assert not self.sit(self.edgars, exam, "+--" * 8).passed

        for person in (self.anna, self.cilda, self.davis):
            assert examine(ilze.client, practical, person.user, unseen=[RIGHT_RAKE]).passed
        assert not examine(ilze.client, practical, self.bruno.user, faults=[EXPOSES_NO_CARD]).passed
        ilze.post(f"/classes/1/practicals/{practical.pk}/mark/{self.bruno.user.pk}/", mark=85, note="A second try")

    def certify(self):
        clock.shift(timedelta(days=3))
        self.issue(self.anna, self.bruno, self.cilda, self.davis)
        clock.shift(timedelta(days=14))
        self.revoke(self.cilda, "The name was misspelt")
        self.ilze.edit(f"/classes/1/people/{self.cilda.user.pk}/", "student_id", do="save", name="Čilda Ābele")
        self.issue(self.cilda)

    def recertify(self):
        holders = [person.certificate.pk for person in (self.anna, self.bruno, self.davis)]
        self.ilze.post("/certificates/", certificate=holders)
        assert self.sit(self.anna, Assignment.objects.last(), "-++++++-").passed
        self.issue(self.anna)
        self.revoke(self.bruno, "He dealt in another's place")

    def plan_the_evening_course(self):
        ilze = self.ilze
        self.evening = self.open_class("Evening dealers", EVENING_ROSTER, "gita", "henriks")
        self.ieva.post(f"/join/{self.evening.code}/", name="Ieva Saule")
        ilze.post("/classes/2/plan/template/", template="beginners", day="2026-12-21")
        ilze.post("/classes/2/plan/add/", what="goal:30", day="2026-12-22")
        # This puts two goals on one day.
        moved = name_of(self.evening.goals.get(day="2026-12-23"))
        ilze.post("/classes/2/plan/item/", item=moved, do="move", day="2026-12-22")
        assert self.evening.goals.filter(day="2026-12-22").count() == 2

    def follow_the_plan(self):
        clock.shift(timedelta(days=1))
        gita, henriks, ieva = self.gita, self.henriks, self.ieva
        lesson = self.evening.assignments.exclude(lesson__in=["", "first-hand"]).first()
        for person, marks in ((gita, ""), (henriks, "+-"), (ieva, "-")):
            person.finish(person.start(lesson), marks)
        shift = self.assign(self.evening, "shift", title="One hand", shift_level="solo")
        assert gita.deal(gita.start(shift)).passed
        henriks.deal(henriks.start(shift), errs_with_money=True)
        gita.edit("/account/", "name", name="Queen of Spades", username="gita", password=PASSWORD)
        ieva.edit("/account/", "name", name="Ieva Mēness", username="ieva", password=PASSWORD)

    def leave_work_under_way(self):
        timed = self.assign(self.evening, "shift", title="Three minutes", shift_level="solo", shift_minutes=3)
        shift = self.gita.deal(self.gita.start(timed), stops_after=6)
        drill = self.assign(self.evening, "drill:bring-in", title="The bring-in")
        homework = self.henriks.answer(self.henriks.start(drill), "+-+")
        check = self.assign(self.evening, "set:1", title="Entry check", as_exam=True, is_supervised=True, minutes=60)
        exam = self.ieva.answer(self.enter(self.ieva, check), "+-")
        sheet = begin(self.ilze.client, self.evening.practical_tests.get(), self.henriks.user)
        tap(self.ilze.client, sheet, dict(list(verdicts().items())[:5]))
        assert not (shift.finished_at or homework.finished_at or exam.finished_at)
        self.under_way = {"shift": shift.pk, "homework": homework.pk, "exam": exam.pk, "practical": sheet.pk}

    def open_class(self, name, roster, *names):
        self.ilze.post("/classes/", name=name)
        school_class = SchoolClass.objects.get(name=name)
        self.ilze.import_roster(school_class, roster)
        for name, enrolment in zip(names, school_class.enrolments.order_by("pk"), strict=True):
            getattr(self, name).post(f"/slip/{enrolment.user.code}/")
        return school_class

    def assign(self, school_class, what, **terms):
        path = f"/classes/{school_class.pk}/assignments/new/"
        self.ilze.post(path, what=what, pass_mark=80, for_everyone=True, **terms)
        return Assignment.objects.last()

    def enter(self, person, exam):
        self.ilze.post(f"/classes/{exam.school_class_id}/assignments/{exam.pk}/room/", door="open")
        return person.start(exam, code=Door.objects.get(assignment=exam, closes_at__gt=timezone.now()).code)

    def sit(self, person, exam, marks, **habits):
        return person.finish(self.enter(person, exam), marks, **habits)

    def issue(self, *people):
        before = self.winter.certificates.count()
        self.ilze.post("/classes/1/certificates/issue/", trainees=",".join(str(one.user.pk) for one in people))
        assert self.winter.certificates.count() == before + len(people)

    def revoke(self, person, why):
        self.ilze.post(f"/certificates/{person.certificate.pk}/revoke/", why=why)
