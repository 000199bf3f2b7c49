"""Alphabetical order for names, as in a Latvian dictionary. Neither database can be relied on to know it."""

import unicodedata
from typing import Any

from django.db import models

# These are letters of their own, each straight after its plain one. Other marks, such as a long vowel's, only break ties.
_OWN_LETTERS = "čģķļņŗšž"
# Unicode does not take these apart into a letter and a mark.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
_END = 0


def sort_key(name: str) -> str:
    """Digits only, which every collation puts in the same order."""
    words = unicodedata.normalize("NFKC", name).casefold().replace("-", " ").split()
    text = "".join(char for char in " ".join(words) if char.isalnum() or char == " ")
    weights = [*map(_weight, text.translate(_PLAIN)), _END]
    marks = ["0" if char.isascii() else "1" for char in text]
    return "".join(f"{weight:07}" for weight in weights) + "".join(marks)


def _weight(letter: str) -> int:
    plain = unicodedata.normalize("NFD", letter)[0]
    return 2 * ord(plain) + (letter in _OWN_LETTERS)


def sort_key_of(user: Any) -> str:
    return sort_key(user.name or user.username or "")


class SortNameField(models.TextField):
    """Works itself out whenever its row is inserted or saved, by `bulk_create` too."""

    def key_of(self, row: Any) -> str:
        return sort_key_of(row)

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        key = self.key_of(model_instance)
        setattr(model_instance, self.attname, key)
        return key


class ListedSortNameField(SortNameField):
    def key_of(self, row: Any) -> str:
        return sort_key(row.listed_name)
