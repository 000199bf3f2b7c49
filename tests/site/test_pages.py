import json
import re
from datetime import timedelta
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone

from tests.factories import AssignmentFactory, ClassFactory
from tests.steps import HTMX, answer_all, answer_next, start, words
from tutor.accounts.models import User
from tutor.box.models import Shift
from tutor.certificates.models import Certificate
from tutor.drills.catalogue import DRILLS
from tutor.school.models import SchoolClass
from tutor.site.errors import server_error
from tutor.sittings.models import Attempt, Sitting, record_of
from tutor.sittings.upkeep import replayed_record
from tutor.stud.phh import read_hand
from tutor.stud.report import exact_json, ruling_fields
from tutor.ui.forms import whole_number


def run(*arguments):
    call_command(*arguments, stdout=(output := StringIO()))
    return output.getvalue()


def test_pages_allow_no_inline_script_and_no_template_has_any(client, db):
    assert "default-src 'self'" in (policy := client.get("/")["Content-Security-Policy"])
    assert "unsafe" not in policy
    for template in Path("templates").rglob("*.html"):
        markup = re.sub(r"{%.*?%}", "", template.read_text())
        assert not re.search(r"<script(?![^>]* src=)|<style| style=| on[a-z]+=", markup), template


@pytest.mark.parametrize("address", ["/rules/", "/health/", "/nowhere/"])
def test_every_reply_is_marked_as_this_server_s_own(client, db, address):
    assert "Stud-Tutor" in client.get(address)


def test_one_address_serves_the_page_and_its_fragment(client, db):
    whole, part = client.get("/rules/"), client.get("/rules/", headers=HTMX)

    assert "<html" in whole.text
    assert "<html" not in part.text
    assert "HX-Request" in whole["Vary"]


def test_an_error_page_is_a_fragment_for_htmx_even_before_its_middleware_has_run(rf):
    whole, part = server_error(rf.get("/")), server_error(rf.get("/", headers=HTMX))

    assert ("<html" in whole.text, "<html" in part.text) == (True, False)
    assert whole["Vary"] == part["Vary"] == "HX-Request"


@pytest.mark.parametrize("text", ["٣", "²", "-1", "1.0", "", "1234"])
def test_a_number_in_an_address_has_only_ascii_digits_and_no_more_than_it_may(text):
    assert (whole_number(text, 3), whole_number("123", 3)) == (None, 123)


def test_a_missing_page_says_what_to_do(client, db):
    response = client.get("/no/such/page/")

    assert (response.status_code, "Back to the first page" in response.text) == (404, True)


def test_a_trainee_downloads_their_answers_but_no_key_to_an_open_exam(client_for, trainee):
    client = client_for(trainee)
    answered = answer_next(client, start(client, drill="bring-in"))
    answer_next(client, start(client, "audition"))

    data = json.loads(b"".join(client.get(reverse("my-data"))))

    assert data["person"]["name"] == trainee.name
    assert [one["answer"] for one in data["attempts"]] == [answered.answer]


def test_a_deleted_account_leaves_its_assigned_work_in_the_gradebook_without_a_name(
    client_for, trainee, school_class, instructor
):
    client = client_for(trainee)
    answer_next(client, start(client, drill="bring-in"))
    homework = answer_all(client, start(client, "assignment", AssignmentFactory(school_class=school_class).pk))

    client.post(reverse("delete-account"), {"sure": "on"})

    gradebook = words(client_for(instructor).get(reverse("gradebook", args=[school_class.pk])))
    assert "Deleted account" in gradebook
    assert "100% Passed" in gradebook
    assert list(Sitting.objects.all()) == [homework]
    assert User.objects.values_list("name", "username", "code", "email").get(pk=trainee.pk) == ("", None, None, "")
    assert client.get(reverse("my-data")).status_code == 302


def test_an_account_with_no_assigned_work_is_deleted_whole(client_for, trainee):
    client = client_for(trainee)
    answer_next(client, start(client, drill="bring-in"))

    client.post(reverse("delete-account"), {"sure": "on"})

    assert not User.objects.filter(pk=trainee.pk).exists()
    assert not Attempt.objects.exists()


def test_only_visitors_who_stayed_away_are_removed(client_for, client, trainee):
    long_ago = timezone.now() - timedelta(100)
    gone = answer_next(client, start(client, drill="bring-in")).user
    client.logout()
    back = answer_next(client, start(client, drill="bring-in")).user
    User.objects.update(created_at=long_ago, last_login=long_ago)
    Sitting.objects.update(started_at=long_ago)
    gone.attempts.update(answered_at=long_ago)

    assert "removed: 1" in run("remove_visitors")
    assert set(User.objects.filter(pk__in=[gone.pk, back.pk, trainee.pk])) == {back, trainee}


@pytest.mark.exhaustive
def test_the_sample_can_be_signed_in_to_and_removed(client, db):
    password = re.search(r"password: (\S+)", run("demo"))[1]

    client.post(reverse("sign-in"), {"username": "sample", "password": password})
    page = client.get(reverse("class", args=[SchoolClass.objects.earliest("pk").pk]))
    someone = User.objects.filter(enrolments__isnull=False).first()
    assert "simulated" in page.text
    assert page.context["morning"].idle
    assert len(page.context["morning"].reteach) == 3
    days = client.get(reverse("assignments", args=[page.context["class"].pk])).context["days"]
    assert days[0].lines[0].tally.finished == 12
    assert not any(line.tally.finished for line in days[-1].lines)
    # Ten trainees dealt the plan's first shift, three the one that is open now, and one has three of their own.
    assert Shift.objects.filter(hands__is_over=True).count() == 10 + 3 + 3
    assert (
        page.context["class"].assignments.practicals().filter(practical_results__finished_at__isnull=False).count() == 7
    )
    board = client.get(reverse("expiry-board")).context
    assert (board["expired"], board["soon"], board["later"]) == (1, 1, 1)
    assert record_of(someone) == replayed_record(someone.pk)

    run("demo", "--remove")
    assert not (User.objects.exists() or SchoolClass.objects.exists() or Attempt.objects.exists())
    assert not Certificate.objects.exists()


def test_the_sample_is_not_put_among_real_classes(db):
    ClassFactory()

    with pytest.raises(CommandError, match="not empty"):
        run("demo")


@pytest.mark.parametrize("drill", DRILLS)
def test_a_worksheet_needs_no_database_and_follows_its_seed(drill):
    sheet = ["worksheet", "--drill", drill, "--count", "4", "--game", "F7S/8", "--rules", "tda"]

    lines = [json.loads(line) for line in run(*sheet, "--seed", "1", "--json").splitlines()]

    assert run(*sheet, "--seed", "1") == run(*sheet, "--seed", "1") != run(*sheet, "--seed", "2")
    assert len(re.findall(r"^4\. ", run(*sheet), re.MULTILINE)) == 2
    assert [line["drill"] for line in lines] == [drill] * 4
    for line in lines:
        ruling = json.loads(exact_json(ruling_fields(read_hand(line["hand"])))) if line["hand"] else {}
        assert all(line["answer"].get(name) == ruling.get(name) for name in DRILLS[drill].ruling_fields)
