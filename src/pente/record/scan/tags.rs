//! Tags such as `[Player 1 Name "Ann"]`, also as a spreadsheet or a word processor saves them:
//! `[Rated ""Y""]`, `[Rated “Y”]` and `[Rated Y]`.

use crate::record::characters::{is_quote, is_separator};
use crate::record::token::Span;

/// Where the parts of a tag are in its line.
pub struct TagSpans {
    pub name: Span,
    pub value: Span,
    /// The byte after its `]`. A tag that is not closed ends with its line.
    pub end: usize,
}

/// Whether the line starts with a tag that has its value in quotes.
pub fn opens_with_tag(line: &str) -> bool {
    let line = line.trim_start_matches(is_separator);
    line.starts_with('[') && quoted_tag(line, 0).is_some()
}

/// The tag whose `[` is at this byte, if its value is in quotes.
pub fn quoted_tag(text: &str, bracket: usize) -> Option<TagSpans> {
    let start = name_start(text, bracket)?;
    let head = before_quote_or_bracket(&text[start..]);
    // A name may hold an apostrophe, so a straight quote is looked for first.
    let has_straight_quote = text[start + head.len()..].starts_with('"');
    let name_length = if has_straight_quote { head.len() } else { head.find(is_quote)? };
    let quote = start + name_length;
    let name = without_padding(text, start..quote);
    Some(match closing_bracket(text, quote) {
        Some(bracket) => {
            TagSpans { name, value: without_quotes(text, quote..bracket), end: bracket + 1 }
        }
        None => TagSpans { name, value: without_padding(text, quote..text.len()), end: text.len() },
    })
}

/// The tag whose `[` is at this byte, where the first word is its name and the rest its value.
pub fn unquoted_tag(text: &str, bracket: usize) -> Option<TagSpans> {
    let start = name_start(text, bracket)?;
    let inside = before_quote_or_bracket(&text[start..]);
    // A list of moves in square brackets is no tag.
    if inside.chars().nth(1).is_some_and(|second| second.is_ascii_digit()) {
        return None;
    }
    let name_end = start + inside.trim_end().find(is_separator).unwrap_or(inside.len());
    let bracket = start + inside.len();
    Some(TagSpans {
        name: without_padding(text, start..name_end),
        value: without_padding(text, name_end..bracket),
        end: text.len().min(bracket + 1),
    })
}

/// Where the name starts, if a letter follows the bracket.
fn name_start(text: &str, bracket: usize) -> Option<usize> {
    let inside = text[bracket + 1..].trim_start();
    if inside.starts_with(char::is_alphabetic) { Some(text.len() - inside.len()) } else { None }
}

fn before_quote_or_bracket(text: &str) -> &str {
    let end = text.bytes().position(|byte| matches!(byte, b'"' | b'[' | b']'));
    &text[..end.unwrap_or(text.len())]
}

/// The `]` of a tag whose value opens with the quote at this byte.
///
/// A value may hold brackets too, so that `]` must follow a closing quote.
fn closing_bracket(text: &str, quote: usize) -> Option<usize> {
    let quoted = &text[quote..];
    // Inside straight double quotes, a single quote is an apostrophe.
    let closes = |character| match character {
        '"' | '“' | '”' => true,
        other => is_quote(other) && !quoted.starts_with('"'),
    };
    for bracket in memchr::memchr_iter(b']', quoted.as_bytes()) {
        if let Some(value) = quoted[..bracket].trim_end().strip_suffix(closes)
            && !value.is_empty()
            && !ends_in_escape(value)
        {
            return Some(quote + bracket);
        }
    }
    None
}

/// Whether the text ends in a backslash that takes the meaning from the character after it.
fn ends_in_escape(text: &str) -> bool {
    let backslashes = text.len() - text.trim_end_matches('\\').len();
    backslashes % 2 == 1
}

/// The text between a value's quotes, which a spreadsheet may have doubled.
fn without_quotes(text: &str, span: Span) -> Span {
    let quotes = if text[span.clone()].starts_with("\"\"") { 2 } else { 1 };
    let (mut start, mut value) = (span.start, text[span].trim_end());
    for _ in 0..quotes {
        let rest = value.strip_prefix(is_quote).unwrap_or(value);
        start += value.len() - rest.len();
        value = rest.strip_suffix(is_quote).unwrap_or(rest);
    }
    start += value.len() - value.trim_start().len();
    start..start + value.trim().len()
}

fn without_padding(text: &str, span: Span) -> Span {
    let is_padding = |character| is_separator(character) || matches!(character, ']' | ':' | '=');
    let rest = text[span.clone()].trim_start_matches(is_padding);
    let start = span.end - rest.len();
    start..start + rest.trim_end_matches(is_padding).len()
}
