"""Every route, as everyone. A new route fails here until it says who may use it."""

from copy import deepcopy
from types import SimpleNamespace

import pytest
from django.db import transaction
from django.test import Client
from django.urls import get_resolver, reverse

from tests.box.seat import Seat
from tests.courses.practicals.factories import PracticalResultFactory
from tests.factories import (
    AssignmentFactory,
    ClassFactory,
    DrillSetFactory,
    EnrolmentFactory,
    InstructorFactory,
    TraineeFactory,
)
from tests.steps import answer_all, start
from tests.stud.sweeps import sweep
from tutor.accounts.actions import create_visitor, invite, replace_code
from tutor.certificates.actions import issue
from tutor.certificates.models import KeptName
from tutor.classroom import controls, rooms
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.exams.actions import current_code_of, give_code
from tutor.courses.models import Assignment, ExamDevice
from tutor.courses.practicals.tries import begin_try
from tutor.drills.planned import Planned
from tutor.library.actions import import_hand
from tutor.library.models import RealHand
from tutor.school.versions import current_version
from tutor.sittings.question_store import store_hands
from tutor.stud.house import CLASSIC
from tutor.stud.phh import read_document
from tutor.ui.links import situation_query

STRANGER, VISITOR, TRAINEE, OTHER_TRAINEE, OTHER_INSTRUCTOR, OWNER = PEOPLE = (
    "stranger",
    "visitor",
    "trainee",
    "another class's trainee",
    "another instructor",
    "owner",
)
ANYONE, INSTRUCTORS = set(PEOPLE), {OTHER_INSTRUCTOR, OWNER}

# name: who may use it, the arguments that it takes, and its form where it answers only to POST
ROUTES = {
    **dict.fromkeys(
        ["home", "join", "language", "health", "sign-in", "account", "look", "my-table", "my-goal"], (ANYONE, "")
    ),
    **dict.fromkeys(["rules", "presets", "glossary", "card", "floor", "path"], (ANYONE, "")),
    **dict.fromkeys(["practise", "me", "speed", "audition", "whole-hand", "real-hands", "box"], (ANYONE, "")),
    **dict.fromkeys(["sign-out", "start-real", "start-practice"], (ANYONE, "", {})),
    **dict.fromkeys(["manifest", "placement"], (ANYONE, "")),
    "start-drill": (ANYONE, "", {"drill": "bring-in"}),
    "start-lesson": (ANYONE, "lesson", {}),
    **dict.fromkeys(["start-real-hand", "box-real"], (ANYONE, "real", {})),
    "checkpoint": (ANYONE, "unit"),
    "marks": (ANYONE - {STRANGER}, ""),
    "unit-hand": (ANYONE, "unit"),
    "rule": (ANYONE, "rule"),
    "lesson": (ANYONE, "lesson"),
    # The address is the secret.
    "slip": (ANYONE, "personal_code"),
    "invitation": (ANYONE, "invitation"),
    "verify": (ANYONE, "certificate_token"),
    "join-live": (ANYONE, "live_code"),
    "join-class": (ANYONE - INSTRUCTORS, "class_code"),
    **dict.fromkeys(["my-data", "merge"], (ANYONE - {STRANGER}, "")),
    "delete-account": ({VISITOR, TRAINEE, OTHER_TRAINEE}, ""),
    **dict.fromkeys(["sitting", "phh"], ({TRAINEE}, "sitting")),
    **dict.fromkeys(["hand-in", "without-the-box"], ({TRAINEE}, "sitting", {})),
    "lesson-example": ({TRAINEE}, "lesson_sitting one"),
    "lesson-slide": ({TRAINEE}, "lesson_sitting one one"),
    "lesson-again": ({TRAINEE}, "lesson_sitting one", {}),
    "question": ({TRAINEE}, "sitting one"),
    "shift": ({TRAINEE}, "shift"),
    "box-act": ({TRAINEE}, "shift", {"word": "seen", "turn": 0, "shown": 0, "delay": 0, "played": 0}),
    **dict.fromkeys(["box-preferences", "box-end"], ({TRAINEE}, "shift", {})),
    **dict.fromkeys(["box-error", "box-phh"], ({TRAINEE}, "shift one")),
    "box-again": ({TRAINEE}, "shift one", {}),
    "assignment": ({TRAINEE}, "assignment"),
    "dispute": ({TRAINEE}, "attempt"),
    **dict.fromkeys(["phone", "phone-state"], ({TRAINEE}, "token")),
    "phone-answer": ({TRAINEE}, "token", {"round": 1, "player": "1"}),
    **dict.fromkeys(["classes", "sets", "editor", "scenario", "deployment", "room-address"], (INSTRUCTORS, "")),
    "upload-hands": (INSTRUCTORS, ""),
    "remove-hands": ({OWNER}, "real", {}),
    "invite": (INSTRUCTORS, "", {}),
    **dict.fromkeys(["backup", "kept-names"], ({OWNER}, "")),
    "erase-name": ({OWNER}, "deleted"),
    **dict.fromkeys(["expiry-board", "audit"], (INSTRUCTORS, "")),
    **dict.fromkeys(
        ["certificates", "requirements", "print-certificates", "mark-log", "audit-class"], ({OWNER}, "cls")
    ),
    "issue-certificates": ({OWNER}, "cls", {}),
    "certificate": ({TRAINEE, OWNER}, "certificate"),
    **dict.fromkeys(["revoke-certificate", "correct-certificate"], ({OWNER}, "certificate", {"why": "A mistake"})),
    "cancel-recertification": ({OWNER}, "certificate", {}),
    **dict.fromkeys(["class", "class-settings", "house-rules", "stakes", "class-syllabus", "people"], ({OWNER}, "cls")),
    **dict.fromkeys(
        ["slips", "roster", "assignments", "assign", "copy-course", "gradebook", "live-classes", "disputes"],
        ({OWNER}, "cls"),
    ),
    **dict.fromkeys(["manual", "house-versions"], ({OWNER}, "cls")),
    "manual-entry": ({OWNER}, "cls rule"),
    "house-version": ({OWNER}, "cls one"),
    "exam-room": ({OWNER}, "cls supervised"),
    "exam-device": ({TRAINEE}, "sitting"),
    "exam-signal": ({TRAINEE}, "sitting", {"sent_at": 1}),
    "class-trainees": ({OWNER}, "cls"),
    **dict.fromkeys(["plan-template", "plan-add", "plan-days", "plan-item"], ({OWNER}, "cls", {})),
    "reteach": ({OWNER}, "cls", {"misconception": "ace-low"}),
    **dict.fromkeys(["trainee", "trainee-report", "merge-trainees"], ({OWNER}, "cls trainee")),
    **dict.fromkeys(["edit-assignment", "results"], ({OWNER}, "cls assignment")),
    **dict.fromkeys(["export-gradebook", "export-attempts"], ({OWNER}, "cls csv")),
    **dict.fromkeys(["release-keys", "rekey-assignment"], ({OWNER}, "cls assignment", {})),
    "another-try": ({OWNER}, "cls assignment trainee", {}),
    "attempt": ({OWNER}, "cls attempt"),
    "settle": ({OWNER}, "cls attempt", {"void": ""}),
    **dict.fromkeys(["practicals", "new-practical", "weights"], ({OWNER}, "cls")),
    **dict.fromkeys(["practical", "edit-practical"], ({OWNER}, "cls practical")),
    "withdraw-practical": ({OWNER}, "cls practical", {}),
    "examine": ({OWNER}, "cls practical trainee", {}),
    "enter-mark": ({OWNER}, "cls practical trainee"),
    **dict.fromkeys(["practical-result", "correct-practical"], ({OWNER}, "cls result")),
    "practical-sheet": ({OWNER}, "cls try"),
    "discard-practical": ({OWNER}, "cls try", {}),
    "my-practical": ({TRAINEE}, "practical"),
    "sitting-report": ({OWNER}, "cls sitting"),
    **dict.fromkeys(["set", "export-set", "worksheet"], ({OWNER}, "set")),
    "copy-set": ({OWNER}, "set", {}),
    "new-item": ({OWNER}, "set recipe"),
    **dict.fromkeys(["item", "deck"], ({OWNER}, "set one")),
    **dict.fromkeys(["console", "projector", "console-state", "participants", "live-report"], ({OWNER}, "live")),
    "live-export": ({OWNER}, "live csv"),
    "live-questions": ({OWNER}, "live", {"what": "pots", "count": 1}),
    "live-homework": ({OWNER}, "live", {}),
}


def route_names(patterns):
    for pattern in patterns:
        yield from route_names(pattern.url_patterns) if hasattr(pattern, "url_patterns") else [pattern.name]


@pytest.fixture
def school(client_for):
    owner = InstructorFactory(is_founder=True)
    school_class = ClassFactory(instructor=owner)
    trainee, other = EnrolmentFactory(school_class=school_class).user, EnrolmentFactory()
    classmate = EnrolmentFactory(school_class=school_class).user
    replace_code(classmate)
    current_version(school_class)
    drill_set, assignment = DrillSetFactory(owner=owner), AssignmentFactory(school_class=school_class)
    sitting = answer_all(client := client_for(trainee), start(client, "assignment", assignment.pk))
    name_what_must_be_passed(school_class, [assignment], school="The school")
    [certificate] = issue(school_class, [trainee.pk], owner)
    deleted = KeptName.objects.create(user=TraineeFactory(is_active=False), name="Gone", until="2099-01-01")
    seat = Seat.taken(client, players=2)
    seat.finish_the_hand()
    first = drill_set.items[0]
    [sitting.whole_hand] = store_hands([first.hand])
    sitting.save()
    ExamDevice.objects.create(sitting=sitting)
    import_hand(read_document(first.hand), CLASSIC)
    attempt = sitting.attempts.get(number=1)
    live = rooms.start_live(school_class, "Live", [Planned(attempt.question.read())])
    rooms.join(live, trainee)
    controls.press(live.pk, "next", "0")
    result = PracticalResultFactory(assignment__school_class=school_class, user=trainee)
    return SimpleNamespace(
        people=dict(
            zip(
                PEOPLE,
                [None, create_visitor(), trainee, other.user, other.school_class.instructors.get(), owner],
                strict=True,
            )
        ),
        query=situation_query(first.situation()),
        player=attempt.question.keys[0]["player"],
        arguments={
            "cls": school_class.pk,
            "class_code": school_class.code,
            "personal_code": classmate.code,
            "invitation": invite(owner),
            "trainee": trainee.pk,
            "set": drill_set.pk,
            "assignment": assignment.pk,
            "supervised": AssignmentFactory(school_class=school_class, as_exam=True, is_supervised=True).pk,
            "sitting": sitting.pk,
            "practical": result.assignment_id,
            "result": result.pk,
            "try": begin_try(result.assignment, trainee, owner).pk,
            "shift": seat.shift_id,
            "attempt": attempt.pk,
            "live": live.pk,
            "token": live.token,
            "live_code": live.code,
            "real": RealHand.objects.get().pk,
            "lesson": "antes",
            "unit": "first-cards",
            "lesson_sitting": start(client, "start-lesson", "antes").pk,
            "rule": "bet.cap",
            "certificate": certificate.pk,
            "certificate_token": certificate.token,
            "deleted": deleted.pk,
            "one": 1,
            "csv": "csv",
            "recipe": "recipe",
        },
    )


def test_every_route_is_in_the_table():
    assert set(route_names(get_resolver().url_patterns)) == set(ROUTES)


@pytest.mark.parametrize("who", sweep(PEOPLE, quick=[TRAINEE, OTHER_INSTRUCTOR], sampled=len(PEOPLE)))
def test_each_route_lets_in_only_those_it_is_for(school, client_for, who):
    outcomes, expected = {}, {}
    client = client_for(school.people[who]) if school.people[who] else Client()
    cookies = client.cookies
    for name, (allowed, arguments, *form) in ROUTES.items():
        url = reverse(name, args=[school.arguments[one] for one in arguments.split()]) + (
            f"?{school.query}" if name == "scenario" else ""
        )
        # Whoever is kept out is tried with both methods.
        methods = ["post" if form else "get"] if who in allowed else ["get", "post"]
        for method in methods:
            with transaction.atomic():
                client.cookies = deepcopy(cookies)
                response = client.post(url, form[0] if form else {}) if method == "post" else client.get(url)
                if response.streaming:
                    b"".join(response)
                transaction.set_rollback(True)
            to_sign_in = response.get("Location", "").startswith(reverse("sign-in"))
            refused = to_sign_in or response.status_code in (403, 404, 405)
            outcomes[name, method] = (
                "refused" if refused else "let in" if response.status_code in (200, 302) else response.status_code
            )
            expected[name, method] = "let in" if who in allowed else "refused"
    assert outcomes == expected


def test_an_instructor_cannot_reach_another_class_s_rows_through_their_own_class(school, client_for):
    outsider, statuses = school.people[OTHER_INSTRUCTOR], {}
    client, own_class = client_for(outsider), outsider.classes_taught.get()
    for name, (_allowed, arguments, *_form) in ROUTES.items():
        if arguments.startswith("cls ") and not {"csv", "rule"} & set(arguments.split()):
            url = reverse(name, args=[own_class.pk, *(school.arguments[one] for one in arguments.split()[1:])])
            statuses[name] = client.post(url, {"void": "", "do": "password"}).status_code

    assert statuses
    assert statuses == dict.fromkeys(statuses, 404)


@pytest.mark.exhaustive
def test_junk_in_any_field_is_never_a_server_error(school, client_for):
    names = "q page before rules preset hand do slot was players drill detail about what only set version round remove press step next assignment kind code game misconception visible content save changes double count trainees certificate due why years columns school"
    for who in (TRAINEE, OWNER):
        client = client_for(school.people[who])
        cookies = client.cookies
        for junk in ("", "\x00", "9" * 30, "²", "-1", "'\"<script>"):
            for name, (allowed, arguments, *_) in ROUTES.items():
                if who not in allowed or name in ("backup", "audition", "house-rules"):
                    continue
                url = reverse(name, args=[school.arguments[one] for one in arguments.split()])
                form = dict.fromkeys(names.split(), junk)
                with transaction.atomic():
                    client.cookies = deepcopy(cookies)
                    for response in (client.get(url, form), client.post(url, form)):
                        assert response.status_code < 500
                        assert response.streaming or "'\"<script>" not in response.text
                    transaction.set_rollback(True)


@pytest.mark.exhaustive
def test_a_supervised_exam_closes_every_route_but_a_few(school, client_for):
    client, arguments = client_for(school.people[TRAINEE]), school.arguments
    exam = Assignment.objects.get(pk=arguments["supervised"])
    give_code(exam)
    start(client, "assignment", exam.pk, code=current_code_of(exam.pk).code)

    not_closed = set()
    for name, (_allowed, wanted, *_form) in ROUTES.items():
        url = reverse(name, args=[arguments[one] for one in wanted.split()])
        for send in (client.get, client.post) if name not in ("sign-out", "slip") else (client.get,):
            response = send(url)
            if response.status_code != 403 or "You are sitting an exam" not in response.text:
                not_closed.add(name)
    assert not_closed == {
        "home",
        "sign-in",
        "sign-out",
        "slip",
        "language",
        "look",
        "health",
        "manifest",
        "exam-device",
        "exam-signal",
    }
