import re
from contextlib import chdir
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.core.management.commands import makemessages
from django.utils.translation import to_locale

from tutor.stud.errors import StudError

_SOURCES = ("tutor", "templates")
# The engine knows nothing of Django. An error's first argument is looked up when it is shown.
_ERRORS = [StudError.__name__, *(error.__name__ for error in StudError.__subclasses__())]
_CREATION_DATE = re.compile(r'^"POT-Creation-Date: .*\n', re.MULTILINE)


class Command(makemessages.Command):
    help = "Bring the catalogues in tutor/locale up to date with the strings in tutor/ and templates/."

    xgettext_options = [*makemessages.Command.xgettext_options, *(f"--keyword={name}" for name in _ERRORS)]
    # A guess from a similar sentence could state the opposite rule.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(no_wrap=True, no_obsolete=True, add_location="file")

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["locale"]:
            options["locale"] = [
                to_locale(code) for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE
            ]
        if options["no_location"]:
            options["add_location"] = None
        # From any other folder Django would find no source, and drop every translation as obsolete.
        with chdir(settings.ASSETS):
            super().handle(*args, **options)

    def find_files(self, root: str) -> list[makemessages.TranslatableFile]:
        found = []
        for folder in _SOURCES:
            found += super().find_files(folder)
        return found

    def write_po_file(self, potfile: str, locale: str) -> None:
        super().write_po_file(potfile, locale)
        catalogue = Path(potfile).parent / locale / "LC_MESSAGES" / f"{self.domain}.po"
        undated = _CREATION_DATE.sub("", catalogue.read_text(encoding="utf-8"))
        catalogue.write_text(undated, encoding="utf-8", newline="\n")
