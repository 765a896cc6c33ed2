//! Which game a record says that it is.

use super::model::{Record, Tag};

/// Words that still mean standard Pente, played at some pace.
const STANDARD_WORDS: [&str; 15] = [
    "speed",
    "tb",
    "turn",
    "based",
    "turnbased",
    "standard",
    "classic",
    "normal",
    "tournament",
    "tournaments",
    "rule",
    "rules",
    "official",
    "default",
    "none",
];

/// Words that name a game with other rules.
const OTHER_GAMES: [&str; 11] =
    ["keryo", "poof", "boat", "swap", "dk", "gomoku", "renju", "ninuki", "connect", "chess", "go"];

pub enum Rules<'a> {
    Standard,
    /// This tag names nothing that we know. It may be a title, so the standard rules apply.
    Unrecognised(&'a Tag),
    /// This tag names a game with other rules.
    Other(&'a Tag),
}

pub fn rules_of(record: &Record) -> Rules<'_> {
    let mut rules = Rules::Standard;
    for tag_name in ["Variant", "Rules", "GameType", "Game Type", "Game"] {
        let Some(tag) = record.find_tag(tag_name) else { continue };
        let value = record.at(&tag.value);
        // Nearly every export says just this, and need not be looked at word by word.
        if value == "Pente" {
            continue;
        }
        let words = words_of(value);
        if words.iter().all(|word| word == "pente" || STANDARD_WORDS.contains(&word.as_str())) {
            continue;
        }
        // The other tags may hold a title or a description, but a variant is always a variant.
        if tag_name == "Variant" || names_other_game(&words) {
            return Rules::Other(tag);
        }
        if matches!(rules, Rules::Standard) {
            rules = Rules::Unrecognised(tag);
        }
    }
    rules
}

/// The runs of letters, in lower case. `pente` is a word of its own even in `SpeedPente`.
fn words_of(name: &str) -> Vec<String> {
    let name = name.to_lowercase().replace("pente", " pente ");
    let words = name.split(|character: char| !character.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Only whole words count, so that a title such as `Connecticut Open` names no game.
fn names_other_game(words: &[String]) -> bool {
    // Many variants are named with one letter in front, as D-Pente is. `A Pente game` and
    // `Ann's Pente game` are titles.
    let is_lettered_variant = |pair: &[String]| {
        pair[0].len() == 1 && !matches!(&*pair[0], "a" | "s") && pair[1] == "pente"
    };
    words.iter().any(|word| OTHER_GAMES.contains(&word.as_str()))
        || words.windows(2).any(is_lettered_variant)
}
