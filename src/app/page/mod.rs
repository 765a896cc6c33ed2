//! The puzzle in a browser: one HTML file that holds its style, its script and its tables.

mod commands;
mod data;

use serde_json::json;
use svg::node::Text;

pub use self::commands::{Origin, bare_name};
use crate::app::challenge::{Challenge, Wanted, choose};
use crate::limits::{Stopped, Watch};
use crate::rules::Puzzle;
use crate::text::printable;

/// The page looks every position up, and each further point doubles their number.
pub const LARGEST_BOARD: usize = 16;
pub const LARGEST_SET: usize = 2000;
/// What `pentalpha challenge --count 30 --seed 1` gives.
const OWN_SET: Wanted = Wanted { count: 30, seed: 1, level: None, is_unique: false };

/// Each comes after those that it imports.
const MODULES: [&str; 28] = [
    include_str!("script/data.js"),
    include_str!("script/dom.js"),
    include_str!("script/notice.js"),
    include_str!("script/rules.js"),
    include_str!("script/words.js"),
    include_str!("script/state.js"),
    include_str!("script/focus.js"),
    include_str!("script/question.js"),
    include_str!("script/seat.js"),
    include_str!("script/attempts.js"),
    include_str!("script/recent.js"),
    include_str!("script/inventory.js"),
    include_str!("script/link.js"),
    include_str!("script/migration.js"),
    include_str!("script/board.js"),
    include_str!("script/keys.js"),
    include_str!("script/taps.js"),
    include_str!("script/table.js"),
    include_str!("script/coach.js"),
    include_str!("script/challenges.js"),
    include_str!("script/outlook.js"),
    include_str!("script/solo.js"),
    include_str!("script/my-board.js"),
    include_str!("script/match.js"),
    include_str!("script/address.js"),
    include_str!("script/player.js"),
    include_str!("script/hand-in.js"),
    include_str!("script/main.js"),
];

/// The page for a puzzle within [`LARGEST_BOARD`], with a graded set of its own if given none.
pub fn page(
    puzzle: &Puzzle,
    challenges: Option<Vec<Challenge>>,
    origin: &Origin,
    watch: &Watch,
) -> Result<String, Stopped> {
    let board = puzzle.board();
    let commands = json!({
        "play": origin.check_play(puzzle),
        "challenges": origin.check_challenges(board, challenges.as_deref()),
    });
    let challenges = match challenges {
        Some(given) => given,
        None => match choose(board, OWN_SET, watch)? {
            (_, Some(stopped)) => return Err(stopped),
            (set, None) => set.into_iter().map(|graded| graded.challenge).collect(),
        },
    };
    // Joined into one module, the files see one another's names without their imports.
    let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
    Ok(format!(
        include_str!("page.html"),
        name = Text::new(printable(board.name())),
        style = concat!(include_str!("page.css"), include_str!("board.css")),
        // With no `<` in it, no name can end the element that holds it.
        data =
            data::data(puzzle, &challenges, commands, watch)?.to_string().replace('<', "\\u003c"),
        script = lines.filter(|line| !line.starts_with("import ")).collect::<String>(),
    ))
}
