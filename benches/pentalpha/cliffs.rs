//! Work on which a wrong choice of engine costs many times the time, and work that must be refused.

use crate::measure::{command, measure, measure_in_turn, verdict};
use crate::{PROGRAM, reading, saved};

/// Each command with its target in seconds, and text from the end of its answer.
const KNOWN: [(&str, f64, &str); 7] = [
    ("count --board star:11/3 --counters 29", 1.5, "276326291358555278700845127424651776"),
    ("count --board star:11/3 --counters 26", 5.0, "468967602674126974877362816082894592"),
    ("count --board grid:5x6 --counters 26", 4.5, "9196900542795628171566809800703456"),
    ("stats --board star:11/3 --counters 31", 2.8, "\n31,"),
    ("hint --all --board star:11/3 --counters 31", 2.8, "\nc11-"),
    (
        "count --board star:11/3 --counters 31 --up-to-symmetry",
        2.8,
        "117087201161322952237190727846912",
    ),
    ("stats ends --board grid:6x6", 6.0, "\n35,"),
];

pub fn cliffs() {
    for (arguments, seconds, expected) in KNOWN {
        let ours = measure(arguments, 1, command(PROGRAM, arguments), expected);
        verdict("seconds", ours.seconds, ..=seconds);
    }
    for arguments in ["count --board grid:8x8", "hint --all --board star:16/4 --counters 60"] {
        let refused = measure(arguments, 1, command(PROGRAM, arguments), "");
        assert_eq!(refused.bytes, 0);
        verdict("seconds to refuse", refused.seconds, ..=2.0);
    }
    let graphs = saved("8.g6", command("nauty-geng", "-qc 8"));
    let job = |line: &str| {
        (format!("{line}, 11,117 graphs"), reading(PROGRAM, line, &graphs), ",40320".into())
    };
    let [with, without] = measure_in_turn(9, ["stats boards --chances", "stats boards"].map(job));
    verdict("times as long", with.seconds / without.seconds, ..=4.0);
}
