//! Comparing the solves of players who took turns.

use std::cmp::Reverse;
use std::time::Duration;

use super::record::{Ending, Record};
use crate::io::clock::time_taken;
use crate::text::plural;

#[derive(Clone, Debug)]
pub struct Standing<'a> {
    pub name: &'a str,
    pub attempts: usize,
    pub solves: usize,
    /// The solves that had help.
    pub helped: usize,
    /// The time that the solves took together.
    pub time: Duration,
}

impl Standing<'_> {
    fn rank(&self) -> impl Ord + use<> {
        // In tenths, as shown: times that look equal are a tie.
        (Reverse(self.solves), self.helped, self.time.as_millis() / 100)
    }

    pub fn text(&self) -> String {
        let score = format!("{}: {} of {} solved", self.name, self.solves, self.attempts);
        match self.solves {
            0 => score,
            _ => format!("{score}, {} with help, {} in all", self.helped, time_taken(self.time)),
        }
    }
}

/// Best first: the most solves, then the fewest with help, then the least time.
pub fn standings<'a>(players: &'a [String], records: &[Record]) -> Vec<Standing<'a>> {
    let standing = |(player, name): (usize, &'a String)| {
        let own = || records.iter().filter(move |record| record.player == player);
        let solves = || own().filter(|record| record.ending == Ending::Solved);
        Standing {
            name,
            attempts: own().count(),
            solves: solves().count(),
            helped: solves().filter(|record| record.help.was_used()).count(),
            time: solves().map(|record| record.time).sum(),
        }
    };
    let mut table: Vec<_> = players.iter().enumerate().map(standing).collect();
    table.sort_by_key(Standing::rank);
    table
}

/// Who won, and on what grounds.
pub fn verdict(table: &[Standing]) -> String {
    let [best, second, ..] = table else {
        return table.iter().map(|alone| format!("{}.", alone.text())).collect();
    };
    let (winner, solves) = (best.name, plural(best.solves, "solve"));
    if best.solves == 0 {
        "Nobody solved it, so nobody wins.".into()
    } else if best.solves > second.solves {
        format!("{winner} wins, by {solves} to {}.", second.solves)
    } else if best.helped < second.helped {
        format!("{winner} wins: level on {solves}, but with less help.")
    } else if best.rank() < second.rank() {
        format!("{winner} wins: level on {solves}, but faster.")
    } else {
        let level = table.iter().filter(|other| other.rank() == best.rank());
        format!("A tie between {}.", level.map(|it| it.name).collect::<Vec<_>>().join(" and "))
    }
}
