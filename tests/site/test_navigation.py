import re

import pytest
from django.urls import get_resolver, reverse

from tutor.site.navigation import INSTRUCTOR_TABS, TRAINEE_TABS


def current_tabs(page):
    [header] = re.findall(r"<header\s+class=\"site.*?</header>", page.text, re.DOTALL)
    return re.findall(r'<a href="([^"]+)"\s+aria-current', header)


@pytest.mark.parametrize("route", ["home", "practise", "box", "rules", "me"])
def test_each_tab_is_marked_on_its_own_page(client, db, route):
    assert current_tabs(client.get(reverse(route))) == [reverse(route)]


def test_real_hands_are_under_practise_for_a_trainee_and_have_their_own_tab_for_an_instructor(
    client_for, trainee, instructor
):
    address = reverse("real-hands")

    assert current_tabs(client_for(trainee).get(address)) == [reverse("practise")]
    assert current_tabs(client_for(instructor).get(address)) == [address]


def test_only_an_instructor_is_shown_the_way_to_classes(client_for, trainee, instructor):
    link = f'href="{reverse("classes")}"'

    assert [link in client_for(user).get(reverse("rules")).text for user in (trainee, instructor)] == [False, True]


def test_every_folder_that_a_tab_claims_has_a_page():
    routes = get_resolver().reverse_dict
    folders = {pattern.split("/")[0] for name in routes for [(pattern, _)], *_ in routes.getlist(name)}

    assert {folder for tab in TRAINEE_TABS + INSTRUCTOR_TABS for folder in tab.folders} - folders == set()
