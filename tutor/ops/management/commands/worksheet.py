import secrets
from random import Random
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.question import Question
from tutor.drills.room import Room
from tutor.ops.management.options import house_rules_option
from tutor.stud.games import DEFAULT_GAME, GAMES
from tutor.stud.house import CLASSIC
from tutor.stud.phh import write_hand
from tutor.stud.report import exact_json
from tutor.ui.text import key_line, question_lines

MAX_COUNT = 100_000


class Command(BaseCommand):
    help = "Print questions of one drill, with their answer key."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--drill", required=True, choices=list(DRILLS))
        parser.add_argument("--count", type=int, default=10)
        parser.add_argument("--seed", help="the same seed gives the same sheet")
        parser.add_argument("--rules", default=CLASSIC.based_on, metavar="NAME_OR_TOML_FILE")
        parser.add_argument("--game", default=DEFAULT_GAME.code, choices=list(GAMES))
        parser.add_argument("--limit", default="fixed", choices=["fixed", "spread"])
        parser.add_argument("--rake", action="store_true", help="deal at limits that have a rake, with it turned on")
        parser.add_argument("--json", action="store_true", help="print one JSON object for each question")

    def handle(
        self,
        *args: Any,
        drill: str,
        count: int,
        seed: str | None,
        rules: str,
        game: str,
        limit: str,
        rake: bool,
        json: bool,
        **options: Any,
    ) -> None:
        if not 1 <= count <= MAX_COUNT:
            raise CommandError(f"--count must be from 1 to {MAX_COUNT}.")
        seed = secrets.token_hex(3) if seed is None else str(seed)
        rng, room = Random(seed), Room(GAMES[game], house_rules_option(rules)).only(spread=limit == "spread")
        room = room.raked() if rake else room
        if not any(way.suits(room) for way in DRILLS[drill].ways_to_deal(room).values()):
            self.stderr.write(f"{drill} is asked at fixed limit only, so that is what is dealt.")
        questions = (deal_question(rng, room, drill) for _ in range(count))
        if json:
            for question in questions:
                self.stdout.write(exact_json(_fields(question)))
            return
        self.stdout.write(f"{DRILLS[drill].title} (--seed {seed})\n\n")
        key = [_("Answer key")]
        for number, question in enumerate(questions, 1):
            self.stdout.write(f"{number}. " + "\n   ".join(question_lines(question)) + "\n\n")
            key.append(f"{number}. {key_line(question)}  [{question.rule}]")
        self.stdout.write("\n".join(key))


def _fields(question: Question) -> dict[str, Any]:
    situation = question.situation
    drill = DRILLS[situation.drill]
    return {
        "drill": drill.slug,
        "hand": write_hand(question.hand) if drill.view(situation).table else None,
        "rule": question.rule,
        "answer": drill.worksheet_answer(situation),
        "question": drill.prompt(situation),
    }
