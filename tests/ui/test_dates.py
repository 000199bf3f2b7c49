from datetime import UTC, date, datetime

import pytest
import time_machine

from tutor.ui.templatetags.figures import when


@time_machine.travel(datetime(2026, 12, 30, 12, tzinfo=UTC))
@pytest.mark.parametrize(
    ("value", "style", "written"),
    [
        (date(2027, 1, 4), "short day", "4.01."),
        (date(2025, 12, 30), "short day", "30.12.2025"),
        (date(2027, 12, 30), "short weekday", "Thursday, 30.12.2027"),
        (datetime(2026, 12, 30, 23, 59, tzinfo=UTC), "short due", "Wed 30.12. 23:59"),
        (datetime(2027, 12, 30, 23, 59, tzinfo=UTC), "short due", "Thu 30.12.2027 23:59"),
    ],
)
def test_a_short_date_has_its_year_only_if_it_is_far_off(value, style, written):
    assert when(value, style) == written
