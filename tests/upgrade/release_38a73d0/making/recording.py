"""What the release's pages and files say, as plain text."""

import csv
import io
import json

from bs4 import BeautifulSoup
from story import CAST, PASSWORD
from tutor.practice.models import Attempt, Sitting

from tutor.classroom.models import LiveClass
from tutor.courses.models import Assignment, Dispute
from tutor.school.models import SchoolClass


def record(school):
    names = ("ilze", *CAST, "visitor", "guest", "removed_guest")
    people = {name: getattr(school, name) for name in names if name != "fricis"}
    trainees = {name: person for name, person in people.items() if name != "ilze"}
    ilze, school_class = school.ilze, SchoolClass.objects.get()
    # The release closes overdue work when a page notices it.
    ilze.get("/classes/1/gradebook/")
    for person in trainees.values():
        person.get("/speed/")
    assert set(Sitting.objects.values_list("kind", flat=True)) == set(dict(Sitting.kind.field.choices))

    def own(name, person):
        user = person.user
        finished = user.sittings.filter(finished_at__isnull=False).exclude(kind="live").order_by("pk")
        unfinished = user.sittings.filter(finished_at=None).order_by("pk")
        return {
            "id": user.pk,
            "code": user.code,
            "answers": [
                answer(person, f"/practice/{one.sitting_id}/{one.number}/")
                for one in user.attempts.reviewable().order_by("pk")
            ],
            "results": [listing(person, f"/practice/{one.pk}/") for one in finished],
            "open_questions": [
                open_question(person, one) for one in unfinished if one.attempts.filter(answered_at=None).exists()
            ],
            "disputes": [
                dispute(person, f"/dispute/{one.attempt_id}/") for one in Dispute.objects.filter(attempt__user=user)
            ],
            "progress": listing(person, "/progress/", ".figures li, .map tr, .columns tr"),
            "download": json.loads(person.get("/account/data.json").getvalue()),
        }

    marked = Sitting.objects.filter(submission__isnull=False, finished_at__isnull=False, user__enrolments__isnull=False)
    return {
        "password": PASSWORD,
        "sessions": {name: person.client.cookies["sessionid"].value for name, person in people.items()},
        "under_way": school.under_way,
        "unrelated_attempt": school.unrelated.pk,
        "trainees": {name: own(name, person) for name, person in trainees.items()},
        "answers": [
            answer(ilze, f"/classes/1/attempts/{one.pk}/")
            for one in Attempt.objects.seen_by(school_class).order_by("pk")
        ],
        "results": [listing(ilze, f"/classes/1/sittings/{one.pk}/") for one in marked.order_by("pk")],
        "gradebook": listing(ilze, "/classes/1/gradebook/"),
        "assignments": [
            listing(ilze, f"/classes/1/assignments/{one.pk}/", "section + section li")
            for one in Assignment.objects.all()
        ],
        "class_page": listing(ilze, "/classes/1/", ".heat tr, main > .list li"),
        "live_reports": [listing(ilze, f"/console/{one.pk}/report/", ".list li") for one in LiveClass.objects.all()],
        "set": listing(ilze, school.homework, ".list li a"),
        "exports": {
            path: list(csv.reader(io.StringIO(ilze.get(path).getvalue().decode("utf-8-sig"))))
            for path in (
                "/classes/1/gradebook.csv",
                "/classes/1/attempts.csv",
                "/console/1/report.csv",
                "/console/2/report.csv",
            )
        },
    }


def answer(person, path):
    page = main_of(person, path)
    return {
        "path": path,
        "prompt": text_of(page.select_one(".prompt")),
        "key": [text_of(one) for one in page.select(".answers dd > b")],
        "given": [text_of(one) for one in page.select(".answers .given")],
        "verdict": text_of(page.select_one(".verdict")),
        "void": "This question is void" in text_of(page),
        "ungraded": "is not graded" in text_of(page),
    }


def open_question(person, sitting):
    path = f"/practice/{sitting.pk}/"
    return {"path": path, "prompt": text_of(main_of(person, path).select_one(".prompt"))}


def dispute(person, path):
    return {"path": path, "says": [text_of(one) for one in main_of(person, path).select(".box p")]}


def listing(person, path, rows=".figures li, tr"):
    """The pieces of text in each row, without the tables' headings and the rules that were never met."""
    page = main_of(person, path)
    for dot in page.select("[role=img][aria-label]"):
        dot.string = dot["aria-label"]
    found = [list(row.stripped_strings) for row in page.select(rows) if not row.select("[scope=col]")]
    return {
        "path": path,
        "says": [text_of(one) for one in page.select(".note.success > b, .note.error > b")],
        "rows": [row for row in found if row[0] != "Not met yet"],
    }


def main_of(person, path):
    return BeautifulSoup(person.get(path).text, "html.parser").main


def text_of(element):
    return " ".join(element.get_text().split())
