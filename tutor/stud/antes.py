"""What each player antes, and how antes that differ go into the pots."""

from tutor.stud.table import AnteRule, Setup


def posted_antes(setup: Setup) -> tuple[int, ...]:
    """What each seat leaves in the pot: no more than its stack, and without any part that goes back."""
    posted = [
        ante if stack is None else min(ante, stack) for ante, stack in zip(setup.antes, setup.stacks, strict=True)
    ]
    if setup.ante_rule is AnteRule.MAIN_POT:
        return tuple(posted)
    *_, second, most = sorted(posted)
    others_are_all_in = all(ante in (most, stack) for ante, stack in zip(posted, setup.stacks, strict=True))
    if setup.ante_rule is AnteRule.LAYERED and not others_are_all_in:
        return tuple(posted)
    return tuple(min(ante, second) for ante in posted)
