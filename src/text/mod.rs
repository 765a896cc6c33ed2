//! Users' text: how it is compared, trimmed and shown in messages.

mod spelling;
mod spreadsheet;

pub use spelling::{composed, fold, is_joiner};
pub use spreadsheet::{
    EXACT_DIGITS, changes_in_a_spreadsheet, is_spreadsheet_error, looks_like_date,
};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Characters of a user's word that a message repeats.
const ECHO_LIMIT: usize = 40;
/// Follows a symbol such as `❤` to have it drawn as an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// A character that cannot hide, move the cursor, reorder a line or break XML.
pub fn visible(character: char) -> char {
    match character {
        ' '..='~' => character,
        '\t' | '\n' | '\r' => ' ',
        _ if is_joiner(character) => character,
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => match character.general_category() {
            GeneralCategory::LineSeparator | GeneralCategory::ParagraphSeparator => ' ',
            GeneralCategory::Control | GeneralCategory::Format => char::REPLACEMENT_CHARACTER,
            _ => character,
        },
    }
}

/// The text on one line, with every character [`visible`].
pub fn printable(text: &str) -> String {
    text.chars().map(visible).collect()
}

/// The text with its lines and tabs, and every other character [`visible`].
pub fn printable_lines(text: &str) -> String {
    text.chars().map(|it| if matches!(it, '\n' | '\t') { it } else { visible(it) }).collect()
}

/// A user's word for a message: in backquotes, printable and short.
pub fn quoted(text: &str) -> String {
    let kept: String = text.chars().take(ECHO_LIMIT).map(visible).collect();
    let more = if text.chars().nth(ECHO_LIMIT).is_some() { "..." } else { "" };
    format!("`{kept}{more}`")
}

/// White space, and the invisible marks that come with copied text.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || character == EMOJI_SELECTOR
        || !character.is_ascii() && character.general_category() == GeneralCategory::Format
}

/// The text without the blanks at its end. A joiner or an emoji selector stays where it shapes the
/// last character, which it never does to a character of ASCII.
pub fn trim_end(text: &str) -> &str {
    let visible_part = text.trim_end_matches(is_blank);
    if !visible_part.ends_with(|last: char| !last.is_ascii()) {
        return visible_part;
    }
    let shapes_it = |character| is_joiner(character) || character == EMOJI_SELECTOR;
    let dropped = text[visible_part.len()..].trim_start_matches(shapes_it);
    &text[..text.len() - dropped.len()]
}

pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invisible_and_control_characters_are_shown() {
        let hidden = "\x1b\u{9b}\u{200f}\u{61c}\u{200b}\u{202e}\u{feff}\u{e0041}\u{ffff}";
        assert_eq!(printable(hidden), "\u{fffd}".repeat(9));
        assert_eq!(printable("e\u{301}\u{2028}星\nب"), "e\u{301} 星 ب");
    }

    #[test]
    fn what_shapes_a_name_is_kept() {
        for name in ["علی\u{200c}رضا", "👩\u{200d}🔬", "Ann ❤\u{fe0f}", "അവന്\u{200d}"]
        {
            assert_eq!(printable(name), name);
            assert_eq!(trim_end(&format!("{name}\u{200f} ")), name);
        }
        assert_eq!(trim_end("A-G\u{200d}\u{fe0f}"), "A-G");
    }
}
