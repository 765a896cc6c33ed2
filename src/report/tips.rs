//! A verdict on each piece of advice, drawn from its exact chances.

use std::cmp::Ordering;

use num_traits::{One, Zero};

use crate::analysis::{Chance, RetraceRow, Strategy, StrategyRow};
use crate::notation::words::{counters, odds};

fn advice(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Random => "Play any legal move",
        Strategy::FirstFromTip => "Printed: start the first counter from a tip",
        Strategy::TipsFirst => "Printed: cover the tips first",
        Strategy::LookAhead => "Printed: look one move ahead",
        Strategy::SpreadOut => "Printed: spread the counters out",
        Strategy::KeepInner => "Printed: keep two inner points empty",
        Strategy::FollowTheStart => "Traditional: land where the last counter started",
        Strategy::KeepConnected => "Keep the empty points linked by jumps",
    }
}

fn verdict(chance: &Chance, random: &Chance) -> String {
    let times = |a: &Chance, b: &Chance| Chance(&a.0 / &b.0).approximately();
    match chance.cmp(random) {
        Ordering::Equal => "changes nothing".into(),
        _ if chance.0.is_zero() => "can never win".into(),
        _ if chance.0.is_one() => "always wins".into(),
        Ordering::Greater => {
            format!("helps: {:.2} times the chance of random play", times(chance, random))
        }
        Ordering::Less => {
            format!("hurts: {:.2} times the chance of random play", times(chance, random))
        }
    }
}

/// A Markdown table with a verdict on each strategy at the largest size.
pub fn strategy_table(strategies: &[StrategyRow]) -> String {
    let sizes = strategies
        .iter()
        .filter(|row| row.strategy == Strategy::Random)
        .map(|row| row.counters)
        .collect::<Vec<_>>();
    let Some(&largest) = sizes.last() else { return String::new() };
    let chances = |strategy| {
        strategies.iter().filter(move |row| row.strategy == strategy).map(|row| &row.chance)
    };
    let headings: String = sizes.iter().map(|&size| format!(" {} |", counters(size))).collect();
    let mut table =
        format!("| Advice | Strategy |{headings} Verdict for {} |\n", counters(largest));
    table += &format!("|---|---|{}---|\n", "--:|".repeat(sizes.len()));
    for strategy in Strategy::ALL {
        let cells: String =
            chances(strategy).map(|chance| format!(" {} |", odds(chance))).collect();
        let verdict = match chances(strategy).next_back().zip(chances(Strategy::Random).next_back())
        {
            Some((chance, random)) if strategy != Strategy::Random => verdict(chance, random),
            _ => "the yardstick".into(),
        };
        table += &format!("| {} | `{}` |{cells} {verdict} |\n", advice(strategy), strategy.name());
    }
    table
}

/// The verdict on taking back two or three moves.
pub fn retrace_verdict(retrace: &[RetraceRow]) -> String {
    let tip = "One more printed tip says that, stuck with two or three counters left, taking back \
               two or three moves is often enough.";
    let Some(RetraceRow { moves_to_take_back: usual, share }) =
        retrace.iter().max_by_key(|row| &row.share)
    else {
        return format!("{tip} It does not apply: random play never gets stuck that way here.");
    };
    let enough = Chance(
        retrace.iter().filter(|row| row.moves_to_take_back <= 3).map(|row| &row.share.0).sum(),
    );
    let judgement = if enough.approximately() >= 0.5 {
        "That holds here"
    } else {
        "That is not the usual case here"
    };
    let percent = |chance: &Chance| 100.0 * chance.approximately();
    format!(
        "{tip} {judgement}: after random play it is enough in {:.2}% of such cases, and most often \
         ({:.1}%) the fatal move lies {usual} back.",
        percent(&enough),
        percent(share),
    )
}
