"""A live class on the real server, over HTTP on loopback: every phone joins, listens, and answers at once."""

import sys

from benchmarks.installation import installation, positive, report, shared_options


def main() -> None:
    parser = shared_options(__doc__)
    parser.add_argument("--phones", type=positive, default=30)
    parser.add_argument("--questions", type=positive, default=9)
    parser.add_argument("--against", type=positive, metavar="PHONES", help="first run a class of this size, to compare")
    options = parser.parse_args()
    with installation(options.database_url, options.workers) as server:
        from benchmarks.live_class import TimedClass, seasoned_class

        def teach(phones: int) -> dict[str, float]:
            return TimedClass(server, seasoned_class(phones), options.questions).measure()

        other = teach(options.against) if options.against else None
        figures = teach(options.phones)
    if other:
        report(other, as_json=options.json)
        figures["last_phone_ratio"] = round(figures["last_phone_ms"] / other["last_phone_ms"], 2)
    report(figures, as_json=options.json)
    sys.exit(any(run["errors"] or run["answers_stored"] != run["answers_sent"] for run in (figures, other) if run))


if __name__ == "__main__":
    main()
