"""The device's time zone reaches the server."""

import pytest

pytestmark = pytest.mark.browser


def test_another_site_s_cookie_is_not_taken_for_the_zone(device, server):
    """Sites on one host share their cookies, whatever their ports."""
    page = device("about:blank", timezone_id="America/Los_Angeles")
    page.context.add_cookies([{"name": "timezone", "value": "Asia/Tokyo", "url": server.url}])

    page.goto(server.url)

    cookies = {one["name"]: one["value"] for one in page.context.cookies()}
    assert (cookies["zone"], cookies["timezone"]) == ("America/Los_Angeles", "Asia/Tokyo")
