"""Hands for the box, with no database."""

from itertools import product
from random import Random

from tutor.box.frames import FrameRecorder
from tutor.box.hands import deal_hand, first_stacks
from tutor.box.incidents import choose_incidents
from tutor.box.levels import LEVEL_SETTINGS, Level
from tutor.box.models import Shift
from tutor.box.play import PlayedHand
from tutor.box.weak_spots import WeakSpots
from tutor.drills.acts.moment import STOP
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS
from tutor.stud.phh import read_hand
from tutor.stud.replay import shown_down
from tutor.stud.stakes import SPREADS, STAKES

TABLES = list(product(GAMES.values(), PRESETS.values(), Level))
LIMITS = [*STAKES.values(), *SPREADS.values()]

THIRD = "d dh p1 AsAd2c, d dh p2 KhKd9s, d dh p3 7c8dQh"
COMPLETED = f"{THIRD}, p1 pb, p2 cbr 10, p3 cc, p1 cc"
FOURTH = f"{COMPLETED}, d dh p1 2d, d dh p2 9h, d dh p3 3s"
TO_FIFTH = f"{FOURTH}, p2 cc, p3 cc, p1 cc, d dh p1 5h, d dh p2 4c, d dh p3 Jd"
SHOWDOWN = f"""{TO_FIFTH}, p2 cbr 20, p3 cc, p1 cc, d dh p1 6s, d dh p2 Tc, d dh p3 4d, p2 cc, p3 cc, p1 cc,
    d dh p1 Js, d dh p2 3h, d dh p3 5c, p2 cc, p3 cbr 20, p1 cc, p2 cc"""
DEEP = [200, 200, 200]


def seeded_deal(seed):
    """The seeds take the games, presets and levels in turn."""
    game, house, level = TABLES[seed * 7 % len(TABLES)]
    return dealt_in(game, house, level, seed), level


def dealt_in(game, house, level, seed):
    """One table in three has several short stacks."""
    rng = Random(seed)
    stakes = rng.choice(LIMITS)
    stakes = stakes.raked() if rng.random() < 0.4 else stakes
    stacks = first_stacks(rng, stakes, rng.randint(2, 8))
    if seed % 3 == 0:
        stacks = [rng.choice([stack, rng.randint(1, 3 * stakes.big_bet)]) for stack in stacks]
    hand = deal_hand(rng, game, house, stakes, stacks, WeakSpots())
    incidents = choose_incidents(rng, hand, Syllabus(topics=tuple(TOPICS)), LEVEL_SETTINGS[level], WeakSpots())
    return PlayedHand(shown_down(hand), incidents)


def full_table(players, seed):
    """A hand that is shown down, with all the trouble of full speed."""
    rng = Random(seed)
    game, house, stakes = rng.choice([*GAMES.values()]), rng.choice([*PRESETS.values()]), rng.choice(LIMITS).raked()
    hand = deal_hand(rng, game, house, stakes, first_stacks(rng, stakes, players), WeakSpots(), needs_showdown=True)
    incidents = choose_incidents(rng, hand, Syllabus(topics=tuple(TOPICS)), LEVEL_SETTINGS[Level.AUDITION], WeakSpots())
    return PlayedHand(shown_down(hand), incidents, "€")


def frames_of(deal, level):
    """All that the browser shows of a hand that is dealt without an error."""
    recorder = FrameRecorder(Shift(pk=1, level=level), None, totals=LEVEL_SETTINGS[level].totals)
    position = deal.position()
    recorder.reminder(position)
    while not position.is_over:
        if position.automatic_beat and not position.shows_a_player_error:
            recorder.run([beat := position.automatic_beat])
        else:
            recorder.demonstration(beat := position.do(first_due(position)))
        position = beat.after
    return recorder.frames


def deal_of(actions, stacks, incidents=None, *, rules="classic", game="F7S", more=""):
    """At 10/20, with an ante of 1 and a bring-in of 3. `actions` are in PHH, with commas between them."""
    record = f"""
        variant = "{game}"
        antes = {[1] * len(stacks)}
        bring_in = 3
        small_bet = 10
        big_bet = 20
        starting_stacks = {stacks}
        actions = {[action.strip() for action in actions.split(",")]}
        _rules = "{rules}"
        {more}
    """
    return PlayedHand(read_hand(record), incidents or {})


def to_the_dealer(position):
    """Where the dealer is next needed, or has a player error to stop."""
    while position.automatic_beat and not position.shows_a_player_error:
        position = position.automatic_beat.after
    return position


def first_due(position):
    return STOP if position.shows_a_player_error else position.due[0]


def dealt_perfectly(deal):
    """Each position at which the dealer acts, with the duty."""
    position = to_the_dealer(deal.position())
    while not position.is_over:
        yield position, first_due(position)
        position = to_the_dealer(position.do(first_due(position)).after)


def script_of(deal):
    return [str(position.key(step).gestures[0]) for position, step in dealt_perfectly(deal)]


def just_before(deal, gesture):
    return next(at for at, step in dealt_perfectly(deal) if str(at.key(step).gestures[0]) == gesture)
