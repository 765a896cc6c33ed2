//! What a character does in a record.

use pentalpha::text::is_blank;

pub fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`' | '‘'..='‟' | '«' | '»')
}

pub fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−')
}

pub fn is_dot(character: char) -> bool {
    matches!(character, '.' | '…')
}

/// Whether the character only stands between words.
#[inline]
pub fn is_separator(character: char) -> bool {
    if character.is_ascii_alphanumeric() {
        return false;
    }
    matches!(character, ' ' | ',' | ';' | '|')
        || is_quote(character)
        || is_dash(character)
        || is_blank(character)
}

/// The signs that may follow a move: `*` for a capture, and `!` and `?` for its worth.
pub fn is_mark(character: char) -> bool {
    matches!(character, '*' | '!' | '?' | '‼' | '⁇'..='⁉')
}

/// The signs with which annotators judge a position.
pub fn is_glyph(character: char) -> bool {
    matches!(character, '+' | '=' | '±' | '∓' | '⩲' | '⩱' | '∞' | '□')
}

#[inline]
pub fn ends_word(character: char) -> bool {
    if character.is_ascii_alphanumeric() {
        return false;
    }
    is_separator(character)
        || is_mark(character)
        || is_dot(character)
        || matches!(character, '{' | '(' | ')' | '[' | ']' | ':' | '/' | '#' | '$')
}
