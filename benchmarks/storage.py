"""The database's growth for each answer of a live class, on SQLite, with all that the class adds counted."""

import argparse

from django.db import connection

from benchmarks.installation import installation, positive, report


def database_bytes() -> int:
    """Without the rows of the baseline and of signing in, and with no free pages."""
    from django.contrib.sessions.models import Session

    from tutor.accounts.models import Counter

    Counter.objects.filter(key__regex=r"^baseline:\d+:").delete()
    Session.objects.all().delete()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return int(cursor.fetchone()[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=positive, default=30)
    parser.add_argument("--questions", type=positive, default=10, help="in each live class")
    parser.add_argument("--classes", type=positive, default=3, help="live classes, one after another")
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
    options = parser.parse_args()
    with installation("", 1) as server:
        from benchmarks.live_class import TimedClass, seasoned_class

        cast = seasoned_class(options.phones)
        before = database_bytes()
        runs = [TimedClass(server, cast, options.questions, seed).measure() for seed in range(options.classes)]
        growth, answers = database_bytes() - before, sum(run["answers_stored"] for run in runs)
    figures = {"answers_stored": answers, "bytes_added": growth, "bytes_an_answer": round(growth / answers)}
    report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
