//! Feedback to hand out: for each pupil a slip with the score, and a card for each unsolved puzzle.

use std::io::{self, Write};

use super::paper::{Card, END_OF_FILE, Paper, escaped};
use crate::app::picture::rules::Naming;
use crate::app::picture::{Scene, attempt_thumbnail};
use crate::board::Board;
use crate::explain::Ruling;
use crate::explain::feedback::{Feedback, Finish, as_written};
use crate::limits::{Stopped, Watch};
use crate::notation::Sequence;
use crate::rules::{Puzzle, Verdict};

const HOW_TO_READ: &str = "In each picture the numbered arrows are your moves. A wrong move is red, \
                           and dashed or crossed out. Dark points hold counters, and any square \
                           points were covered before you began.";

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
    /// The pupil's best attempt, from the first move on. `None` if there is none.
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
        let blank = Sequence::default();
        let mut solved_alone = Vec::new();
        let mut solved_with_help = Vec::new();
        let mut cards = String::new();
        let mut memory = watch.reservation();
        for answer in &self.answers {
            watch.check()?;
            let attempt = answer.attempt.unwrap_or(&blank);
            let ruling = Ruling::new(answer.puzzle, attempt);
            let is_solved = ruling.verdict() == Verdict::Solved && attempt.given > 0;
            if !is_solved {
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
            summary += &paragraph(&format!("You solved {names} with help. Try again by yourself."));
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

/// Such as `challenges 1, 2 and 5`, or `the puzzle`.
fn names_of(answers: &[&Answer]) -> String {
    let names: Vec<&str> = answers.iter().filter_map(|answer| answer.challenge).collect();
    match &names[..] {
        [] => "the puzzle".into(),
        [only] => format!("challenge {only}"),
        [earlier @ .., last] => format!("challenges {} and {last}", earlier.join(", ")),
    }
}

fn card(answer: &Answer, attempt: &Sequence, ruling: &Ruling, paper: &Paper) -> String {
    let puzzle = answer.puzzle;
    let title = puzzle.board().name();
    let scene = if ruling.verdict() == Verdict::Illegal {
        Scene::of_illegal(puzzle, title, attempt)
    } else {
        Scene::new(puzzle, title, puzzle.with_forced(ruling.played()))
    };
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
        words += &paragraph(reason);
    }
    if let Some(finish) = &feedback.finish {
        words += &paragraph(&finish.advice());
        words += &solution_boxes(puzzle.board(), finish);
    }
    let picture = attempt_thumbnail(&scene, &paper.layout);
    let below = format!("<div class=\"feedback\">{words}</div>");
    // The ring round a named start is gone once a move is drawn, so points go by name alone.
    Card { name: answer.challenge, remark: "", puzzle, naming: Naming::Names, picture, below }
        .html()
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
