"""What a rule's page is made from."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Wording(NamedTuple):
    title: "StrOrPromise"
    sources: str  # a key of `rules._BOOKS` and its rule numbers, for each book, between semicolons
    text: "StrOrPromise" = ""
    switch: str = ""  # the house rule whose sentence comes before the text
