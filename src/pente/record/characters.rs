//! What a character does in a record.

use pentalpha::text::is_blank;

pub fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`' | '‘'..='‟' | '«' | '»')
}

pub fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−')
}

/// Whether the character only stands between words.
#[inline]
pub fn is_separator(it: char) -> bool {
    !it.is_ascii_alphanumeric()
        && (matches!(it, ' ' | ',' | ';' | '|') || is_quote(it) || is_dash(it) || is_blank(it))
}

pub fn is_mark(character: char) -> bool {
    matches!(character, '*' | '!' | '?' | '‼' | '⁇'..='⁉')
}

/// The signs with which annotators judge a position.
pub fn is_glyph(character: char) -> bool {
    matches!(character, '+' | '=' | '±' | '∓' | '⩲' | '⩱' | '∞' | '□')
}

#[inline]
pub fn ends_word(it: char) -> bool {
    !it.is_ascii_alphanumeric()
        && (is_separator(it)
            || is_mark(it)
            || matches!(it, '{' | '(' | ')' | '[' | ']' | '.' | ':' | '…' | '/' | '#' | '$'))
}
