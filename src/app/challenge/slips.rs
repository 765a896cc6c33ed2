//! Feedback to hand out: for each pupil a slip with the score, and a card for each failed attempt.

use std::io::{self, Write};

use super::paper::{Card, END_OF_FILE, Paper, escaped};
use crate::app::picture::rules::Naming;
use crate::app::picture::{Scene, attempt_thumbnail, group_shades};
use crate::board::Board;
use crate::explain::Ruling;
use crate::explain::feedback::{Feedback, Finish, Paragraph, as_written};
use crate::explain::words::listed;
use crate::limits::{Stopped, Watch};
use crate::notation::Sequence;
use crate::rules::{Puzzle, Verdict};

const HOW_TO_READ: &str = "The numbered arrows are your moves. If a move went wrong, the picture \
                           stops there, and that move is red and dashed or crossed out. Dark \
                           points hold counters, and any square points were covered before you \
                           began.";
/// So many challenges in a row, or more, are written as `4 to 9`.
const SHORTEST_RUN: usize = 4;

pub struct Slip<'a> {
    /// The pupil's name. It may be empty.
    pub pupil: String,
    /// One for each challenge of the set, solved or not.
    pub answers: Vec<Answer<'a>>,
}

pub struct Answer<'a> {
    /// The challenge's name. `None` for a class that all did the one puzzle.
    pub challenge: Option<&'a str>,
    pub puzzle: &'a Puzzle,
    /// The attempt that got furthest, from the first move on. `None` if there is none.
    pub attempt: Option<&'a Sequence>,
    pub help: Help,
}

/// Whether the pupil had help. An answer that is solved with help does not score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    None,
    Taken,
}

pub enum Written {
    Whole,
    /// The file ends after the last slip that was whole by then.
    Stopped(Stopped),
}

/// Writes one HTML file, in which each slip starts on a new page.
pub fn write_slips<'a>(
    board: &Board,
    slips: impl IntoIterator<Item = Slip<'a>>,
    watch: &Watch,
    out: &mut impl Write,
) -> io::Result<Written> {
    let paper = Paper::new(board);
    paper.write_head(include_str!("slips.css"), out)?;
    let mut written = Written::Whole;
    for slip in slips {
        match slip.html(&paper, watch) {
            Ok(html) => out.write_all(html.as_bytes())?,
            Err(stopped) => {
                written = Written::Stopped(stopped);
                break;
            }
        }
    }
    out.write_all(END_OF_FILE.as_bytes())?;
    Ok(written)
}

impl Slip<'_> {
    fn html(&self, paper: &Paper, watch: &Watch) -> Result<String, Stopped> {
        let mut solved_alone = Vec::new();
        let mut solved_with_help = Vec::new();
        let mut untried = Vec::new();
        let mut cards = String::new();
        let mut memory = watch.reservation();
        for answer in &self.answers {
            watch.check()?;
            let Some(attempt) = answer.attempt else {
                // It gets no card, since that would give its solution away.
                untried.push(answer);
                continue;
            };
            let ruling = Ruling::new(answer.puzzle, attempt);
            if ruling.verdict() != Verdict::Solved {
                cards += &format!("<tr><td>{}</td></tr>\n", card(answer, attempt, &ruling, paper));
                memory.resize(2 * cards.capacity())?;
            } else if answer.help == Help::None {
                solved_alone.push(answer);
            } else {
                solved_with_help.push(answer);
            }
        }

        let mut summary = String::new();
        if !solved_alone.is_empty() {
            summary += &paragraph(&format!("You solved {}. Well done!", names_of(&solved_alone)));
        }
        if !solved_with_help.is_empty() {
            let names = names_of(&solved_with_help);
            let rule = "The score counts only what you solved without help.";
            summary += &paragraph(&format!("You solved {names} with help. {rule}"));
        }
        if !untried.is_empty() {
            summary += &paragraph(&format!("You gave no answer to {}.", names_of(&untried)));
        }
        if !cards.is_empty() {
            summary += &paragraph(HOW_TO_READ);
        }
        let pupil = if self.pupil.trim().is_empty() { "No name" } else { &self.pupil };
        // The name is in the table's head, so that every page of a long slip has it.
        Ok(format!(
            "<section><table class=\"headed\">\n<thead><tr><td><header><h1 dir=\"auto\">{}</h1>\
             <p class=\"score\">Score: {} of {}</p></header></td></tr></thead>\n\
             <tr><td><div class=\"summary\">{summary}</div></td></tr>\n{cards}</table></section>\n",
            escaped(pupil),
            solved_alone.len(),
            self.answers.len(),
        ))
    }
}

/// Such as `challenges 1, 2 and 5 to 30`, or `the puzzle`.
fn names_of(answers: &[&Answer]) -> String {
    let names: Vec<&str> = answers.iter().filter_map(|answer| answer.challenge).collect();
    let mut parts = Vec::new();
    for run in names.chunk_by(|name, next| is_next_number(name, next)) {
        match run {
            [first, .., last] if run.len() >= SHORTEST_RUN => {
                parts.push(format!("{first} to {last}"));
            }
            _ => parts.extend(run.iter().map(|&name| name.to_owned())),
        }
    }
    match names.len() {
        0 => "the puzzle".into(),
        1 => format!("challenge {}", listed(&parts)),
        _ => format!("challenges {}", listed(&parts)),
    }
}

fn is_next_number(name: &str, next: &str) -> bool {
    name.parse::<u32>().is_ok_and(|number| (u64::from(number) + 1).to_string() == next)
}

/// The position just after the first wrong move, which is the one that the words describe.
fn scene_of<'a>(puzzle: &'a Puzzle, attempt: &Sequence, ruling: &Ruling) -> Scene<'a> {
    let title = puzzle.board().name();
    match ruling.fatal_move().filter(|_| puzzle.is_solvable()) {
        Some(fatal) => Scene::new(puzzle, title, &ruling.played()[..fatal]),
        None if ruling.verdict() == Verdict::Illegal => Scene::of_illegal(puzzle, title, attempt),
        None => Scene::new(puzzle, title, puzzle.with_forced(ruling.played())),
    }
}

fn card(answer: &Answer, attempt: &Sequence, ruling: &Ruling, paper: &Paper) -> String {
    let puzzle = answer.puzzle;
    let feedback = Feedback::new(puzzle, attempt);
    let mut words = String::new();
    if !attempt.steps.is_empty() {
        words += &paragraph(if attempt.has_landings() {
            "You wrote where each counter lands. The arrows show one way to get there."
        } else {
            "Your moves:"
        });
        words += &attempt_boxes(puzzle.board(), attempt, &feedback.wrong_moves);
    }
    for reason in &feedback.reasons {
        words += &match reason {
            Paragraph::Words(text) => paragraph(text),
            Paragraph::Groups(groups) => key_to_groups(groups),
        };
    }
    if let Some(finish) = &feedback.finish {
        words += &paragraph(&finish.advice());
        words += &solution_boxes(puzzle.board(), finish);
    }
    let picture = attempt_thumbnail(&scene_of(puzzle, attempt, ruling), &paper.layout);
    let below = format!("<div class=\"feedback\">{words}</div>");
    // The ring round a named start is gone once a move is drawn, so points go by name alone.
    let naming = Naming::PointNames;
    Card { name: answer.challenge, remark: "", puzzle, naming, picture, below }.html()
}

/// A line for each group, with the shade that it has in the picture.
fn key_to_groups(groups: &[String]) -> String {
    let mut html = String::from("<ul class=\"groups\">");
    for (group, shade) in groups.iter().zip(group_shades()) {
        html += &format!("<li style=\"--shade: {shade}\">{}</li>", escaped(group));
    }
    html + "</ul>"
}

/// What the pupil wrote, as far as it could be read.
fn attempt_boxes(board: &Board, attempt: &Sequence, wrong_moves: &[usize]) -> String {
    let mut moves: Vec<String> =
        attempt.steps.iter().map(|&step| as_written(board, step)).collect();
    if attempt.fault.is_some() {
        moves.push("?".into());
    }
    boxes(&moves, |number| if wrong_moves.contains(&number) { "wrong" } else { "plain" })
}

fn solution_boxes(board: &Board, finish: &Finish) -> String {
    let moves: Vec<String> = finish.solution.iter().map(|&next| board.move_text(next)).collect();
    boxes(&moves, |number| if number <= finish.kept { "plain" } else { "new" })
}

/// The worksheet's numbered boxes, filled in. `class_of` gives the style of the box with a number.
fn boxes(moves: &[String], class_of: impl Fn(usize) -> &'static str) -> String {
    let mut html = String::from("<ol class=\"moves\">");
    for (number, text) in (1..).zip(moves) {
        html += &format!("<li class=\"{}\"><b>{}</b></li>", class_of(number), escaped(text));
    }
    html + "</ol>"
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", escaped(text))
}
