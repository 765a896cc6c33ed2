//! The verdict on a typed sequence, with its reason in words.

use super::words::{self, counters};
use crate::board::Point;
use crate::notation::Sequence;
use crate::rules::{Breach, Judgement, Move, Puzzle, Rule, Step, Verdict};
use crate::text::plural;

/// The referee's judgement of a sequence that may also have an unreadable move.
pub struct Ruling<'a> {
    puzzle: &'a Puzzle,
    sequence: &'a Sequence,
    judgement: Judgement,
}

impl<'a> Ruling<'a> {
    pub fn new(puzzle: &'a Puzzle, sequence: &'a Sequence) -> Self {
        Self { puzzle, sequence, judgement: puzzle.judge(sequence.steps.iter().copied()) }
    }

    pub fn verdict(&self) -> Verdict {
        if self.sequence.fault.is_some() { Verdict::Illegal } else { self.judgement.verdict }
    }

    /// Whether it is illegal only for want of being read.
    pub fn is_unreadable(&self) -> bool {
        self.sequence.fault.is_some() && self.judgement.breach.is_none()
    }

    /// The legal moves, up to any illegal one.
    pub fn played(&self) -> &[Move] {
        &self.judgement.played
    }

    /// How many moves were written, whether they could be read or not.
    pub fn given(&self) -> usize {
        self.sequence.given
    }

    pub fn fatal_move(&self) -> Option<usize> {
        self.judgement.fatal
    }

    /// The move that [`Self::fatal_move`] numbers, unless the puzzle was lost before any.
    pub fn fatal(&self) -> Option<Move> {
        let number = self.judgement.fatal.filter(|_| self.puzzle.can_win(self.puzzle.opening()))?;
        self.puzzle.with_forced(self.played()).get(number - 1).copied()
    }

    /// The first step that breaks a rule, unless something before it could not be read.
    pub fn breach(&self) -> Option<Breach> {
        self.judgement.breach
    }

    pub fn illegal_move(&self) -> Option<usize> {
        (self.verdict() == Verdict::Illegal).then_some(self.played().len() + 1)
    }

    /// The verdict and its reason for a person to read.
    pub fn in_words(&self) -> String {
        format!("{}: {}.", self.verdict(), self.reason())
    }

    pub fn reason(&self) -> String {
        let (puzzle, played) = (self.puzzle, self.played());
        let is_worth_saying =
            || self.verdict() == Verdict::Lost || puzzle.can_win(puzzle.opening());
        let fatal = self.judgement.fatal.filter(|_| is_worth_saying());
        match (self.verdict(), fatal) {
            (Verdict::Solved, _) => words::placed(puzzle, played),
            (Verdict::Solvable, _) => {
                words::placed(puzzle, played) + ", and a win is still possible"
            }
            (Verdict::Lost, _) => {
                words::fatal_move(puzzle, puzzle.with_forced(played), fatal.unwrap_or(1))
            }
            (Verdict::Illegal, Some(number)) => {
                format!(
                    "{}; before that, {}",
                    self.illegality(),
                    words::fatal_move(puzzle, played, number)
                )
            }
            (Verdict::Illegal, None) => self.illegality(),
        }
    }

    /// What is wrong with the first illegal move.
    pub fn illegality(&self) -> String {
        let number = self.played().len() + 1;
        match (self.judgement.breach, &self.sequence.fault) {
            (Some(breach), _) => {
                let step = match breach.step {
                    Step::Move(played) => self.puzzle.board().move_text(played),
                    Step::Landing(to) => {
                        format!("landing on {}", self.puzzle.board().point_name(to))
                    }
                };
                format!("move {number} ({step}): {}", broken_rule(self.puzzle, breach))
            }
            (None, Some(fault)) => match fault.line {
                Some(line) => format!("move {number}, on line {line}: {}", fault.message),
                None => format!("move {number}: {}", fault.message),
            },
            (None, None) => String::new(),
        }
    }
}

impl Puzzle {
    /// The verdict on a whole sequence and the reason for it, as a sentence.
    pub fn explain(&self, moves: &[Move]) -> String {
        Ruling::new(self, &Sequence::of(moves)).in_words()
    }

    /// The moves of a sequence; or what is wrong with it, and what would be legal.
    pub(crate) fn legal_sequence(&self, sequence: &Sequence) -> Result<Vec<Move>, String> {
        let ruling = Ruling::new(self, sequence);
        if ruling.verdict() != Verdict::Illegal {
            return Ok(ruling.played().to_vec());
        }
        let legal: Vec<Move> =
            self.legal_moves(self.opening().after(ruling.played())).take(21).collect();
        let fix = match (legal.len(), self.board().moves_text(&legal)) {
            (0, _) => "no move is legal there, so leave it out or change the options".to_owned(),
            (1..=20, moves) => format!("the legal moves there are {moves}"),
            (_, moves) => format!("the legal moves there include {moves}"),
        };
        Err(format!("illegal {}; {fix}", ruling.illegality()))
    }

    /// The whole attempt that typed moves stand for: they may repeat the moves already played, or
    /// go on from them.
    pub(crate) fn whole_attempt(&self, typed: &Sequence) -> Sequence {
        typed.following(Sequence::of(&self.options().after))
    }
}

/// The rule's name, and how this step breaks it.
pub fn broken_rule(puzzle: &Puzzle, breach: Breach) -> String {
    match how_it_breaks(puzzle, breach, |point| puzzle.board().point_name(point).to_owned()) {
        Some(how) => format!("{}: {how}", breach.rule),
        None => breach.rule.to_string(),
    }
}

/// How the step breaks its rule, with the words that `name` gives for each point. `None` if the
/// rule's name says it all.
pub fn how_it_breaks(
    puzzle: &Puzzle,
    Breach { number, step, rule }: Breach,
    name: impl Fn(Point) -> String,
) -> Option<String> {
    let (board, options) = (puzzle.board(), puzzle.options());
    let (from, to) = match step {
        Step::Move(played) => (Some(played.from), played.to),
        Step::Landing(to) => (None, to),
    };
    let how = match (rule, from) {
        (Rule::NotOnOneLine | Rule::WrongDistance, Some(from))
            if let Some(piece) = board.piece() =>
        {
            format!("{} is not a {piece}'s move from {}", name(to), name(from))
        }
        (Rule::NotOnOneLine, Some(from)) => {
            format!("no line runs through both {} and {}", name(from), name(to))
        }
        (Rule::WrongDistance, Some(from)) => {
            let steps = plural(board.steps_between(from, to).unwrap_or(0), "step");
            format!(
                "{} is {steps} from {}, and a move takes {}",
                name(to),
                name(from),
                board.jump_length()
            )
        }
        (Rule::WrongDistance, None) => format!("no move reaches {}", name(to)),
        (Rule::StartCovered, Some(from)) => format!("{} already holds a counter", name(from)),
        (Rule::StartCovered, None) => {
            format!("every point one move from {} holds a counter", name(to))
        }
        (Rule::LandingCovered, _) => format!("{} already holds a counter", name(to)),
        (Rule::LandingToLeave, _) => format!("no counter may land on {}", name(to)),
        (Rule::NoCountersLeft, _) => format!("the game ends at {}", counters(puzzle.counters())),
        (Rule::WrongNamedStart, _) => match options.after.get(number - 1) {
            Some(&fixed) => {
                format!("the moves already played make this move {}", board.move_text(fixed))
            }
            None => format!(
                "the {} counter must {}",
                words::first_or_next(puzzle),
                words::named_start_with(puzzle, name)
            ),
        },
        _ => return None,
    };
    Some(how)
}
