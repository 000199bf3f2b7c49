"""Seeded hands in the box, dealt by a dealer who is shown only the replies."""

import json
from itertools import product
from random import Random

from django.utils import timezone

from tests.driving.talkative import TalkativeDealer
from tutor.accounts.models import User
from tutor.box import replies
from tutor.box.forms import MessageForm
from tutor.box.hands import deal_hand, first_stacks
from tutor.box.incidents import choose_incidents
from tutor.box.levels import Level
from tutor.box.messages import handle_message
from tutor.box.shifts import PreparedShift, ShiftOptions, start_shift
from tutor.box.weak_spots import WeakSpots
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS
from tutor.stud.stakes import SPREADS, STAKES
from tutor.ui.movable_chips import money_facts

# At the Watch level the app deals.
_TABLES = list(product(GAMES.values(), PRESETS.values(), (Level.GUIDED, Level.SOLO, Level.AUDITION)))
_LIMITS = [*STAKES.values(), *SPREADS.values()]
_MOST_MESSAGES = 1000


def seeded_shift(seed):
    """Of one hand. The seeds take the games, presets and levels in turn, and every third has several short stacks."""
    rng, (game, house, level) = Random(seed), _TABLES[seed * 7 % len(_TABLES)]
    stakes = rng.choice(_LIMITS)
    stakes = stakes.raked() if rng.random() < 0.4 else stakes
    stacks = first_stacks(rng, stakes, rng.randint(2, 8))
    if seed % 3 == 0:
        stacks = [rng.choice([stack, rng.randint(1, 3 * stakes.big_bet)]) for stack in stacks]
    hand, options = deal_hand(rng, game, house, stakes, stacks, WeakSpots()), ShiftOptions(level)
    table = Syllabus(house, (game,), tuple(TOPICS), (stakes,))
    return PreparedShift(options, table, hand, choose_incidents(rng, hand, table, options.level_settings, WeakSpots()))


class SeededBox:
    """Plays the page's part: it shows the frames in turn, and sends each word with the number that it has shown."""

    def __init__(self, user: User, seed: int) -> None:
        prepared = seeded_shift(seed)
        self.user, self.shift = user, start_shift(user, prepared, prepared.table, seed=seed)
        self.dealt = self.shift.hands.get()
        setup, chips = prepared.hand.setup, money_facts(self.dealt.position.moment.situation, totals=True)["chips"]
        self.dealer = TalkativeDealer(setup.game, setup.stakes, setup.house, chips, Random(seed))
        self.reply = _as_sent(replies.whole_table(self.dealt, user))
        self.shown = 0
        self.transcript = []

    @property
    def errors(self):
        return self.shift.sitting.attempts.filter(right=False).count()

    def send(self, word, dealt):
        """As the view does, without the cost of a request."""
        form = MessageForm({"word": word, "turn": self.reply["turn"], "shown": self.shown, "delay": 0, "played": 0})
        assert form.is_valid(), word
        outcome = handle_message(dealt, self.user, form.message, timezone.now())
        return _as_sent(replies.after(dealt, self.user, form.message, outcome))

    def words(self):
        """Each, just before it is sent."""
        for _ in range(_MOST_MESSAGES):
            if self.reply.get("leaveFor"):
                return
            word = self._watch(self.reply["frames"])
            yield word
            self.reply = self.send(word, self.dealt)
            self.transcript.append(f"> {word}{' (an error)' if self.reply.get('isRight') is False else ''}")
        raise AssertionError(self.story("The hand does not end"))

    def deal(self) -> int:
        """Returns the number of errors that were stored."""
        for _word in self.words():
            pass
        return self.errors

    def story(self, heading):
        return "\n".join([heading, self.dealt.hand.phh, *self.transcript])

    def _watch(self, frames):
        self.shown = 0
        for frame, following in zip(frames, [*frames[1:], None], strict=False):
            self.dealer.look(frame)
            self.shown = frame["count"]
            self.transcript += [frame["caption"]] * bool(frame["count"])
            if following and following["count"] and (word := self.dealer.next_word(is_waited_for=False)):
                return word
        word = self.dealer.next_word(is_waited_for=True)
        if not (word or self.shown):
            raise AssertionError(self.story("The table waits for something that the dealer cannot see"))
        return word or "seen"


def _as_sent(reply):
    return json.loads(json.dumps(reply, default=str))
