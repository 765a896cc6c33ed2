//! The Markdown page for one puzzle. Every figure in it comes from the findings.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::Zero;

use super::charts::counted;
use super::findings::Findings;
use super::tips::{retrace_verdict, strategy_table};
use crate::app::picture::rules::{Naming, conditions};
use crate::explain::words::{counters, grouped, why_no_more_fit, why_no_solution};
use crate::io::escape::markdown;
use crate::rules::Puzzle;
use crate::stats::GridRow;
use crate::text::plural;

pub const ROUNDING: &str = "The tables are exact. Spreadsheets round integers beyond 15 digits, so import such columns as text.";

/// The page for one puzzle whose files lie beside it.
pub fn board_page(findings: &Findings) -> String {
    let heading = format!("# Results: {}", markdown(&findings.name));
    joined([heading, section(findings, "", "##"), ROUNDING.into()])
}

/// The blocks that are not empty, with a blank line between each two.
pub fn joined(blocks: impl IntoIterator<Item = String>) -> String {
    let blocks = blocks.into_iter().filter(|block| !block.is_empty());
    blocks.map(|block| format!("{}\n", block.trim_end())).collect::<Vec<_>>().join("\n")
}

pub fn section(findings: &Findings, folder: &str, level: &str) -> String {
    let (puzzle, board, charts) = (&findings.puzzle, findings.puzzle.board(), findings.charts());
    let picture = |file: &str, description: &str| format!("![{description}]({folder}{file})");
    let chart = |file: &str, description: &str| match charts.iter().any(|it| it.0 == file) {
        true => picture(file, description),
        false => String::new(),
    };
    let link = |file: &str| format!("[`{file}`]({folder}{file})");
    let mut blocks = vec![
        count_sentence(findings),
        options(puzzle),
        format!("{level} The board"),
        format!(
            "It has {} on {}. It takes at most {}: {}.",
            plural(board.size(), "point"),
            plural(board.lines().len(), "line"),
            counters(puzzle.most_counters()),
            markdown(&why_no_more_fit(puzzle)),
        ),
        picture("jumps.svg", "The board, and beside it the jump graph"),
        format!("{} has the board alone.", link("board.svg")),
    ];
    if let Some(moves) = &findings.first_solution {
        let listed =
            findings.is_listed().then(|| format!(" {} lists them all.", link("solutions.csv")));
        let first = markdown(&board.moves_text(moves));
        blocks.extend([
            format!("{level} Solutions"),
            format!("The first is {first}.{}", listed.unwrap_or_default()),
            picture("solution.svg", "The first solution, move by move"),
        ]);
    }
    if let Some(grid) = &findings.grid {
        let sentences = [start_sentence(findings, grid), end_sentence(findings)];
        blocks.extend([
            sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
            chart("by-start.svg", "Solutions by first landing and point left empty"),
            size_sentence(findings, grid).unwrap_or_default(),
            chart("by-size.svg", "Solutions by number of counters"),
        ]);
    }
    if let Some(table) = findings.strategies.as_deref().and_then(strategy_table) {
        blocks.extend([
            format!("{level} Advice"),
            "A player who follows a piece of advice picks evenly among the legal moves that obey \
             it, or among all when none does. These are the chances of placing every counter."
                .into(),
            table,
            chart("strategies.svg", "The chances side by side"),
        ]);
        blocks.extend(findings.retrace.as_deref().and_then(retrace_verdict));
    }
    let contents = [
        "counts the solutions for each size and each named start",
        "has the same counts with one row for each, and adds the landing orders",
        "counts the solutions for each named start and point left empty",
        "gives for each size the solutions up to symmetry, the positions, and the chance of random \
         play. Its column `stuck` counts the sequences after which no move is left, so it includes \
         the wins",
        "gives the chance of each piece of advice as an exact fraction",
        "shows how many moves random play must take back",
    ];
    let tables =
        findings.tables().into_iter().zip(contents).map(|((file, table), content)| match table {
            Some(_) => format!("- {} {content}.\n", link(file)),
            None => format!("- `{file}` was out of reach; `pentalpha stats` can try for longer.\n"),
        });
    blocks.extend([format!("{level} Tables"), tables.collect()]);
    joined(blocks)
}

/// The options that every figure obeys.
fn options(puzzle: &Puzzle) -> String {
    let (board, after) = (puzzle.board(), &puzzle.options().after);
    let mut rules = conditions(puzzle, Naming::Names, true);
    if !puzzle.covered().is_empty() {
        rules.push(format!(
            "Already down, and among the counters: {}.",
            board.list(puzzle.covered())
        ));
    }
    if !after.is_empty() {
        rules.push(format!("Play begins with {}.", board.moves_text(after)));
    }
    match rules.is_empty() {
        true => String::new(),
        false => format!("Every figure is for these conditions. {}", markdown(&rules.join(" "))),
    }
}

/// Such as `5,120 solutions` or `1 landing order`.
pub fn amount(findings: &Findings, count: &BigUint) -> String {
    let unit = findings.unit();
    match *count == 1_u8.into() {
        true => format!("1 {}", unit.replace("solutions", "solution").replace("orders", "order")),
        false => format!("{} {unit}", grouped(count)),
    }
}

fn count_sentence(findings: &Findings) -> String {
    let (puzzle, wanted) = (&findings.puzzle, counters(findings.puzzle.counters()));
    match &findings.count {
        _ if !puzzle.is_solvable() => {
            format!(
                "**The puzzle of {wanted} has no solution**: {}.",
                markdown(&why_no_solution(puzzle))
            )
        }
        Some(count) => format!("**The puzzle of {wanted} has {}.**", amount(findings, count)),
        None => {
            format!("**The puzzle of {wanted} can be solved**; counting the ways was out of reach.")
        }
    }
}

fn size_sentence(findings: &Findings, grid: &[GridRow]) -> Option<String> {
    let peak = grid.iter().map(|row| &row.all).max()?;
    let sizes = grid.iter().filter(|row| row.all == *peak).map(|row| counters(row.counters));
    grid.iter().any(|row| !row.all.is_zero() && row.all != *peak).then(|| {
        let sizes = sizes.collect::<Vec<_>>().join(" or ");
        format!("Of all sizes, {sizes} can be placed in the most ways: {}.", amount(findings, peak))
    })
}

/// The count for each landing that the options leave open to the first counter.
fn start_sentence(findings: &Findings, grid: &[GridRow]) -> Option<String> {
    let (puzzle, board) = (&findings.puzzle, findings.puzzle.board());
    let row = grid.iter().find(|row| row.counters == puzzle.counters() && !row.all.is_zero())?;
    let mut starts: BTreeMap<&BigUint, Vec<String>> = BTreeMap::new();
    for point in board.points().filter(|&it| puzzle.move_onto(puzzle.opening(), it).is_some()) {
        starts
            .entry(&row.by_start[point.index()])
            .or_default()
            .push(markdown(board.point_name(point)));
    }
    let gives = starts.iter().rev().map(|(count, names)| {
        let each = if names.len() > 1 && !count.is_zero() { " each" } else { "" };
        let count = if count.is_zero() { "none".into() } else { amount(findings, count) };
        format!("on {} gives {count}{each}", names.join(", "))
    });
    match Vec::from_iter(&starts)[..] {
        [] => None,
        [(_, names)] if names.len() == 1 => None,
        [(each, _)] => {
            Some(format!("Every possible first landing gives {}.", amount(findings, each)))
        }
        _ => Some(format!(
            "The start matters. Landing first {}.",
            gives.collect::<Vec<_>>().join("; ")
        )),
    }
}

/// The commonest and the rarest ending, from the first start that has both.
pub fn end_sentence(findings: &Findings) -> Option<String> {
    let (puzzle, ends) = (&findings.puzzle, findings.ends.as_ref()?);
    let name = |point| markdown(puzzle.board().point_name(point));
    ends.chunk_by(|a, b| a.start == b.start).find_map(|rows| {
        let rows = rows.iter().map(|row| (counted(puzzle, row), row));
        let rows = rows
            .filter(|(count, row)| !count.is_zero() && !puzzle.leave().contains(row.left_empty));
        let ((least, rare), (most, usual)) =
            (rows.clone().min_by_key(|it| it.0)?, rows.max_by_key(|it| it.0)?);
        (least != most).then(|| {
            format!(
                "After a first landing on {}, {} leave {} empty and only {} {} {}.",
                name(usual.start),
                amount(findings, most),
                name(usual.left_empty),
                grouped(least),
                if *least == 1_u8.into() { "leaves" } else { "leave" },
                name(rare.left_empty),
            )
        })
    })
}
