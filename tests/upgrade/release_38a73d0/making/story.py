"""Two days of a small school."""

import re
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from django.core.management import call_command
from people import Person, Room, answer_form, clock, id_in
from tutor.practice.models import record_of

from tutor.accounts.actions import invite_founder
from tutor.accounts.models import User
from tutor.courses.models import Assignment
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.question import Situation
from tutor.drills.syllabus import TOPIC_OF, Syllabus
from tutor.stud.phh import read_hand, write_hand
from tutor.ui.links import situation_query

PASSWORD = "seventh street 7"
ROSTER = """Name,Id,E-mail
Anna Ozola,s-101,anna@example.org
Bruno Kalns,s-102,
Čilda Ābele,s-103,
Dāvis Liepa,s-104,
Edgars Zariņš,s-105,
Fricis Egle,s-106,
Gita Vītola,s-107,
"""
# No source says what may follow an all-in between the bring-in and the small bet.
UNSETTLED = """
variant = "F7S"
antes = [1, 1, 1]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [200, 7, 200]
actions = ["d dh p1 AsAd2c", "d dh p2 KhKd9s", "d dh p3 7c8dQh", "p1 pb", "p2 cbr 6"]
"""
CAST = ("anna", "bruno", "cilda", "davis", "edgars", "fricis", "gita")


class School:
    def __init__(self):
        self.rng = Random(1)
        self.ilze, self.visitor, self.guest, self.removed_guest = Person(), Person(), Person(), Person()
        self.anna, self.bruno, self.cilda, self.davis, self.edgars, self.fricis, self.gita = (Person() for _ in CAST)

    def fill(self):
        self.open_the_class()
        self.write_the_sets()
        self.practise()
        self.do_the_assignments()
        self.hold_a_live_class()
        self.begin_mastering()
        clock.move_to(datetime(2026, 12, 22, 9, tzinfo=UTC))
        self.finish_mastering()
        self.come_back()
        self.dispute_and_void()
        self.leave()
        self.leave_work_under_way()

    def open_the_class(self):
        call_command("import_hands", Path(__file__).with_name("hands.phhs"))
        self.ilze.post(f"/invitation/{invite_founder()}/", username="ilze", name="Ilze Bērziņa", password=PASSWORD)
        self.ilze.post("/classes/", name="Evening dealers")
        preview = self.ilze.client.post("/classes/1/roster/", {"text": ROSTER}).text
        content, save = (re.search(f'name="{name}" value="([^"]+)"', preview)[1] for name in ("content", "save"))
        self.ilze.post("/classes/1/roster/", content=content, save=save, first_row=2)
        for name, user in zip(CAST, User.objects.exclude(code=None).order_by("pk"), strict=True):
            getattr(self, name).post(f"/slip/{user.code}/")
        davis = f"/classes/1/people/{self.davis.user.pk}/"
        self.ilze.post(davis, do="save", name="Dāvis Liepa", student_id="s-104", extra_time=50)

    def write_the_sets(self):
        self.homework = self.new_set("Homework")
        self.add_scenario(self.homework, "A tie for the bring-in", self.situation("bring-in"))
        self.add_written(self.homework, "The dress code")
        self.add_scenario(self.homework, "Who leads?", self.situation("first-to-act"), variations=2)
        self.add_recipe(self.homework, "drill:legal-bets", 2)
        self.add_written(self.homework, "Tips")
        self.quiz = self.new_set("Live quiz")
        self.add_scenario(self.quiz, "Asked twice", self.situation("bring-in"))
        self.add_written(self.quiz, "Breaks")
        self.add_scenario(self.quiz, "No rulebook says", Situation("legal-bets", read_hand(UNSETTLED)))
        self.add_recipe(self.quiz, "drill:first-to-act", 4)
        for drill_set in (self.homework, self.quiz):
            self.make_ready(drill_set)

    def practise(self):
        anna, bruno, cilda = self.anna, self.bruno, self.cilda
        for drill in DRILLS:
            bruno.answer(bruno.start("/start/drill/", drill=drill), "+-")
        irregular = [rule for rule in Syllabus().rules if TOPIC_OF[rule] == "irregularities"]
        for rule, mark in zip(irregular, "+-" * len(irregular), strict=False):
            cilda.answer(cilda.start("/start/drill/", rule=rule), mark)
        anna.finish(anna.start("/start/practice/"), "+-+--")
        anna.answer(anna.start("/start/practice/"), "+")
        anna.finish(anna.start("/start/mistakes/"), "-")
        bruno.answer(bruno.start("/start/mistakes/"), "+")
        anna.finish(anna.start("/start/lesson/stud-and-holdem/"), "+-")
        bruno.answer(bruno.start("/start/lesson/third-street/"), "-+")
        anna.answer(anna.start("/real/1/"), "+-+")
        cilda.answer(cilda.start("/real/2/"), "+-")
        anna.finish(anna.start("/real/2/", deal="plain"), "-+-")
        cilda.answer(cilda.start("/real/1/", deal="careless"), "++-")
        self.speed_run = anna.answer(anna.start("/speed/"), "++-")
        # Bruno never opens this one again, so nothing closes it.
        bruno.answer(bruno.start("/speed/"), "+-")
        audition = anna.answer(anna.start("/audition/"), "++-+")
        anna.post(f"/practice/{audition.pk}/hand-in/")
        self.visitor.answer(self.visitor.start("/start/drill/", drill="bring-in", game="FR", rules="tda"), "+-+")

    def do_the_assignments(self):
        anna, bruno, cilda = self.anna, self.bruno, self.cilda
        homework = self.assign(f"set:{id_in(self.homework)}", accepts_late=True)
        self.annas_homework = anna.finish(anna.start(homework), "+-+-")
        self.brunos_homework = bruno.finish(bruno.start(homework), "-+--+-")
        bruno.finish(bruno.start(homework), "-")
        self.cildas_homework = cilda.answer(cilda.start(homework), "-+")
        self.edgars.finish(self.edgars.start(homework), "--")
        self.fricis.finish(self.fricis.start(homework), "+-")

        self.lesson = self.assign("lesson:antes", due_at="2026-12-21T20:00", accepts_late=True)
        anna.finish(anna.start(self.lesson))

        monday = self.assign_exam("Monday exam", due_at="2026-12-21T20:00")
        anna.finish(anna.start(monday), "+-")
        self.closed_exam = bruno.answer(bruno.start(monday), "+-")
        # Čilda never opens this one again, so nothing closes it.
        cilda.answer(cilda.start(monday), "+")

        anna.finish(anna.start(self.assign_exam("Undated exam", accepts_late=True)), "-")

    def hold_a_live_class(self):
        room = self.finished_room = Room(self.ilze, what=f"set:{id_in(self.quiz)}", count=1, allows_guests=True)
        people = [self.anna, self.bruno, self.davis, self.edgars, self.fricis, self.guest]
        room.join(*people, self.removed_guest)
        room.press("next")
        room.vote([*people, self.removed_guest], "+--+-++")
        room.press("again")
        room.vote([*people[:3], self.guest], "-+++")
        room.press("reveal", "next")
        room.set_removed(self.removed_guest, "remove")
        room.vote(people, "++-+--")
        room.press("reveal", "next")
        room.vote(people, "+-+-+-")
        room.press("reveal", "next")
        room.vote(people[:2], "+-")
        room.press("skip")
        room.vote(people, "-+++-+")
        room.set_removed(self.bruno, "remove")
        room.press("reveal")
        room.set_removed(self.bruno, "let_in")
        room.press("next")
        room.vote(people, "+-+--+")
        room.press("reveal", "next")
        room.vote(people[:3], "+--")
        room.press("reveal", "another")
        room.vote(people[1:], "+-++-")
        room.press("end")

    def begin_mastering(self):
        self.gita.answer(self.gita.start("/start/drill/", rule="bring-in.suit"), "++")
        self.gitas_hand = self.gita.finish(self.gita.start("/deal/", players=2))

    def finish_mastering(self):
        gita = self.gita
        for rule in ("bring-in.suit", "deal.order"):
            gita.answer(gita.start("/start/drill/", rule=rule), "+")
            assert record_of(gita.user).skill(rule).mastered, rule
        # Two hands earned deal.order, since the release took the whole hand's first questions for another hand's.
        assert self.gitas_hand.attempts.filter(rule="deal.order").values("hand").distinct().count() == 2
        self.unrelated = gita.answer(gita.start("/start/drill/", rule="pot.side"), "-").attempts.get()

    def come_back(self):
        self.anna.get(f"/practice/{self.speed_run.pk}/")
        self.bruno.get(f"/practice/{self.closed_exam.pk}/")
        self.davis.finish(self.davis.start(self.lesson))

    def dispute_and_void(self):
        self.dispute(self.anna, self.annas_homework, 4, "The pair is higher.")
        kept = self.dispute(self.cilda, self.cildas_homework, 1, "Vai kreicis nav zemākais?")
        self.settle(kept, reply="It is: look at the ranks first.")
        generated = self.dispute(self.bruno, self.brunos_homework, 6, "I could not read the chips.")
        self.settle(generated, reply="Nor could I.", void="")
        self.settle(self.annas_homework.attempts.get(number=2), void="")
        self.settle(self.anna.user.attempts.get(sitting__kind="live", number=7), void="")

    def leave(self):
        self.ilze.post(f"/classes/1/people/{self.edgars.user.pk}/", do="remove")
        self.fricis.post("/account/delete/", sure="")

    def leave_work_under_way(self):
        final = self.assign_exam("Final exam", due_at="2026-12-29T20:00", minutes=60)
        self.anna.finish(self.anna.start(final), "++-")
        exam = self.davis.answer(self.davis.start(final), "+-")
        self.visitor.answer(self.visitor.start("/audition/"), "+-")
        room = Room(self.ilze, what="bring-in", count=3)
        room.join(self.anna, self.bruno, self.davis)
        room.press("next")
        room.vote([self.anna, self.bruno], "-+")
        room.press("reveal", "next")
        room.vote([self.anna, self.davis], "+-")
        self.under_way = {
            "exam": {
                "path": f"/practice/{exam.pk}/",
                "right_answers": [answer_form(one.question, True) for one in exam.attempts.order_by("number")[2:]],
            },
            "room": {"console": room.console, "phone": room.phone, "right_vote": room.ballot(True)},
        }

    def situation(self, drill):
        return deal_question(self.rng, Syllabus().room(), drill).situation

    def new_set(self, title):
        return self.ilze.post("/sets/", title=title)

    def add_scenario(self, drill_set, title, situation, variations=0):
        self.ilze.post(
            f"/scenario/?{situation_query(situation)}",
            save="",
            set=id_in(drill_set),
            title=title,
            hint="Look at the upcards.",
            note="It comes up every night.",
            variations=variations,
            drill=situation.drill,
            hand=write_hand(situation.hand),
        )

    def add_written(self, drill_set, title):
        self.ilze.post(
            f"{drill_set}new/written/",
            save="",
            title=title,
            text=f"{title}: whom do you ask?",
            choices="Another dealer\nThe shift manager\nA <regular> & his friend",
            key=2,
        )

    def add_recipe(self, drill_set, about, count):
        self.ilze.post(f"{drill_set}new/recipe/", save="", about=about, count=count, fewest_players=2, most_players=8)

    def make_ready(self, drill_set):
        version = re.search(r'name="version" value="(\d+)"', self.ilze.get(drill_set).text)[1]
        self.ilze.post(drill_set, do="ready", version=version)

    def assign(self, what, **terms):
        self.ilze.post("/classes/1/assignments/new/", what=what, pass_mark=70, for_everyone=True, **terms)
        return f"/assignments/{Assignment.objects.last().pk}/"

    def assign_exam(self, title, **terms):
        drill_set = self.new_set(title)
        self.add_scenario(drill_set, f"{title}, the hand", self.situation("first-to-act"))
        self.add_written(drill_set, f"{title}, the house")
        self.add_recipe(drill_set, "drill:pots", 2)
        self.make_ready(drill_set)
        return self.assign(f"set:{id_in(drill_set)}", as_exam=True, **terms)

    def dispute(self, person, sitting, number, text):
        attempt = sitting.attempts.get(number=number)
        person.post(f"/dispute/{attempt.pk}/", text=text)
        return attempt

    def settle(self, attempt, **form):
        self.ilze.post(f"/classes/1/attempts/{attempt.pk}/settle/", **form)
