"""The `stud-tutor` command, which manage.py also runs."""

import io
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from tutor.ops.permissions import GROUP_AND_OTHERS, make_private

_FILES_ONLY = {"ruling", "worksheet"}
_WRITES_SOURCE = {"makemessages", "compilemessages", "makemigrations"}
_ABOUT_ITSELF = {"help", "--help", "-h", "version", "--version"}


def main() -> None:
    # Windows would otherwise write a redirected suit sign or Latvian name in a code page that lacks it.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    program, *arguments = sys.argv
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in _ABOUT_ITSELF):
        arguments.insert(0, "serve")
    try:
        _choose_settings(arguments[0])
        execute_from_command_line([program, *arguments])
    except ImproperlyConfigured as error:
        sys.exit(f"Stud Tutor cannot start. {error}")
    except BrokenPipeError:
        # The reader, such as `head`, has what it wanted.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _choose_settings(command: str) -> None:
    if command in _FILES_ONLY:
        os.environ["DJANGO_SETTINGS_MODULE"] = "tutor.ops.file_settings"
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutor.site.settings")
    # Imported here, where a wrong setting becomes one line instead of a traceback.
    from tutor.site import environment, settings

    if command in _ABOUT_ITSELF:
        return
    if command not in _WRITES_SOURCE:
        os.umask(GROUP_AND_OTHERS)
    environment.make_data_folder(settings.DATA_FOLDER)
    if refusals := make_private(settings.DATA_FOLDER):
        first = refusals[0]
        sys.stderr.write(f"{first.filename} cannot be made private: {first.strerror}. Other users may read it.\n")
