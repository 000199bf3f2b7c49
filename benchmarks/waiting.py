"""How long a trainee's pages take on the real server while an instructor exports answers or voids a question."""

import sys

from benchmarks.installation import installation, positive, report, shared_options


def main() -> None:
    parser = shared_options(__doc__)
    parser.add_argument("work", choices=["exports", "void"])
    parser.add_argument("--trainees", type=positive, help="in the class: 30 for the exports, 300 for the void")
    parser.add_argument("--answers", type=positive, help="behind each trainee: 667 for the exports, 600 for the void")
    parser.add_argument("--quiet-rounds", type=positive, default=50, help="of the trainee's pages, before the work")
    options = parser.parse_args()
    with installation(options.database_url, options.workers) as server:
        from benchmarks import long_work

        if options.work == "exports":
            work = long_work.Exports(server, options.trainees or 30, options.answers or 667)
            figures = work.measure(options.quiet_rounds) | work.compare_formats()
        else:
            void = long_work.Void(server, options.trainees or 300, options.answers or 600)
            figures = void.measure(options.quiet_rounds) | void.count_voided()
    report(figures, as_json=options.json)
    sys.exit(bool(figures["errors"]))


if __name__ == "__main__":
    main()
