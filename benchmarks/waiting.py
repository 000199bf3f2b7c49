"""How long a trainee's pages take on the real server while instructors give it long work."""

import sys

from benchmarks.installation import installation, positive, report, shared_options

# The trainees in the class, and the answers of their own practice behind each.
_SIZES = {"exports": (30, 667), "void": (300, 600), "resends": (30, 600), "plans": (30, 600), "moves": (300, 100)}


def main() -> None:
    parser = shared_options(__doc__)
    parser.add_argument("work", choices=_SIZES)
    parser.add_argument("--trainees", type=positive, help="in the class: 300 for the void and the moves, else 30")
    parser.add_argument("--answers", type=positive, help="of practice behind each trainee: from 100 to 667")
    parser.add_argument("--quiet-rounds", type=positive, default=50, help="of the trainee's pages, before the work")
    options = parser.parse_args()
    trainees, answers = _SIZES[options.work]
    with installation(options.database_url, options.workers) as server:
        from benchmarks.instructor_forms import Moves, Plans, Resends
        from benchmarks.long_work import Exports, LongWork, Void

        kinds: dict[str, type[LongWork]] = {
            "exports": Exports,
            "void": Void,
            "resends": Resends,
            "plans": Plans,
            "moves": Moves,
        }
        work = kinds[options.work](server, options.trainees or trainees, options.answers or answers)
        figures = work.measure(options.quiet_rounds) | work.own_figures()
    report(figures, as_json=options.json)
    sys.exit(bool(figures["errors"]))


if __name__ == "__main__":
    main()
