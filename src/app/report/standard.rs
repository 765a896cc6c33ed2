//! The standard report: the classic star, the nine-point star and the star with a point covered.

use super::findings::Findings;
use super::page::{ROUNDING, amount, end_sentence, joined, section};
use super::tips::advice;
use crate::app::picture;
use crate::board::Board;
use crate::explain::words::{counters, grouped, odds, why_no_more_fit};
use crate::io::escape::markdown;
use crate::rules::{Options, Puzzle};
use crate::stats::Strategy;

pub const RULE_PICTURE: &str = "one-move.svg";

/// Each behind the start of its files' paths.
pub fn puzzles() -> [(&'static str, Puzzle); 3] {
    let placed =
        Options { placed: Vec::from_iter(Board::classic().point("H")), ..Options::default() };
    let setups = [
        ("classic/", Board::classic(), Options::default()),
        ("nine/", Board::nine(), Options::default()),
        ("placed-h/", Board::classic(), placed),
    ];
    setups.map(|(folder, board, options)| {
        (folder, Puzzle::new(board, options).expect("the options suit the board"))
    })
}

pub fn rule_picture() -> String {
    let [(_, classic), ..] = puzzles();
    let first = classic.legal_moves(classic.opening()).next().expect("the star has a move");
    picture::rule_picture(&classic, first)
}

/// The page for the findings on the three [`puzzles`].
pub fn page(parts: &[(&str, Findings)]) -> String {
    let [classic, nine, placed] = [0, 1, 2].map(|index| &parts[index].1);
    let mut summary =
        String::from("| Set-up | Empty points | Most counters | Solutions |\n|---|--:|--:|--:|");
    for (folder, Findings { name, puzzle, count, .. }) in parts {
        let (name, count) = (markdown(name), count.as_ref().map_or("out of reach".into(), grouped));
        let (points, most) = (puzzle.opening().empty.len(), puzzle.most_counters());
        summary += &format!("\n| [{name}]({folder}) | {points} | {most} | {count} |");
    }
    let points = nine.puzzle.board().size();
    let proof = format!(
        "## Why nine counters cannot fit on nine points\n\n\
         A move needs two empty points, one to start from and one to land on, and it leaves the first \
         empty. So after any move at least one point is empty, and no board of {points} points takes \
         more than {} counters. With one point of the classic star covered beforehand, {} do fit. \
         With that point missing, as on `nine`, only {} fit: {}.",
        points - 1,
        placed.puzzle.most_counters(),
        nine.puzzle.most_counters(),
        markdown(&why_no_more_fit(&nine.puzzle)),
    );
    let sections = parts.iter().map(|(folder, findings)| {
        format!("## {}\n\n{}", markdown(&findings.name), section(findings, folder, "###"))
    });
    let about = format!(
        "## About this folder\n\n\
         `pentalpha report --out results` writes this page, the three folders and \
         [`{RULE_PICTURE}`]({RULE_PICTURE}). It leaves the other files alone, among them:\n\n\
         - `pentalpha.html`, the puzzle in a browser, from `pentalpha page --output results/pentalpha.html`;\n\
         - `landing-orders.csv`, the full landing orders of square grids and stars, each with its command;\n\
         - `stars.csv`, the counts for every star that is in reach. `pentalpha stats stars` gives those of up to 40 points.\n\n\
         {ROUNDING}"
    );
    let opening = ["# Results".into(), headlines(classic, nine), summary, proof];
    joined(opening.into_iter().chain(sections).chain([about]))
}

fn headlines(classic: &Findings, nine: &Findings) -> String {
    let wanted = classic.puzzle.counters();
    let chance = |strategy| {
        let mut rows = classic.strategies.iter().flatten();
        rows.find(|row| (row.strategy, row.counters) == (strategy, wanted))
            .map(|row| odds(&row.chance))
    };
    let count = classic.count.as_ref().map(|count| {
        format!("**The classic star has {}** with {}.", amount(classic, count), counters(wanted))
    });
    let trick = chance(Strategy::Random).zip(chance(Strategy::FollowTheStart)).map(|(random, trick)| {
        format!(
            "**Random play wins {random} games; one idea {trick} wins.** The jumps join the points in \
             a ring, so {}.",
            advice(Strategy::FollowTheStart).to_lowercase()
        )
    });
    let ends = end_sentence(classic).map(|ends| format!("**Some endings are rare.** {ends}"));
    let nine = format!(
        "**The star has ten points, and one stays empty.** Some printed rules count only nine, which \
         is a mistake: a star with a point missing takes only {} counters.",
        nine.puzzle.most_counters()
    );
    [count, trick, ends, Some(nine)].into_iter().flatten().map(|it| format!("- {it}\n")).collect()
}
