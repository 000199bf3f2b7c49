"""Gives a key to each title that the app gave. A title that the app could not have given to that work is its author's."""

from collections.abc import Iterable
from typing import Any

from django.db import migrations

# As the releases worded them, in English and in Latvian.
WORDINGS = {
    "lesson:first-hand": ("Your first hand", "Jūsu pirmā partija"),
    "lesson:antes": ("Antes and stakes", "„Ante” un likmju apmēri"),
    "lesson:counting-chips": ("Counting chips", "Žetonu skaitīšana"),
    "lesson:the-deal": ("The deal", "Dalīšana"),
    "lesson:third-street": ("Third street: the bring-in", "Trešā iela: „bring-in” likme"),
    "lesson:fourth-street": ("Fourth street: the open pair", "Ceturtā iela: atklāts pāris (open pair)"),
    "lesson:later-streets": ("Fifth, sixth and seventh street", "Piektā, sestā un septītā iela"),
    "lesson:change": ("Giving change", "Atlikuma izdošana"),
    "lesson:spread-limit": ("Spread limit", "Diapazona limits"),
    "lesson:showdown": ("The showdown", "Kāršu atklāšana"),
    "lesson:all-ins": ("All-ins", "„All-in”"),
    "lesson:pots": ("Side pots", "Sānu bankas"),
    "lesson:rake": ("The rake", "Komisija"),
    "lesson:routine": ("The dealer's routine", "Dīlera darba kārtība"),
    "lesson:stud-8": ("Stud/8", "Stud/8"),
    "lesson:razz": ("Razz", "Razz"),
    "lesson:short-stub": ("The short stub", "Nepietiekams kavas atlikums (stub)"),
    "lesson:dealing-errors": ("Irregularities in the deal", "Kļūdas dalīšanā"),
    "lesson:betting-errors": ("Irregularities in the betting", "Pārkāpumi likmju izdarīšanā"),
    "lesson:stud-and-holdem": ("Stud and hold'em", "Stud un Hold'em"),
    "drill:procedure": ("Procedure", "Darba kārtība"),
    "drill:bring-in": ("The bring-in", "„Bring-in” likme"),
    "drill:first-to-act": ("First to act", "Pirmais gājiens"),
    "drill:next-to-act": ("Next to act", "Nākamais gājiens"),
    "drill:legal-bets": ("Legal bets", "Atļautās likmes"),
    "drill:watch": ("Watch the action", "Spēles uzraudzība"),
    "drill:count-chips": ("Counting chips", "Žetonu skaitīšana"),
    "drill:change": ("Giving change", "Atlikuma izdošana"),
    "drill:pots": ("Side pots", "Sānu bankas"),
    "drill:rake": ("Taking the rake", "Komisijas paņemšana"),
    "drill:short-stub": ("The short stub", "Nepietiekams kavas atlikums (stub)"),
    "drill:showdown-order": ("Order of showing", "Atklāšanas secība"),
    "drill:read-hand": ("Reading hands", "Kombināciju noteikšana"),
    "drill:payout": ("Pushing the pot", "Bankas izmaksa"),
    "drill:irregularity": ("Irregularities", "Kļūdas un pārkāpumi"),
    "exam": ("Exam", "Eksāmens"),
    "final-exam": ("Final exam", "Noslēguma eksāmens"),
    "at-the-table": ("At the table", "Pie galda"),
    "recertification": ("Recertification", "Resertifikācija"),
    "shift:guided": ("The box: Guided", "Dīlera vieta: Ar palīdzību"),
    "shift:solo": ("The box: Solo", "Dīlera vieta: Patstāvīgi"),
    "shift:audition": ("The box: Audition", "Dīlera vieta: Atlase"),
    "kind:shift": ("A shift in the box", "Maiņa dīlera vietā"),
    "kind:exam": ("Mock audition", "Izmēģinājuma atlase"),
}
KEYS_BY_KIND = {
    "shift": ["kind:shift", "shift:guided", "shift:solo", "shift:audition"],
    "exam": ["exam", "kind:exam"],
    "recertification": ["recertification"],
    "practical": ["at-the-table"],
}


def possible_keys(assignment: Any) -> list[str]:
    if assignment.kind == "lesson":
        return [f"lesson:{assignment.lesson}"]
    if assignment.kind == "set":
        first, *others = assignment.stored_items or [{}]
        return [f"drill:{first.get('drill')}"] if first.get("kind") == "recipe" and not others else []
    if assignment.kind == "exam" and assignment.is_supervised:
        return [*KEYS_BY_KIND["exam"], "final-exam"]
    return KEYS_BY_KIND[assignment.kind]


def give_keys(rows: Any, keys: Iterable[str]) -> None:
    for key in keys:
        rows.filter(title__in=WORDINGS.get(key, ())).update(title_key=key)


def fill_title_keys(apps: Any, schema_editor: Any) -> None:
    assignments = apps.get_model("courses", "Assignment").objects
    sittings, log = (apps.get_model("practice", name).objects for name in ("Sitting", "MarkChange"))
    for assignment in assignments.all():
        keys = possible_keys(assignment)
        give_keys(assignments.filter(pk=assignment.pk), keys)
        give_keys(sittings.filter(assignment=assignment), keys)
        give_keys(log.filter(assignment=assignment), keys)
    titles_of_sets = apps.get_model("authoring", "DrillSet").objects.values("title")
    in_live_classes = sittings.filter(kind="live").exclude(title__in=titles_of_sets)
    give_keys(in_live_classes, [key for key in WORDINGS if key.startswith("drill:")])
    give_keys(log.filter(assignment=None, sitting__kind="exam", sitting__title=""), ["kind:exam"])


class Migration(migrations.Migration):
    dependencies = [
        ("courses", "0016_title_key"),
        ("authoring", "0005_drop_set_versions"),
        ("practice", "0024_title_keys"),
    ]

    operations = [migrations.RunPython(fill_title_keys, migrations.RunPython.noop)]
