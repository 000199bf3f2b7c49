import hashlib
import io

import pytest
from django.core.management import CommandError, call_command

from tests.factories import scenario
from tests.shared import SHARED, needs_shared
from tests.stud.records import DEAL, record
from tests.stud.test_uneven_antes import as_first_release_wrote, stacks
from tutor.library.models import RealHand
from tutor.stud.house import CLASSIC
from tutor.stud.phh import read_document, write_hand

pytestmark = pytest.mark.django_db


def imported(*paths):
    call_command("import_hands", *map(str, paths), stdout=(out := io.StringIO()))
    return out.getvalue()


def test_a_hand_is_stored_once_however_it_is_saved(tmp_path):
    (tmp_path / "a.phh").write_text(scenario().hand)
    (tmp_path / "B.PHH").write_text(scenario().hand + '\nevent = "Again"', encoding="utf-16", newline="\r\n")
    (tmp_path / "notes.txt").write_text("Not a hand")

    assert imported(tmp_path) == "Imported 1, already stored 1, refused 0.\n"
    assert imported(tmp_path / "a*") == "Imported 0, already stored 1, refused 0.\n"
    assert RealHand.objects.count() == 1


def test_what_is_refused_is_named_and_the_rest_is_kept(tmp_path, capsys):
    hands = [scenario(seed=1).hand, 'variant = "NT"', scenario(seed=2).hand]
    (tmp_path / "a.phhs").write_text("\n".join(f"[{number}]\n{hand}" for number, hand in enumerate(hands, 1)))
    (tmp_path / "b.phh").write_text("not a hand")

    with pytest.raises(CommandError, match="The rest are stored"):
        imported(tmp_path / "missing.phh", tmp_path)

    missing, other_game, damaged = capsys.readouterr().err.splitlines()
    assert "missing.phh: The file cannot be opened" in missing
    assert "a.phhs, hand" in other_game
    assert "b.phh: This is not PHH" in damaged
    assert RealHand.objects.count() == 2


def test_a_folder_without_hands_says_so(tmp_path, capsys):
    with pytest.raises(CommandError, match=r"^Nothing was stored\.$"):
        imported(tmp_path)

    assert "no .phh or .phhs file" in capsys.readouterr().err


def test_importing_a_file_again_corrects_its_antes_and_does_not_double_it(tmp_path):
    heads_up = {"antes": "[2, 5]", "starting_stacks": "[200, 100]", "actions": DEAL[:2]}
    (file := tmp_path / "a.phh").write_text(record(**heads_up))
    imported(file)
    assert stacks(RealHand.objects.get().hand(CLASSIC)) == [195, 98]
    file.write_text(record(**heads_up, ante_trimming_status="true"))

    assert imported(file) == "Imported 0, already stored 1, refused 0.\n"
    assert stacks(RealHand.objects.get().hand(CLASSIC)) == [198, 98]


def test_a_hand_keeps_the_fingerprint_that_it_was_first_stored_under(tmp_path):
    text = as_first_release_wrote([2, 5], [200, 100], DEAL[:2])
    (tmp_path / "a.phh").write_text(text.replace("true", "false"))
    imported(tmp_path)

    assert RealHand.objects.get().fingerprint == hashlib.sha256("\n".join(text.splitlines()[:-2]).encode()).hexdigest()


def test_a_stored_hand_is_saved_with_the_credit_that_it_came_with(tmp_path):
    (tmp_path / "a.phh").write_text(record(event='"Friday night"', author='"A. Ozola"', hand="7"))
    imported(tmp_path)
    real = RealHand.objects.get()

    saved = read_document(write_hand(real.hand(CLASSIC), real.phh_credit))

    assert (saved["event"], saved["author"], saved["hand"]) == ("Friday night", "A. Ozola", 7)


@needs_shared
def test_the_televised_hands_are_all_stored():
    folder = SHARED / "hands" / "wsop"

    assert imported(folder) == f"Imported {len(list(folder.rglob('*.phh')))}, already stored 0, refused 0.\n"
