"""A form is read as UTF-8, or refused with the reason."""

import http.client

import pytest
from django.urls import reverse

from tests.factories import InstructorFactory
from tutor.school.models import SchoolClass

PLAIN, PARTS = "application/x-www-form-urlencoded", "multipart/form-data; boundary=edge"


def in_parts(name):
    return b'--edge\r\nContent-Disposition: form-data; name="name"\r\n\r\n' + name + b"\r\n--edge--\r\n"


@pytest.fixture
def make_class(client, db):
    client.force_login(InstructorFactory())
    return lambda body, kind, **headers: client.generic("POST", reverse("classes"), body, kind, headers=headers)


@pytest.mark.parametrize("charset", ["ISO-8859-1", "windows-1257", "utf-16", "utf-7", "hex", "idna", "nonsense"])
@pytest.mark.parametrize(
    ("kind", "body"), [(PLAIN, b"name=Night"), (PARTS, in_parts(b"Night"))], ids=["plain", "parts"]
)
def test_a_form_that_names_another_charset_is_refused(make_class, kind, body, charset):
    response = make_class(body, f"{kind}; charset={charset}")

    assert (response.status_code, "not sent as UTF-8" in response.text) == (400, True)
    assert not SchoolClass.objects.exists()


@pytest.mark.parametrize(
    ("kind", "body"), [(PLAIN, b"name=R%EEga"), (PLAIN, b"name=R\xeega"), (PARTS, in_parts(b"R\xeega"))]
)
def test_a_form_in_another_charset_that_does_not_say_so_is_not_saved_garbled(make_class, kind, body):
    assert make_class(body, kind).status_code == 400
    assert not SchoolClass.objects.exists()


@pytest.mark.parametrize("label", ["", "; charset=UTF-8", "; charset=utf8", '; charset="utf-8"'])
@pytest.mark.parametrize(
    ("kind", "body"),
    [(PLAIN, b"name=R%C4%ABga%EF%BF%BD"), (PARTS, in_parts("Rīga\ufffd".encode()))],
    ids=["plain", "parts"],
)
def test_utf_8_is_read_however_it_is_named(make_class, kind, body, label):
    make_class(body, kind + label)

    assert SchoolClass.objects.get().name == "Rīga\ufffd"


def test_a_charset_does_not_change_how_an_address_is_read(client, db):
    response = client.get("/rules/?q=ante", headers={"Content-Type": "text/plain; charset=utf-16"})

    assert (response.status_code, response.wsgi_request.GET["q"]) == (200, "ante")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("method", "expected"), [("GET", 200), ("POST", 400)])
@pytest.mark.parametrize(
    "parameter",
    ["charset=latin-1", "charset=hex", "charset=idna", "charset*=nonsense''x", "name*=idna''%ff", "a*=x; a*0=y"],
)
def test_no_content_type_breaks_the_server(idle_server, parameter, method, expected):
    connection = http.client.HTTPConnection("127.0.0.1", idle_server.port)
    connection.request(method, "/sign-in/?next=/rules/", b"username=anna", {"Content-Type": f"{PLAIN}; {parameter}"})
    status = connection.getresponse().status
    connection.close()

    assert status == expected
