//! Classes whose true marks are known, laid out as forms and quiz systems export them.
//!
//! The marks must be the true ones, or `check` must stop and show flags that give the true ones.
//! `MARKS_LAYOUTS=5000` tries more layouts, and `--nocapture` shows how many had each outcome.

mod class;
mod dice;
mod layout;

use std::collections::BTreeMap;

use class::Class;
use dice::Dice;
use layout::{Export, Readings};

use crate::common::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Marked,
    MarkedWithFlag,
    Refused,
    WronglyMarked,
}

impl Outcome {
    fn is_right_for(self, readings: Readings) -> bool {
        match self {
            Self::Marked => true,
            Self::MarkedWithFlag => readings != Readings::One,
            Self::Refused => readings == Readings::Shuffled,
            Self::WronglyMarked => false,
        }
    }
}

/// Whether the run gave the class its true marks, with the exit code that goes with them.
fn has_true_marks(run: &Run, class: &Class) -> bool {
    if run.code > 1 {
        return false;
    }
    let marks: Vec<_> =
        records(&run.out).iter().map(|row| row[1..row.len() - 1].to_vec()).collect();
    let are_all_solved = marks.iter().flatten().all(|mark| mark == "solved");
    marks == class.true_marks() && run.code == i32::from(!are_all_solved)
}

fn check(export: &Export, more_flags: &str) -> Run {
    run_with_input(&format!("check --marks {} {more_flags}", export.flags), export.csv.as_str())
}

fn outcome_of(export: &Export, class: &Class) -> Outcome {
    let run = check(export, "");
    if has_true_marks(&run, class) {
        Outcome::Marked
    } else if run.code != 2 || !run.out.is_empty() {
        Outcome::WronglyMarked
    } else if ways_out(&run).iter().any(|flags| has_true_marks(&check(export, flags), class)) {
        Outcome::MarkedWithFlag
    } else {
        Outcome::Refused
    }
}

#[test]
fn the_marks_are_true_or_check_stops_and_shows_the_flag_that_makes_them_so() {
    let layouts = std::env::var("MARKS_LAYOUTS").map_or(400, |count| count.parse().unwrap());
    let mut counts = BTreeMap::new();
    let mut failures = Vec::new();
    for seed in 0..layouts {
        let dice = &mut Dice::new(seed);
        let class = Class::new(dice);
        let export = Export::of(&class, dice);
        let outcome = outcome_of(&export, &class);
        *counts.entry((export.readings, outcome)).or_insert(0) += 1;
        if !outcome.is_right_for(export.readings) {
            let Run { out, err, .. } = check(&export, "");
            failures.push(format!("seed {seed}: {outcome:?}\n{}{out}{err}", export.csv));
        }
    }
    println!("{counts:?}");
    failures.sort_by_key(String::len);
    failures.truncate(12);
    assert!(failures.is_empty(), "the shortest failures are:\n{}", failures.join("\n"));
    for kind in [
        (Readings::One, Outcome::Marked),
        (Readings::Several, Outcome::MarkedWithFlag),
        (Readings::Shuffled, Outcome::Refused),
    ] {
        assert!(counts.get(&kind) >= Some(&(layouts / 40)), "few layouts are {kind:?}");
    }
}
