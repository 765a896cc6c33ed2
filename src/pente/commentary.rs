//! What the search has found, in words.

use super::notation::Notation;
use super::referee::Replay;
use super::rules::{Point, Position, Side};
use super::search::{Defences, Finding, MoveReview, Trial, Win};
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
        let mut position = self.position.clone();
        let play = |&point: &Point| (point, position.play(point).is_ok_and(|it| it.any()));
        let line: Vec<_> = win.line.iter().map(play).collect();
        format!("Main line: {}", self.notation.numbered(&line).join(" "))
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

    pub fn on_trial(&self, point: Point, trial: &Trial) -> String {
        let name = self.notation.name(point);
        match trial {
            Trial::Wins(win) => {
                format!("{name} wins in {}.\n{}", moves_in_words(win.moves), self.main_line(win))
            }
            Trial::Fails(reply) => {
                let reply = reply.zip(self.position.after(point)).map(|(reply, mut position)| {
                    let captures = position.play(reply).is_ok_and(|it| it.any());
                    format!("\nRefutation: {}", self.notation.name_move(reply, captures))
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

/// A line for each move that let a win go or first allowed a loss, and one for any left unsettled.
pub fn turning_points(
    replay: &Replay,
    reviews: &[MoveReview],
    max_moves: u8,
    notation: Notation,
) -> Vec<String> {
    let (mut lines, bound) = (Vec::new(), moves_in_words(max_moves));
    for (at, (review, &(point, captures))) in reviews.iter().zip(&replay.moves).enumerate() {
        let side = Side::BOTH[at % 2];
        let was_lost = at.checked_sub(1).is_some_and(|last| {
            matches!(reviews[last].had_win_in, Finding::Found(_))
                && !matches!(reviews[last].better, Finding::Found(_))
        });
        let story = match (review.had_win_in, review.gave_win_in, review.better) {
            (Finding::Found(had), gave, Finding::Found(key)) => {
                let worse = match gave {
                    Finding::Found(gave) => format!(", and lets {} win in {gave}", !side),
                    _ => String::new(),
                };
                format!("misses a win in {had} with {}{worse}", notation.name(key))
            }
            (_, Finding::Found(gave), better)
                if !was_lost || matches!(better, Finding::Found(_)) =>
            {
                let instead = match better {
                    Finding::Found(defence) => {
                        format!("; {} would have held", notation.name(defence))
                    }
                    Finding::Nothing => format!("; any other move also loses within {bound}"),
                    Finding::CutShort => String::new(),
                };
                format!("lets {} win in {gave}{instead}", !side)
            }
            _ => continue,
        };
        lines.push(format!(
            "move {}: {side}'s {} {story}",
            at + 1,
            notation.name_move(point, captures)
        ));
    }
    let unsettled = (1..).zip(reviews).filter(|(_, review)| review.is_cut_short());
    let unsettled: Vec<_> = unsettled.map(|(number, _)| format!("{number}")).collect();
    if !unsettled.is_empty() {
        lines.push(format!("unknown, cut short by the time limit: move {}", unsettled.join(", ")));
    } else if lines.is_empty() && !reviews.is_empty() {
        lines.push(format!("no turning point: neither side had a win within {bound}"));
    }
    lines
}
