//! Full stars, whose leaves are merged, beside the baseline that merges them plainly.

use pentalpha::BigUint;

use crate::graphs::baseline;
use crate::measure::{command, measure, measure_in_turn, verdict};
use crate::{PRIME, PROGRAM, count_star, stored_count};

pub fn leaves() {
    let (arguments, exact) = ("count --board star:16/3", stored_count("16/3"));
    let remainder = (exact.parse::<BigUint>().unwrap() % PRIME).to_string();
    let [ours, baseline] = measure_in_turn(
        3,
        [
            (arguments.into(), command(PROGRAM, arguments), exact),
            ("leaf_count".into(), baseline("leaf_count.cpp", "star:16/3", ""), remainder),
        ],
    );
    verdict("times as fast", baseline.seconds / ours.seconds, 5.0..);
}

pub fn largest_stars() {
    let ours = count_star("11/4", "", 1);
    if let Some(release) = std::env::var_os("PENTALPHA_BEFORE") {
        let before = command(release, "count --board star:11/4");
        let before = measure("the same by PENTALPHA_BEFORE", 1, before, &ours.tail);
        verdict("times as fast", before.seconds / ours.seconds, 2.0..);
    }
    for (star, minutes, gibibytes) in [("12/4", 4.0, 8.0), ("21/3", 6.0, 10.0)] {
        let ours = count_star(star, "--memory 12GiB", 1);
        verdict("minutes", ours.seconds / 60.0, ..=minutes);
        verdict("GiB", ours.mebibytes / 1024.0, ..=gibibytes);
    }
}
