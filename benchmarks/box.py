"""The box: how soon it answers a tap, how it bears a crowd, and what a hand costs."""

import argparse

from benchmarks.installation import installation, positive, report
from benchmarks.table import chromium


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--acts", type=positive, default=100, help="made in the browser")
    parser.add_argument("--hands", type=positive, default=40, help="dealt to be weighed and counted")
    parser.add_argument("--talkative-hands", type=positive, default=100, help="dealt by the talkative dealer")
    parser.add_argument("--trainees", type=positive, default=60, help="in the crowd")
    parser.add_argument("--seconds", type=positive, default=150, help="for which the crowd deals")
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
    options = parser.parse_args()
    with installation("", workers=1) as server:
        from benchmarks.box_crowd import crowd_ratio
        from benchmarks.box_hands import deal_hands, unfair_marks
        from benchmarks.box_taps import deal_by_touch
        from tests.driving.cast import enrol, prepare_for_timing

        trainees = enrol(options.trainees + 3).trainees
        prepare_for_timing(trainees)
        weighed, tapping, alone, *crowd = trainees
        hands = deal_hands(weighed, options.hands)
        with chromium() as browser:
            taps = deal_by_touch(browser, server, str(tapping.code), options.acts)
        figures = {
            "tap_frames": taps.frames,
            "stall_share": round(taps.stall_share, 3),
            "crowd_ratio": round(crowd_ratio(server, alone, crowd, options.seconds), 2),
            "bytes_a_hand": hands.bytes_each,
            "script_bytes": taps.script_bytes,
            "acts_a_hand": hands.median_acts,
            "unfair_marks": unfair_marks(weighed, options.talkative_hands),
            "controls_at_rest": taps.controls_at_rest,
        }
    report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
