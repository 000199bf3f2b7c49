"""What an author does, through Django's test client."""

from html.parser import HTMLParser

from django.urls import reverse

from tests.factories import ClassFactory, DrillSetFactory
from tutor.library.items import write_item
from tutor.stud.games.stud import STUD
from tutor.stud.hand import new_hand
from tutor.stud.house import CLASSIC
from tutor.stud.phh import read_action
from tutor.stud.stakes import STAKES


def played(stacks, *actions, house=CLASSIC):
    hand = new_hand(STUD, STAKES["10/20"], stacks, house)
    for action in actions:
        hand = hand.apply(read_action(action, hand.setup.stakes))
    return hand


def set_of(owner, *items):
    return DrillSetFactory(owner=owner, stored_items=[write_item(item) for item in items])


def class_playing(instructor, house, **fields):
    return ClassFactory(instructor=instructor, stored_syllabus={"house": house}, **fields)


class PostedForms(HTMLParser):
    """What each form that posts would send as it stands, before any button is pressed."""

    def __init__(self, html):
        super().__init__()
        self.forms, self.fields, self.select, self.textarea = [], {}, None, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.fields = {}
            if given.get("method") == "post":
                self.forms.append(self.fields)
        elif tag == "input" and "name" in given and given.get("type") != "file":
            self.fields[given["name"]] = given.get("value", "")
        elif tag == "select":
            self.select = given["name"]
        elif tag == "option" and ("selected" in given or self.select not in self.fields):
            self.fields[self.select] = given["value"]
        elif tag == "textarea":
            self.textarea = given["name"]

    def handle_data(self, text):
        if self.textarea:
            self.fields[self.textarea], self.textarea = text.removeprefix("\n"), None

    def handle_endtag(self, tag):
        if tag == "form":
            self.fields = {}


def form_on(page, index=0):
    return PostedForms(page.text.partition("<main")[2]).forms[index]


def set_page(author, drill_set, **query):
    """Opens it, and returns a function that presses one of its buttons."""
    url = reverse("set", args=[drill_set.pk], query=query)
    form = next(form for form in PostedForms(author.get(url).text).forms if "shown_items" in form)
    return lambda do, follow=False, **typed: author.post(url, form | typed | {"do": do}, follow=follow)


def save_scenario(author, url, **changes):
    return author.post(url, form_on(author.get(url)) | {"save": ""} | changes)
