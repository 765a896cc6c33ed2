//! A set of challenges as one HTML file to print, with the answer key on pages of its own.

use std::io::{self, Seek, Write};

use super::cutoff::Cutoff;
use super::graded::Graded;
use super::paper::{Card, END_OF_FILE, Paper, escaped};
use crate::app::picture::rules::{Naming, move_rule};
use crate::app::picture::{Layout, thumbnail};
use crate::board::Board;
use crate::explain::words::{grouped, odds};
use crate::search::Odds;

/// The bytes of the answer key that are held in memory. A longer key waits in a temporary file.
const KEY_IN_MEMORY: usize = 16 << 20;

/// Writes the worksheet, and gives the number of challenges on it. That is all of them, unless the
/// `cutoff` ends it early, after a whole page. The key of a whole set shows the `command` that makes it.
pub fn write_worksheet(
    board: &Board,
    set: &[Graded],
    command: Option<&str>,
    cutoff: Cutoff,
    out: &mut impl Write,
) -> io::Result<usize> {
    let paper = Paper::new(board);
    let Paper { title, layout, .. } = &paper;
    paper.write_head(include_str!("worksheet.css"), out)?;

    // Each answer is drawn together with its card, so that the key matches wherever the pages end.
    let mut key = tempfile::spooled_tempfile(KEY_IN_MEMORY);
    let cutoff = cutoff.before_storing();
    let mut written = 0;
    for page in set.chunks(paper.cards_per_page()) {
        if written > 0 && cutoff.is_past() {
            break;
        }
        writeln!(out, "<section>\n<header><h1>{title}</h1><p class=\"name\">Name:</p></header>")?;
        if written == 0 {
            writeln!(out, "<div class=\"rules\">{}</div>", rules(&page[0], layout))?;
        }
        writeln!(out, "<div class=\"challenges\">")?;
        for graded in page {
            out.write_all(card(graded, layout).as_bytes())?;
            key.write_all(answer(graded, layout).as_bytes())?;
        }
        writeln!(out, "</div>\n</section>")?;
        written += page.len();
    }

    writeln!(out, "<section><table class=\"headed\">")?;
    writeln!(out, "<thead><tr><td><header><h1>Answer key</h1><p>{title}</p></header>")?;
    if let Some(command) = command
        && written == set.len()
    {
        let command = escaped(command);
        writeln!(out, "<p class=\"command\">The set, for marking: <code>{command}</code></p>")?;
    }
    writeln!(out, "</td></tr></thead>")?;
    key.rewind()?;
    io::copy(&mut key, out)?;
    write!(out, "</table></section>\n{END_OF_FILE}")?;
    Ok(written)
}

/// The example is a move that wins the `first` challenge, so copying it does no harm.
fn rules(first: &Graded, layout: &Layout) -> String {
    let (puzzle, example) = (&first.challenge.puzzle, first.solution[0]);
    let board = puzzle.board();
    let [from, to] = [example.from, example.to].map(|end| escaped(board.point_name(end)));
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
    let picture = thumbnail(puzzle, layout, &[]);
    let below = format!("<ol class=\"moves\">{}</ol>", "<li></li>".repeat(puzzle.counters()));
    Card {
        name: Some(&challenge.name),
        remark: &challenge.level,
        puzzle,
        naming: Naming::Both,
        picture,
        below,
    }
    .html()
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
