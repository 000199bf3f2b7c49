"""`python -m tests.upgrade.tour PROGRAM` puts each dependency of an installed stud-tutor to work, in an old school.

It uses PostgreSQL if DATABASE_URL is set.
"""

import io
import os
import re
import sys
import tempfile
from pathlib import Path

import openpyxl

from tests.driving.server import Server
from tests.upgrade.reading import Page, Reader
from tests.upgrade.releases import FIRST

SHOWN, TRAINEES = FIRST.shown, FIRST.shown["trainees"]


def practise(trainee):
    trainee.post(f"/slip/{TRAINEES['gita']['code']}/")
    assets = re.findall(r'"(/static/[^"]+)"', trainee.get("/").text)
    assert assets
    for path in assets:
        trainee.get(path)
    question = trainee.post("/start/drill/", drill="bring-in")
    answered = trainee.post(question.url.path, player=Page(question.text).field("player"))
    assert Page(answered.text).says("Source:")
    assert trainee.page("/me/").says("Rules mastered")
    assert trainee.page("/rules/?q=raises").says("The cap")
    trainee.post("/language/", language="lv")
    assert "Rules mastered" not in trainee.get("/me/").text


def teach(instructor):
    instructor.post("/sign-in/", username="ilze", password=SHOWN["password"])
    assert "<svg" in instructor.get("/classes/1/slips/").text
    assert len(instructor.export("/classes/1/attempts.csv")) >= len(SHOWN["exports"]["/classes/1/attempts.csv"])
    workbook = instructor.get("/classes/1/gradebook.xlsx").content
    assert "Anna Ozola" in [cell.value for cell in openpyxl.load_workbook(io.BytesIO(workbook)).active["A"]]
    preview = instructor.post("/classes/1/roster/", files={"file": ("roster.xlsx", workbook)})
    assert Page(preview.text).says("Anna Ozola")
    drill_set = instructor.get("/sets/1/export/").content
    assert instructor.post("/sets/", files={"file": ("set.toml", drill_set)}, **{"import": ""}).url.path != "/sets/"
    assert instructor.post("/backup/").content.startswith(b"PK")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = os.environ.get("DATABASE_URL", "")
        server = Server(Path(folder, "data"), program=[sys.argv[1]], PYTHONPATH="", DATABASE_URL=database)
        server.run("restore", str(FIRST.backup))
        with server:
            try:
                practise(Reader(server))
                teach(Reader(server))
                assert "Traceback" not in server.output
            except Exception as error:
                error.add_note(f"The server said:\n{server.output}")
                raise
    print("It restores a backup, and serves pages, a drill, imports and exports.")
