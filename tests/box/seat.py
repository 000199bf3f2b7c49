"""The dealer's seat without a browser: posts what the page would, and looks up what is due in the database."""

from django.urls import reverse

from tutor.box.models import DealtHand
from tutor.drills.acts.moment import STOP


class Seat:
    def __init__(self, client, shift_id):
        self.client, self.shift_id = client, shift_id

    @classmethod
    def taken(cls, client, level="solo", **form):
        return cls.from_redirect(client, client.post(reverse("box"), {"level": level, **form}))

    @classmethod
    def from_redirect(cls, client, response):
        return cls(client, int(response["Location"].split("/")[2]))

    @property
    def dealt(self):
        return DealtHand.objects.filter(shift=self.shift_id).last()

    @property
    def sitting(self):
        return self.dealt.shift.sitting

    def next_stop(self):
        """How many moves go by before there is something to do or to stop, and the position then."""
        stored = self.dealt.position
        positions = [stored, *(beat.after for beat in stored.run())]
        shown = next((count for count, one in enumerate(positions) if one.shows_a_player_error), len(positions) - 1)
        return shown, positions[shown]

    def post(self, word, **message):
        """By default, once the table has come to the dealer."""
        usual = {"word": str(word), "turn": self.dealt.turn, "shown": self.next_stop()[0], "delay": 0, "played": 0}
        return self.client.post(reverse("box-act", args=[self.shift_id]), usual | message)

    def send(self, word, **message):
        return self.post(word, **message).json()

    @property
    def right(self):
        _shown, position = self.next_stop()
        steps = [STOP] if position.shows_a_player_error else position.due
        return position.key(steps[0]).gestures[0] if steps else "seen"

    def deal_until(self, duty):
        while not any(step.duty is duty for step in self.next_stop()[1].due):
            self.send(self.right)

    def finish_the_hand(self, **message):
        """Without an error. Returns the last reply."""
        reply = None
        while not self.dealt.is_over:
            reply = self.send(self.right, **message)
        return reply
