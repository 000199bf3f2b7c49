"""Reads pages as a person does, by their words, so that no table, model or class name can disarm a comparison."""

import csv
import io
import re

import httpx
from bs4 import BeautifulSoup

from tests.driving.browser import PATIENCE_SECONDS

# A decimal is one word, so that "5" is not found in "5.1".
_WORD = re.compile(r"\d+\.\d+|\w+|[^\w\s]")
_CSRF_TOKEN = "a" * 32


def words(text):
    return f" {' '.join(_WORD.findall(text))} "


class Page:
    def __init__(self, html):
        self.main = BeautifulSoup(html, "html.parser").main
        for picture in self.main.select("[role=img][aria-label]"):
            picture.string = picture["aria-label"]
        self.text = words(self.main.get_text(" "))

    def says(self, *pieces):
        """Whether it has these, in this order."""
        return _in_order(pieces, self.text)

    def missing(self, rows):
        """Those for which no table row or list item has every piece, in order."""
        found = [words(row.get_text(" ")) for row in self.main.select("tr, li")]
        return [row for row in rows if not any(_in_order(row, text) for text in found)]

    def field(self, name):
        return self.main.select_one(f"[name={name}]")["value"]


class Reader:
    """Someone at a browser. Without a session, a stranger."""

    def __init__(self, server, session=None):
        self.client = httpx.Client(
            base_url=server.url, follow_redirects=True, trust_env=False, timeout=PATIENCE_SECONDS
        )
        if session:
            self.client.cookies.set("sessionid", session, domain="127.0.0.1")

    def get(self, path):
        return self.client.get(path).raise_for_status()

    def page(self, path):
        return Page(self.get(path).text)

    def post(self, path, files=None, **form):
        self.client.cookies.set("csrftoken", _CSRF_TOKEN, domain="127.0.0.1")
        form["csrfmiddlewaretoken"] = _CSRF_TOKEN
        return self.client.post(path, data=form, files=files).raise_for_status()

    def export(self, path):
        return list(csv.reader(io.StringIO(self.get(path).content.decode("utf-8-sig"))))

    def download(self):
        return self.get("/account/data.json").json()


def _in_order(pieces, text):
    position = 0
    for piece in map(words, pieces):
        if (position := text.find(piece, position)) < 0:
            return False
        position += len(piece) - 1
    return True
