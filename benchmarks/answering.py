"""Answering drills on the real server beside the baseline, an idle server's and worker's memory, and the weight of a drill."""

import sys

from benchmarks.installation import footprint, installation, positive, report, shared_options


def main() -> None:
    parser = shared_options(__doc__)
    parser.add_argument("--trainees", type=positive, default=60)
    parser.add_argument("--questions", type=positive, default=20, help="for each trainee")
    options = parser.parse_args()
    with installation(options.database_url, options.workers) as server:
        from benchmarks.drilling import plan_and_export, time_answers
        from benchmarks.page_weight import first_visit_kb

        weight = first_visit_kb(server)
        plan_and_export(server)
        # Taken after a visit to every drill and some long work, so that all that loads on first use is counted.
        idle = footprint(server)["memory_mb"]
        figures = time_answers(server, options.trainees, options.questions)
    report(figures | {"first_visit_kb": weight, "idle_memory_mb": idle}, as_json=options.json)
    sys.exit(bool(figures["errors"] or figures["answers_stored"] != figures["answers_sent"]))


if __name__ == "__main__":
    main()
