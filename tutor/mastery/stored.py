"""A record as JSON. A change to its shape needs a new version, and a migration of the stored ones."""

from collections.abc import Mapping
from datetime import date
from typing import Any

import fsrs

from tutor.mastery.record import Record, Skill, Tally, TrapHistory

VERSION = 3


def write_record(record: Record) -> dict[str, Any]:
    return {
        "version": VERSION,
        "overall": _write_tally(record.overall),
        "rules": {rule: _write_skill(skill) for rule, skill in record.rules.items()},
        "drills": {drill: _write_tally(tally) for drill, tally in record.drills.items()},
        "weeks": {monday.isoformat(): _write_tally(tally) for monday, tally in record.weeks.items()},
        "traps": {slug: history.fell for slug, history in record.traps.items()},
        "recent": record.recent,
        "last_day": record.last_day.isoformat() if record.last_day else None,
    }


def read_record(stored: Mapping[str, Any]) -> Record:
    if not stored:
        return Record()
    if stored["version"] != VERSION:
        raise ValueError(f"record version {stored['version']} is unknown")
    return Record(
        overall=Tally(**stored["overall"]),
        rules={rule: _read_skill(skill) for rule, skill in stored["rules"].items()},
        drills={drill: Tally(**tally) for drill, tally in stored["drills"].items()},
        weeks={date.fromisoformat(monday): Tally(**tally) for monday, tally in stored["weeks"].items()},
        traps={slug: TrapHistory(fell) for slug, fell in stored["traps"].items()},
        recent=stored["recent"],
        last_day=date.fromisoformat(stored["last_day"]) if stored["last_day"] else None,
    )


def _write_tally(tally: Tally) -> dict[str, Any]:
    return {"attempts": tally.attempts, "right": tally.right, "tenths": tally.tenths}


def _write_skill(skill: Skill) -> dict[str, Any]:
    return _write_tally(skill) | {
        "card": skill.card.to_dict() if skill.card else None,
        "hands": skill.hands,
        "days": [day.isoformat() for day in skill.days],
        "asked": skill.asked,
        "brisk": skill.brisk,
    }


def _read_skill(stored: Mapping[str, Any]) -> Skill:
    return Skill(
        attempts=stored["attempts"],
        right=stored["right"],
        tenths=stored["tenths"],
        card=fsrs.Card.from_dict(stored["card"]) if stored["card"] else None,
        hands=stored["hands"],
        days=[date.fromisoformat(day) for day in stored["days"]],
        asked=stored["asked"],
        brisk=stored["brisk"],
    )
