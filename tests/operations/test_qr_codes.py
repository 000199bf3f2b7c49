"""The QR code that `serve --lan` prints. tests/browser/test_qr_codes.py reads those on pages."""

import re

from tests.operations.laptop import WIFI, laptop, serve_in_name
from tests.operations.tools import decoded

PIXELS = 6
# A terminal draws the light modules, two to a character, on its dark background.
LIGHT_ABOVE, LIGHT_BELOW = "█▀", "█▄"


def test_the_terminal_s_code_names_the_wifi(own_settings, tmp_path):
    with laptop(WIFI, [("wlan0", 600)]):
        given, printed = serve_in_name("--lan")
    lines = [line for line in printed.splitlines() if re.fullmatch("[█▀▄ ]+", line)]
    rows = [
        "".join(("0" if char in light else "1") * PIXELS for char in line)
        for line in lines
        for light in (LIGHT_ABOVE, LIGHT_BELOW)
        for _ in range(PIXELS)
    ]
    (image := tmp_path / "terminal.pbm").write_text("\n".join([f"P1 {len(rows[0])} {len(rows)}", *rows, ""]))

    assert decoded(image) == [f"http://192.168.8.20:{given['port']}"]
