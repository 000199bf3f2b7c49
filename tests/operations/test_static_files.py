import gzip
import re
from http.client import HTTPConnection
from urllib.parse import urljoin

import pytest

from tutor.ops.static_files import HashedFiles, prepare_static_files

HASHED = re.compile(r"\.[0-9a-f]{12}\.\w+$")
IMPORTED = re.compile(r"""(?:\bfrom|\bimport)\s*\(?["'](\.[^"']+)["']""")


def fetch(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def named_by_the_first_page(server):
    return re.findall(r'"(/static/[^"]+)"', fetch(server, "/").body.decode())


def test_every_file_that_a_page_needs_is_hashed_and_kept_for_good(idle_server):
    paths = named_by_the_first_page(idle_server)
    assert len(paths) > 3

    for path in paths:
        response = fetch(idle_server, path)
        assert HASHED.search(path)
        assert (response.status, "immutable" in response.headers["Cache-Control"]) == (200, True)
        if path.endswith(".js"):
            paths += {urljoin(path, name) for name in IMPORTED.findall(response.body.decode())} - set(paths)


def test_a_file_comes_compressed_and_is_not_sent_again(idle_server):
    path = next(path for path in named_by_the_first_page(idle_server) if "htmx" in path)

    first = fetch(idle_server, path, Accept_Encoding="gzip")

    assert gzip.decompress(first.body) == fetch(idle_server, path).body
    assert not first.headers["ETag"].startswith("W/")
    for known in ({"If_None_Match": first.headers["ETag"]}, {"If_Modified_Since": first.headers["Last-Modified"]}):
        again = fetch(idle_server, path, Accept_Encoding="gzip", **known)
        assert (again.status, again.headers["Content-Encoding"]) == (304, None)
    assert "Traceback" not in idle_server.output


def test_a_plain_name_is_still_served(idle_server):
    assert fetch(idle_server, "/static/icon.svg").status == 200


@pytest.fixture
def modules(tmp_path, settings):
    """A chain of modules, each importing the next."""
    (folder := tmp_path / "written").mkdir()
    for number in range(7):
        (folder / f"{number}.js").write_text(f'import {{\n  a,\n}} from "./{number + 1}.js";\n')
    (folder / "7.js").write_text("export const a = 1;\n")
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [folder], tmp_path / "static"
    return folder


def prepared(name):
    prepare_static_files()
    return HashedFiles().stored_name(name)


def test_a_change_to_a_module_renames_all_that_import_it(modules):
    before = prepared("0.js")

    (modules / "7.js").write_text("export const a = 2;\n")

    assert prepared("0.js") != before


def test_files_are_made_again_only_if_one_is_lost(modules, settings):
    made = settings.STATIC_ROOT / prepared("0.js")
    when = made.stat().st_mtime_ns
    prepare_static_files()
    assert made.stat().st_mtime_ns == when

    made.write_text("")
    prepare_static_files()

    assert prepared("1.js") in made.read_text()
