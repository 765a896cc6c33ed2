//! The computer's search for a move, on a thread of its own so that the screen stays alive.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::rules::{Point, Position};
use crate::search::Player;

/// Tells the terminal's loop that there is something new to show.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A search under way. Dropping it ends the search.
pub struct Thinker {
    pub position: Position,
    answer: Arc<OnceLock<Option<Point>>>,
}

impl Thinker {
    pub fn start(player: Player, position: &Position, time: Duration, wake: &Waker) -> Self {
        let answer = Arc::new(OnceLock::new());
        let (slot, root, wake) = (Arc::downgrade(&answer), position.clone(), wake.clone());
        let think = move || {
            let point = player.choose(&root, time, &|| slot.strong_count() > 0);
            slot.upgrade().map(|slot| slot.set(point));
            wake();
        };
        // Without a thread the screen waits, but the game goes on.
        if std::thread::Builder::new().spawn(think.clone()).is_err() {
            think();
        }
        Self { position: position.clone(), answer }
    }

    pub fn answer(&self) -> Option<Point> {
        *self.answer.get()?
    }
}
