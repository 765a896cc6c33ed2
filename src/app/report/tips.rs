//! A verdict on each piece of advice, drawn from its exact chances.

use std::cmp::Ordering;

use num_traits::{One, Zero};

use crate::explain::words::{about, counters, odds};
use crate::stats::{Chance, RetraceRow, Strategy, StrategyRow};

pub fn advice(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Random => "Play any legal move",
        Strategy::FirstFromTip => "Start the first counter from a tip",
        Strategy::TipsFirst => "Cover the tips first",
        Strategy::LookAhead => "Look one move ahead",
        Strategy::SpreadOut => "Spread the counters out",
        Strategy::KeepInner => "Keep two inner points empty",
        Strategy::FollowTheStart => "Land where the last counter started",
        Strategy::KeepConnected => "Keep the empty points linked by jumps",
    }
}

fn source(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Random | Strategy::KeepConnected => "",
        Strategy::FollowTheStart => " (traditional)",
        _ => " (a printed tip)",
    }
}

/// The numbers of counters at which it matters which advice one follows.
pub fn telling_sizes(strategies: &[StrategyRow]) -> Vec<usize> {
    let is_telling = |random: &&StrategyRow| {
        strategies.iter().any(|it| it.counters == random.counters && it.chance != random.chance)
    };
    let random = strategies.iter().filter(|row| row.strategy == Strategy::Random);
    random.filter(is_telling).map(|row| row.counters).collect()
}

fn verdict(chance: &Chance, random: &Chance) -> String {
    let times = |a: &Chance, b: &Chance| match Chance(&a.0 / &b.0).approximately() {
        100.0.. => about(&(&a.0 / &b.0).round().to_integer()),
        ..0.01 => "under 0.01".into(),
        ratio => format!("{ratio:.2}"),
    };
    match chance.cmp(random) {
        Ordering::Equal => "changes nothing".into(),
        _ if chance.0.is_zero() => "can never win".into(),
        _ if chance.0.is_one() => "always wins".into(),
        Ordering::Greater => {
            format!("helps: {} times the chance of random play", times(chance, random))
        }
        Ordering::Less => {
            format!("hurts: {} times the chance of random play", times(chance, random))
        }
    }
}

/// A Markdown table with a verdict on each strategy at the largest size where they differ.
pub fn strategy_table(strategies: &[StrategyRow]) -> Option<String> {
    let sizes = &telling_sizes(strategies);
    let largest = *sizes.last()?;
    let chances = |strategy| {
        strategies
            .iter()
            .filter(move |row| row.strategy == strategy && sizes.contains(&row.counters))
            .map(|row| &row.chance)
    };
    let headings: String = sizes.iter().map(|&size| format!(" {} |", counters(size))).collect();
    let mut table = format!("| Advice |{headings} Verdict for {} |\n", counters(largest));
    table += &format!("|---|{}---|\n", "--:|".repeat(sizes.len()));
    for strategy in Strategy::ALL {
        let cells: String =
            chances(strategy).map(|chance| format!(" {} |", odds(chance))).collect();
        let verdict = match chances(strategy).next_back().zip(chances(Strategy::Random).next_back())
        {
            Some((chance, random)) if strategy != Strategy::Random => verdict(chance, random),
            _ => "the yardstick".into(),
        };
        table += &format!("| {}{} |{cells} {verdict} |\n", advice(strategy), source(strategy));
    }
    Some(table)
}

/// The verdict on taking back two or three moves, if random play ever gets stuck so.
pub fn retrace_verdict(retrace: &[RetraceRow]) -> Option<String> {
    let tip = "One more printed tip says that, stuck with two or three counters left, taking back \
               two or three moves is often enough.";
    let RetraceRow { moves_to_take_back: usual, share } =
        retrace.iter().max_by_key(|row| &row.share)?;
    let enough = Chance(
        retrace.iter().filter(|row| row.moves_to_take_back <= 3).map(|row| &row.share.0).sum(),
    );
    let judgement = if enough.approximately() >= 0.5 {
        "That holds here"
    } else {
        "That is not the usual case here"
    };
    let percent = |chance: &Chance| 100.0 * chance.approximately();
    Some(format!(
        "{tip} {judgement}: after random play it is enough in {:.2}% of such cases, and most often \
         ({:.1}%) the fatal move lies {usual} back.",
        percent(&enough),
        percent(share),
    ))
}
