"""What the release gave out about the school, in the formats that other programs read."""

import csv
import io
import json

from story import CAST, PASSWORD

from tests.driving.forms import form_for
from tutor.sittings.models import Attempt


def record(school):
    people = {name: getattr(school, name) for name in CAST}
    ilze = school.ilze
    unanswered = Attempt.objects.filter(answered_at=None).order_by("number")
    return {
        "password": PASSWORD,
        "sessions": {name: person.client.cookies["sessionid"].value for name, person in people.items()},
        "exam_device": {name: one.value for name, one in school.ieva.client.cookies.items() if name == "desk"},
        "under_way": school.under_way,
        "right_answers": {
            work: [_right_answer(one.question.read()) for one in unanswered.filter(sitting=school.under_way[work])]
            for work in ("homework", "exam")
        },
        # A supervised exam closes Ieva's download.
        "trainees": {
            name: {"id": person.user.pk, "download": _without_questions(person.get("/account/data.json"))}
            for name, person in people.items()
            if name not in ("ilze", "ieva")
        },
        "exports": {
            path: list(csv.reader(io.StringIO(ilze.get(path).getvalue().decode("utf-8-sig"))))
            for path in ("/classes/1/gradebook.csv", "/classes/2/gradebook.csv")
        },
    }


def _right_answer(question):
    return form_for(question, question.key)


def _without_questions(download):
    """They are most of its size, and the tests compare them in the backup."""
    return {part: rows for part, rows in json.loads(download.getvalue()).items() if part != "attempts"}
