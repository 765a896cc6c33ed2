//! Tags such as `[Player 1 Name "Ann"]`, also as a spreadsheet or a word processor saves them.

use super::words::{is_quote, is_separator};
use super::{Span, Tag};

/// The tag that is the first thing in `line` from the byte `from` on, and where it ends.
pub fn leading_tag(line: &str, from: usize) -> Option<(Tag, usize)> {
    let inside = line[from..].trim_start_matches(is_separator).strip_prefix('[')?.trim_start();
    // A list of moves in square brackets is no tag.
    let mut opening = inside.chars();
    if !opening.next()?.is_alphabetic() || opening.next()?.is_ascii_digit() {
        return None;
    }
    let start = line.len() - inside.len();
    let first_bracket = inside.find(']').unwrap_or(inside.len());
    let head = &inside[..first_bracket];
    let (name_end, value_end) = match head.find('"').or_else(|| head.find(is_quote)) {
        Some(quote) => (quote, quote + quoted_length(&inside[quote..])),
        None => (head.trim_end().find(is_separator).unwrap_or(first_bracket), first_bracket),
    };
    let name = trimmed(line, start..start + name_end);
    let value = trimmed(line, start + name_end..start + value_end);
    Some((Tag { name, value }, line.len().min(start + value_end + 1)))
}

/// The bytes up to the `]` that follows a closing quote, since a value may hold brackets too.
fn quoted_length(text: &str) -> usize {
    let follows_quote = |&bracket: &usize| {
        let before = text[..bracket].trim_end().strip_suffix(is_quote);
        before.is_some_and(|before| !before.ends_with('\\'))
    };
    text.match_indices(']').map(|(at, _)| at).find(follows_quote).unwrap_or(text.len())
}

fn trimmed(line: &str, span: Span) -> Span {
    let is_padding = |character| is_separator(character) || matches!(character, ']' | ':' | '=');
    let rest = line[span.clone()].trim_start_matches(is_padding);
    let start = span.end - rest.len();
    start..start + rest.trim_end_matches(is_padding).len()
}
