"""What is closed while someone sits an assigned exam that nobody supervises."""

import re
from html import unescape

import pytest
from django.urls import reverse

from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import answer_next, begun_earlier, open_question, start, words

LOOK_UPS = ["/rules/", "/rules/bring-in.lowest/", "/floor/", "/glossary/", "/card/", "/path/", "/deal/", "/box/"]


@pytest.fixture
def exam(school_class):
    return AssignmentFactory(school_class=school_class, as_exam=True)


@pytest.fixture
def sitting(pupil, exam):
    begun = start(pupil, "assignment", exam.pk)
    open_question(pupil, begun)
    return begun


def is_locked(client):
    statuses = {client.get(address).status_code for address in LOOK_UPS}
    statuses.add(client.post(reverse("start-drill"), {"drill": "bring-in"}, follow=True).status_code)
    assert statuses in ({200}, {403})
    return statuses == {403}


def test_the_account_is_locked_in_every_browser_until_it_is_handed_in(pupil, client_for, trainee, sitting):
    assert is_locked(client_for(trainee))
    assert reverse("floor") not in pupil.get(reverse("sitting", args=[sitting.pk]), follow=True).text

    pupil.post(reverse("hand-in", args=[sitting.pk]))

    assert not is_locked(pupil)
    assert not pupil.cookies["exams"].value


def test_the_browser_stays_locked_when_signed_out_and_other_browsers_do_not(
    pupil, client, client_for, trainee, sitting
):
    second = client_for(trainee)
    for browser in (pupil, second):
        browser.post(reverse("sign-out"))

    assert (is_locked(pupil), is_locked(second), is_locked(client)) == (True, True, False)
    assert "An exam is under way in this browser" in words(pupil.get("/rules/"))

    client_for(trainee).post(reverse("hand-in", args=[sitting.pk]))
    assert not is_locked(pupil)


def test_a_classmate_can_sit_in_a_locked_browser_and_does_not_unlock_it(pupil, exam, sitting):
    pupil.force_login(EnrolmentFactory(school_class=exam.school_class).user)

    theirs = start(pupil, "assignment", exam.pk)
    assert answer_next(pupil, theirs).answered_at
    assert pupil.post(reverse("hand-in", args=[theirs.pk]), follow=True).status_code == 200

    assert is_locked(pupil)


def refused_links(client, *pages):
    """Follows every link from these pages on, and gives each that ends at the lock, with its page."""
    found_on, refused = dict.fromkeys(pages), {}
    waiting = list(pages)
    while waiting:
        address = waiting.pop()
        response = client.get(address, follow=True)
        if response.status_code == 403 and found_on[address]:
            refused[address] = found_on[address]
        links = {unescape(link) for link in re.findall(r'<a\s[^>]*href="(/[^"#]*)', response.text)}
        waiting += links - set(found_on)
        found_on = dict.fromkeys(links, address) | found_on
    assert reverse("look") in found_on
    return refused


@pytest.mark.parametrize("reader", ["the trainee", "a classmate", "nobody"])
def test_no_link_leads_to_the_lock(pupil, exam, sitting, reader):
    if reader == "a classmate":
        pupil.force_login(EnrolmentFactory(school_class=exam.school_class).user)
        assert reverse("assignment", args=[exam.pk]) in pupil.get("/").text
    elif reader == "nobody":
        pupil.post(reverse("sign-out"))

    assert refused_links(pupil, "/", "/card/", reverse("sign-in"), "/no-such-page/") == {}


@pytest.mark.parametrize("keys_released", [False, True])
def test_a_classmates_result_has_no_link_to_the_lock(pupil, school_class, sitting, keys_released):
    other = AssignmentFactory(school_class=school_class, as_exam=True, keys_released=keys_released)
    pupil.force_login(EnrolmentFactory(school_class=school_class).user)
    theirs = start(pupil, "assignment", other.pk)
    answer_next(pupil, theirs, right=False)

    pupil.post(reverse("hand-in", args=[theirs.pk]))

    assert refused_links(pupil, reverse("sitting", args=[theirs.pk])) == {}


def test_the_page_of_an_expired_form_has_no_link_to_the_lock(pupil, sitting):
    pupil.handler.enforce_csrf_checks = True

    page = pupil.post(reverse("hand-in", args=[sitting.pk]))

    assert "This page has expired" in words(page)
    assert not {reverse("rules"), reverse("account"), reverse("floor")} & set(re.findall(r'href="(.*?)"', page.text))


def test_the_links_return_with_the_hand_in(pupil, sitting):
    page = pupil.post(reverse("hand-in", args=[sitting.pk]), follow=True)

    assert f'href="{reverse("account")}"' in page.text
    assert f'href="{reverse("rules")}"' in page.text


def test_an_instructor_can_use_a_locked_browser(pupil, instructor, sitting):
    pupil.force_login(instructor)
    assert not is_locked(pupil)

    pupil.post(reverse("sign-out"))
    assert is_locked(pupil)


@pytest.mark.parametrize(("limit", "minutes", "locked"), [(None, 119, True), (None, 121, False), (180, 179, True)])
def test_a_try_with_no_time_limit_locks_for_two_hours(pupil, exam, sitting, limit, minutes, locked):
    exam.minutes = limit
    exam.save()

    begun_earlier(sitting, minutes=minutes)

    assert is_locked(pupil) == locked
    assert answer_next(pupil, sitting).answered_at


def test_homework_and_a_mock_audition_lock_nothing(pupil, school_class):
    open_question(pupil, start(pupil, "assignment", AssignmentFactory(school_class=school_class).pk))
    open_question(pupil, start(pupil, "audition"))

    assert not is_locked(pupil)
