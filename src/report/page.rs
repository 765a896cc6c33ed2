//! The Markdown page of a report. Every figure in it comes from the findings.

use num_bigint::BigUint;

use super::Findings;
use super::tips::{retrace_verdict, strategy_table};
use crate::analysis::GridRow;
use crate::board::Board;
use crate::io::escape::markdown;
use crate::notation::words::{counters, grouped, why_no_more_fit, why_no_solution};
use crate::rules::Distinct;
use crate::text::plural;

/// How every page begins, by which an earlier one is known.
pub const OPENING: &str = "<!-- Written by `pentalpha report`. -->\n";

const ROUNDING: &str = "Every figure is exact. Spreadsheets round integers beyond 15 digits, so import such columns as text.";

/// The page for one puzzle whose files lie beside it.
pub fn board_page(findings: &Findings) -> String {
    let heading = format!("{OPENING}# Results: {}", markdown(&findings.name));
    joined([heading, ROUNDING.into(), section(findings, "", "##")])
}

/// The page for the classic star, the nine-point star and the star with a point covered, each
/// with its folder.
pub fn standard_page(setups: &[(&str, Findings); 3]) -> String {
    let mut summary =
        String::from("| Set-up | Empty points | Most counters | Solutions |\n|---|--:|--:|--:|");
    for (folder, findings) in setups {
        let (name, puzzle) = (markdown(&findings.name), &findings.puzzle);
        let count = findings.count.as_ref().map_or("out of reach".into(), grouped);
        let (points, most) = (puzzle.opening().empty.len(), puzzle.most_counters());
        summary += &format!("\n| [{name}]({folder}) | {points} | {most} | {count} |");
    }
    let [_, (_, nine), (_, placed)] = setups;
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
    let introduction = format!(
        "`pentalpha report --out results` writes this folder, apart from `stars.csv`: the counts for every \
         small star, which `pentalpha stats stars --output results/stars.csv` writes. {ROUNDING}"
    );
    let sections = setups.iter().map(|(folder, findings)| {
        format!(
            "## {}\n\n{}",
            markdown(&findings.name),
            section(findings, &format!("{folder}/"), "###")
        )
    });
    joined(
        [format!("{OPENING}# Results"), introduction, summary, proof].into_iter().chain(sections),
    )
}

fn joined(blocks: impl IntoIterator<Item = String>) -> String {
    blocks.into_iter().map(|block| format!("{}\n", block.trim_end())).collect::<Vec<_>>().join("\n")
}

fn section(findings: &Findings, folder: &str, level: &str) -> String {
    let (puzzle, board) = (&findings.puzzle, findings.puzzle.board());
    let picture = |file: &str, description: &str| format!("![{description}]({folder}{file})");
    let link = |file: &str| format!("[`{file}`]({folder}{file})");
    let mut blocks = vec![
        format!("{level} The board"),
        format!(
            "It has {} on {}.",
            plural(board.size(), "point"),
            plural(board.lines().len(), "line")
        ),
        picture("board.svg", "The board"),
        format!(
            "Unfolded so that each jump is one link, it shows why at most {} fit: {}.",
            counters(puzzle.most_counters()),
            markdown(&why_no_more_fit(puzzle)),
        ),
        picture("jumps.svg", "The jump graph"),
        format!("{level} Solutions"),
        count_sentence(findings),
    ];
    if let Some(moves) = &findings.first_solution {
        let listed =
            findings.is_listed().then(|| format!(" {} lists them all.", link("solutions.csv")));
        blocks.push(format!(
            "The first is {}.{}",
            markdown(&board.moves_text(moves)),
            listed.unwrap_or_default()
        ));
        blocks.push(picture("solution.svg", "The first solution, with numbered arrows"));
    }
    if let Some(grid) = &findings.grid {
        blocks.extend([size_sentence(grid), picture("by-size.svg", "Solutions by size")]);
        blocks.extend([
            start_sentence(board, grid, puzzle.counters()),
            picture("by-start.svg", "Solutions by named start"),
        ]);
    }
    if let Some(strategies) = findings.strategies.as_ref().filter(|it| !it.is_empty()) {
        blocks.push(format!("{level} Advice"));
        blocks.push("Each strategy picks evenly among the legal moves that obey it, or among all when none does.".into());
        blocks.extend([
            strategy_table(strategies),
            picture("strategies.svg", "The strategies side by side"),
        ]);
        blocks.extend(findings.retrace.as_deref().map(retrace_verdict));
    }
    let contents = [
        "counts the solutions for each size and each named start",
        "has the same in long form, with landing orders",
        "adds classes under symmetry, positions, stuck attempts and the chance of random play",
        "gives each strategy's chance as an exact fraction",
        "shows how many moves random play must take back",
    ];
    let tables = findings.tables().into_iter().zip(contents).map(|((file, table), content)| match table {
        Some(_) => format!("- {} {content}.\n", link(file)),
        None => format!("- `{file}` was out of reach, and so is any picture of it; `pentalpha stats` can try for longer.\n"),
    });
    blocks.extend([format!("{level} Tables"), tables.collect()]);
    joined(blocks)
}

fn count_sentence(findings: &Findings) -> String {
    let (puzzle, options) = (&findings.puzzle, findings.puzzle.options());
    let unit =
        if options.distinct == Distinct::Moves { "move sequences" } else { "landing orders" };
    let classes = if options.up_to_symmetry { ", up to symmetry" } else { "" };
    match &findings.count {
        _ if !puzzle.is_solvable() => {
            format!("There is none: {}.", markdown(&why_no_solution(puzzle)))
        }
        Some(count) => format!(
            "Counted as {unit}{classes}, the ways to place {} number {}.",
            counters(puzzle.counters()),
            grouped(count)
        ),
        None => format!(
            "{} can be placed; the number of ways was out of reach.",
            counters(puzzle.counters())
        ),
    }
}

fn size_sentence(grid: &[GridRow]) -> String {
    let Some(peak) = grid.iter().max_by_key(|row| &row.all) else { return String::new() };
    format!(
        "The size with the most solutions is {}, which has {}.",
        counters(peak.counters),
        grouped(&peak.all)
    )
}

fn start_sentence(board: &Board, grid: &[GridRow], size: usize) -> String {
    let counts = grid.iter().filter(|row| row.counters == size).flat_map(|row| &row.by_start);
    let named = |wanted: &BigUint| {
        let names = board
            .points()
            .map(|point| board.point_name(point))
            .zip(counts.clone())
            .filter(|(_, count)| *count == wanted);
        names.map(|(name, _)| markdown(name)).collect::<Vec<_>>().join(", ")
    };
    match counts.clone().min().zip(counts.clone().max()) {
        Some((least, most)) if least != most => format!(
            "The named start matters: landing first on {} gives {} solutions, and on {} gives {}.",
            named(most),
            grouped(most),
            named(least),
            grouped(least),
        ),
        Some((each, _)) => format!("Every named start gives {} solutions.", grouped(each)),
        None => String::new(),
    }
}
