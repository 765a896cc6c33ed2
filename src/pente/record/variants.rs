//! Which game a record says that it is.

use super::model::{Record, Tag};

/// Words that still mean standard Pente, played at some pace. A longer word stands before its part.
const STANDARD_WORDS: [&str; 15] = [
    "pente",
    "speed",
    "tb",
    "turn",
    "based",
    "standard",
    "classic",
    "normal",
    "tournaments",
    "tournament",
    "rules",
    "rule",
    "official",
    "default",
    "none",
];

/// Parts of the names of games that have other rules.
const OTHER_GAMES: [&str; 12] = [
    "keryo", "poof", "boat", "swap", "gomoku", "go-moku", "renju", "ninuki", "connect", "chess",
    "dpente", "-pente",
];

pub enum Rules<'a> {
    Standard,
    /// This tag names nothing that we know. It may be a title, so the standard rules apply.
    Unrecognised(&'a Tag),
    /// This tag names a game with other rules.
    Other(&'a Tag),
}

pub fn rules_of(record: &Record) -> Rules<'_> {
    let mut rules = Rules::Standard;
    for tag_name in ["Variant", "Rules", "GameType", "Game"] {
        let Some(tag) = record.find_tag(tag_name) else { continue };
        let value = record.at(&tag.value);
        // Nearly every export says just this, and need not be looked at word by word.
        if value == "Pente" {
            continue;
        }
        let value = value.to_lowercase();
        if is_standard(&value) {
            continue;
        }
        // The other tags may hold a title or a description, but a variant is always a variant.
        if tag_name == "Variant" || names_other_game(&value) {
            return Rules::Other(tag);
        }
        if matches!(rules, Rules::Standard) {
            rules = Rules::Unrecognised(tag);
        }
    }
    rules
}

fn is_standard(name: &str) -> bool {
    let mut rest = name.to_owned();
    for word in STANDARD_WORDS {
        rest = rest.replace(word, "");
    }
    !rest.contains(char::is_alphabetic)
}

fn names_other_game(name: &str) -> bool {
    let words: Vec<&str> = name.split([' ', '-', '_']).collect();
    OTHER_GAMES.iter().any(|game| name.contains(game))
        || words.contains(&"go")
        || words.windows(2).any(|pair| is_variant_prefix(pair[0]) && pair[1] == "pente")
}

/// Variants of Pente are named with a letter or two in front, as in `DK Pente`.
fn is_variant_prefix(word: &str) -> bool {
    matches!(word.len(), 1 | 2) && word != "of" && word != "tb"
}
