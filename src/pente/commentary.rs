//! What the search has found, in words.

use super::notation::{Notation, numbered};
use super::referee::Replay;
use super::rules::{Point, Position, Side};
use super::search::{Defences, Story, Trial, TurningPoint, Win};
use pentalpha::text::plural;

pub fn moves_in_words(moves: u8) -> String {
    plural(moves.into(), "move")
}

/// Words on one position, searched for wins within `max_moves`.
pub struct Commentary<'a> {
    pub position: &'a Position,
    pub max_moves: u8,
    pub notation: Notation,
}

impl Commentary<'_> {
    fn main_line(&self, win: &Win) -> String {
        let names = self.notation.name_line(self.position, &win.line);
        format!("Main line: {}", numbered(&names).join(" "))
    }

    pub fn on_win(&self, win: Option<&Win>, has_every_key: bool) -> String {
        let side = self.position.to_move();
        let Some(win) = win else {
            return format!("No win within {} for {side}.", moves_in_words(self.max_moves));
        };
        let heading = match win.keys.len() {
            1 if has_every_key => "Only key",
            1 => "Key",
            _ => "Keys",
        };
        let (length, keys) = (moves_in_words(win.moves), self.notation.names(&win.keys).join(" "));
        format!("{side} wins in {length}.\n{heading}: {keys}\n{}", self.main_line(win))
    }

    pub fn on_trial(&self, line: &[Point], trial: &Trial) -> String {
        let name = self.notation.names(line).join(" ");
        match trial {
            Trial::Wins(win) => {
                format!("{name} wins in {}.\n{}", moves_in_words(win.moves), self.main_line(win))
            }
            Trial::Fails(reply) => {
                let reply = reply.map(|reply| {
                    let names = self.notation.name_line(self.position, &[line, &[reply]].concat());
                    format!("\nRefutation: {}", names[line.len()])
                });
                let bound = moves_in_words(self.max_moves);
                format!("{name} does not win within {bound}.{}", reply.unwrap_or_default())
            }
        }
    }

    pub fn on_defences(&self, Defences { threat, moves }: &Defences) -> String {
        let (opponent, bound) = (!self.position.to_move(), moves_in_words(self.max_moves));
        let is_loss = |it: &Point| self.position.violation(*it).is_none() && !moves.contains(it);
        let losses: Vec<_> = Point::all().filter(is_loss).collect();
        let listed = |points| self.notation.names(points).join(" ");
        let danger = match threat {
            Some(moves) => format!("{opponent} threatens to win in {}.", moves_in_words(*moves)),
            None => format!("Nothing is threatened: {opponent} has no win within {bound}."),
        };
        let advice = match (moves.len(), losses.len()) {
            (0, _) => format!("Nothing helps: after any move, {opponent} wins within {bound}."),
            (_, 0) => "Every move is safe.".into(),
            (safe, lost) if threat.is_none() && lost < safe => {
                format!("Every move is safe except {}", listed(&losses))
            }
            (1, _) => format!("Only defence: {}", listed(moves)),
            _ => format!("Defences: {}", listed(moves)),
        };
        format!("{danger}\n{advice}")
    }
}

/// A line for each turning point among the moves of these `sides`, and for what is left open.
pub fn tell(replay: &Replay, story: &Story, sides: &[Side], notation: Notation) -> Vec<String> {
    let points = story.points.iter().filter(|it| sides.contains(&replay.start.mover_after(it.at)));
    let mut lines: Vec<_> = points.map(|point| on_turning_point(replay, point, notation)).collect();
    if let Some(moves) = story.open_for {
        lines.push(format!(
            "at the end, the last moves hold for at least {}",
            moves_in_words(moves)
        ));
    }
    if story.is_cut_short {
        lines.push("the rest is unknown: cut short by the time limit".into());
    } else if lines.is_empty() {
        lines.push("no turning point found".into());
    }
    lines
}

fn on_turning_point(replay: &Replay, point: &TurningPoint, notation: Notation) -> String {
    let (at, side) = (point.at, replay.start.mover_after(point.at));
    let (mover, opponent) = (replay.player(side), replay.player(!side));
    let mut clauses = Vec::from_iter(point.missed.map(|(moves, key)| {
        format!("misses a win in {} with {}", moves_in_words(moves), notation.name(key))
    }));
    clauses.extend(point.loss.map(|loss| {
        let bound = moves_in_words(loss.within);
        let instead = loss.defence.map_or(String::new(), |(defence, moves)| {
            format!("; {} holds for at least {}", notation.name(defence), moves_in_words(moves))
        });
        if point.missed.is_some() || loss.was_avoidable() {
            format!("lets {opponent} win within {bound}{instead}")
        } else {
            let doubt = if loss.defence.is_some() { ", but may lose too" } else { "" };
            format!(
                "has already lost after this move: {opponent} wins within {bound}{instead}{doubt}"
            )
        }
    }));
    let (played, captures) = replay.moves[at];
    let played = notation.name_move(played, captures);
    format!("{}. {played} (move {}): {mover} {}", at / 2 + 1, at + 1, clauses.join(", and "))
}
