//! What the search has found, in words.

pub mod game;

use super::notation::{Notation, numbered};
use super::rules::{Point, Position};
use super::search::{Defences, Trial, Win};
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
