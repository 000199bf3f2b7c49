"""How many drill questions fit a small phone: their prompt, table, choices and button, with nothing to scroll."""

import argparse
from collections import Counter

from benchmarks.installation import installation, positive, report
from benchmarks.table import chromium
from tests.driving.phone_screen import SCREEN, pixels_over, table_scale


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=positive, default=18, help="of each drill, in each language")
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
    options = parser.parse_args()
    figures: dict[str, float] = {}
    with installation("", workers=1) as server:
        from django.conf import settings

        from benchmarks.table_pages import drill_pages

        sign_in, pages = drill_pages(server, options.questions)
        with chromium() as browser:
            for language, _name in settings.LANGUAGES:
                page = browser.new_page(viewport=SCREEN, locale=language, has_touch=True, reduced_motion="reduce")
                page.goto(sign_in)
                with page.expect_navigation():
                    page.locator("main form button").first.click()
                too_tall, scales = Counter[str](), []
                for drill, address in pages:
                    page.goto(address)
                    too_tall[drill] += pixels_over(page) > 0
                    scales.append(table_scale(page))
                figures[f"{language}_percent_that_fit"] = round(100 - 100 * too_tall.total() / len(pages), 1)
                figures[f"{language}_percent_at_full_size"] = round(100 * scales.count(1) / len(pages), 1)
                figures |= {f"{language}_too_tall_{drill}": count for drill, count in too_tall.items() if count}
    report({"questions": len(pages)} | figures, as_json=options.json)


if __name__ == "__main__":
    main()
