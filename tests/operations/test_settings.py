import logging
import os

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.urls import reverse

from tutor.ops.logs import WithoutSecrets
from tutor.site import environment, secret_key

PUBLIC = "https://stud.example.org"


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("variables", "hint"),
    [
        ({"STUD_TUTOR_PUBLIC_URL": "http://stud.example.org"}, "must be an HTTPS address"),
        ({"STUD_TUTOR_PUBLIC_URL": f"{PUBLIC}/tutor"}, "with no path"),
        ({"STUD_TUTOR_PUBLIC_URL": "https://*"}, "must be an HTTPS address"),
        ({"STUD_TUTOR_PUBLIC_URL": PUBLIC, "STUD_TUTOR_DEBUG": "1"}, "shows secrets"),
        ({"STUD_TUTOR_PUBLIC_URL": PUBLIC, "STUD_TUTOR_LAN": "1"}, "plain HTTP"),
        ({"STUD_TUTOR_PUBLICURL": PUBLIC}, "Did you mean STUD_TUTOR_PUBLIC_URL?"),
        ({"STUD_TUTOR_SECRET_KEY": "hunter2"}, "50 or more"),
        ({"STUD_TUTOR_PROXIES": "0.0.0.0/0"}, "own addresses"),
        ({"STUD_TUTOR_TIME_ZONE": "Europe"}, "Europe/Riga"),
        ({"STUD_TUTOR_DEBUG": "maybe"}, "1 or 0"),
        ({"STUD_TUTOR_DATA": f"{os.devnull}/data"}, "a folder that you may write to"),
        ({"DATABASE_URL": "mysql://anna:hunter2@127.0.0.1/stud"}, "must look like postgres://"),
        ({"DATABASE_URL": "postgres://anna:hunter2#@127.0.0.1/stud"}, "percent-encoded"),
        ({"DATABASE_URL": "hunter2"}, "must look like postgres://"),
    ],
)
def test_a_wrong_or_unsafe_variable_stops_the_start_with_a_hint(new_installation, variables, hint):
    server = new_installation(**variables)

    with pytest.raises(RuntimeError):
        server.start()

    assert server.process.returncode == 1
    assert hint in server.output
    assert "Traceback" not in server.output
    assert "hunter2" not in server.output


@pytest.mark.exhaustive
def test_the_public_address_alone_makes_the_deployment_check_clean(new_installation):
    done = new_installation(STUD_TUTOR_PUBLIC_URL=PUBLIC).run("check", "--deploy", "--fail-level", "WARNING")

    assert "no issues (0 silenced)" in done.stdout


def test_the_public_address_is_written_as_a_browser_sends_it(monkeypatch):
    monkeypatch.setenv("STUD_TUTOR_PUBLIC_URL", "https://Stud.example.org:443/")

    assert environment.public_url() == PUBLIC


def test_the_secret_is_private_and_an_emptied_one_is_refused(tmp_path):
    read = secret_key.stored.__wrapped__
    assert read(tmp_path) == read(tmp_path)
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0

    (tmp_path / "secret-key").write_text("")

    with pytest.raises(ImproperlyConfigured, match="is damaged"):
        read(tmp_path)


def logged(message):
    return WithoutSecrets().format(logging.makeLogRecord({"msg": message}))


@pytest.mark.parametrize("name", ["slip", "invitation", "join-class", "join-live", "phone", "phone-answer"])
def test_an_address_that_is_a_key_is_not_logged(name):
    assert "SESAME" not in logged(f"Internal Server Error: {reverse(name, args=['SESAME'])}")


def test_a_row_that_postgresql_quotes_is_not_logged():
    assert "SESAME" not in logged("IntegrityError: duplicate key\nDETAIL:  Key (code)=(SESAME) already exists.")
