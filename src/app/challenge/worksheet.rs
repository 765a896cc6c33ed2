//! A set of challenges as one HTML file to print, with the answer key on pages of its own.

use std::io::{self, Write};

use svg::node::Text;
use unicode_width::UnicodeWidthStr;

use super::graded::Graded;
use crate::app::picture::rules::{Naming, conditions, move_rule};
use crate::app::picture::{Layout, thumbnail};
use crate::board::Board;
use crate::explain::words::{counters, grouped, odds};
use crate::search::Odds;
use crate::text::printable;

/// Points nearer than this share of the board's width need a page to themselves.
const CROWDED: f64 = 0.12;
/// Millimetres between the nearest points on a board of the answer key.
const KEY_SPACING: f64 = 7.5;
/// Columns of a name that leave room to write a move in a small box.
const SHORT_NAME: usize = 3;

/// The key shows the `command` that makes the set, if there is one.
pub fn write_worksheet(
    board: &Board,
    set: &[Graded],
    command: Option<&str>,
    out: &mut impl Write,
) -> io::Result<()> {
    let (layout, title) = (Layout::of(board), escaped(&format!("Pentalpha: {}", board.name())));
    let (size, per_page) = if layout.spacing() < CROWDED { ("large", 1) } else { ("small", 4) };
    let has_long_names = board.points().any(|it| board.point_name(it).width() > SHORT_NAME);
    let (names, per_page) =
        if has_long_names { ("long-names", per_page.min(2)) } else { ("short-names", per_page) };
    let style = include_str!("worksheet.css");
    writeln!(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<title>{title}</title>\n<style>\n{style}</style>")?;
    let step =
        (KEY_SPACING / layout.spacing()).clamp(if has_long_names { 50.0 } else { 30.0 }, 80.0);
    writeln!(out, "<body class=\"{size} {names}\" style=\"--step: {step:.0}mm\">")?;
    for (index, page) in set.chunks(per_page).enumerate() {
        writeln!(out, "<section>\n<header><h1>{title}</h1><p class=\"name\">Name:</p></header>")?;
        if index == 0 {
            writeln!(out, "<div class=\"rules\">{}</div>", rules(&page[0], &layout))?;
        }
        let cards: String = page.iter().map(|graded| card(graded, &layout)).collect();
        writeln!(out, "<div class=\"challenges\">\n{cards}</div>\n</section>")?;
    }
    // A browser prints the head of a table on each of its pages.
    writeln!(
        out,
        "<section><table class=\"key\">\n<thead><tr><td><header><h1>Answer key</h1><p>{title}</p></header>"
    )?;
    if let Some(command) = command.map(escaped) {
        writeln!(out, "<p class=\"command\">The set, for marking: <code>{command}</code></p>")?;
    }
    writeln!(out, "</td></tr></thead>")?;
    set.iter().try_for_each(|graded| out.write_all(answer(graded, &layout).as_bytes()))?;
    writeln!(out, "</table></section>\n</body>\n</html>")
}

fn escaped(text: &str) -> Text {
    Text::new(printable(text))
}

/// The example is a move that wins the `first` challenge, so copying it does no harm.
fn rules(first: &Graded, layout: &Layout) -> String {
    let (puzzle, example) = (&first.challenge.puzzle, first.solution[0]);
    let board = puzzle.board();
    let [from, to] = [example.from, example.to].map(|it| escaped(board.point_name(it)));
    format!(
        "<div><p><b>The rule.</b> {}</p>\
         <p><b>Square points</b> are covered already: no move starts or lands on one.</p>\
         <p><b>Write each move</b> as its start and its landing. In the picture a counter goes from \
         {from} to {to}. That is <b>{}</b>, a good first move in challenge {}.</p></div>{}",
        move_rule(board),
        escaped(&board.move_text(example)),
        escaped(&first.challenge.name),
        thumbnail(puzzle, layout, &[example]),
    )
}

fn card(Graded { challenge, .. }: &Graded, layout: &Layout) -> String {
    let puzzle = &challenge.puzzle;
    // The placed points come first among the conditions, and the picture tells them better.
    let duties = conditions(puzzle, Naming::Both, true);
    let duties = duties[usize::from(!puzzle.options().placed.is_empty())..].join(" ");
    let level =
        if challenge.level.is_empty() { String::new() } else { format!("({})", challenge.level) };
    format!(
        "<div class=\"challenge\"><h2>{}. Place {} <span>{}</span></h2><p>{}</p>\n{}\
         <ol class=\"moves\">{}</ol></div>\n",
        escaped(&challenge.name),
        counters(puzzle.counters()),
        escaped(&level),
        escaped(&duties),
        thumbnail(puzzle, layout, &[]),
        "<li></li>".repeat(puzzle.counters()),
    )
}

fn answer(graded: &Graded, layout: &Layout) -> String {
    let (puzzle, moves) = (&graded.challenge.puzzle, &graded.solution);
    let step = |index: usize| {
        let text = escaped(&puzzle.board().move_text(moves[index]));
        format!("<li><b>{text}</b>\n{}</li>", thumbnail(puzzle, layout, &moves[..=index]))
    };
    let figures = graded.odds.as_ref().map(|Odds { solutions, chance }| {
        let which = match grouped(solutions) {
            one if one == "1" => "The only solution".to_owned(),
            many => format!("One of {many} solutions"),
        };
        format!("{which}. The chance that random play wins: {}.", odds(chance))
    });
    format!(
        "<tr><td><div class=\"answer\"><h2>Challenge {} <span>{}</span></h2>\n\
         <ol class=\"steps\">{}</ol></div></td></tr>\n",
        escaped(&graded.challenge.name),
        figures.as_deref().unwrap_or("A solution."),
        (0..moves.len()).map(step).collect::<String>(),
    )
}
