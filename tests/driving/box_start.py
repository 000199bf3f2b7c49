"""The Deal tab's form, filled in as a trainee would."""

from playwright.sync_api import Page


def start_a_shift(
    page: Page,
    level: str = "solo",
    *,
    players: int = 6,
    minutes: int = 0,
    unhurried: bool = True,
    card_by_card: bool = False,
) -> None:
    """From the Deal tab to the box's first pause."""
    page.check(f"[name=level][value={level}]")
    page.click(".shift-options summary")
    page.check(f"[name=players][value='{players}']")
    page.check(f"[name=minutes][value='{minutes}']")
    page.set_checked("[name=is_unhurried]", unhurried)
    page.set_checked("[name=is_card_by_card]", card_by_card)
    page.click(".shift-choice button")
    page.wait_for_selector("dialog[open]")
