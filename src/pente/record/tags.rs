//! Tags such as `[Player 1 Name "Ann"]`, also as a spreadsheet or a word processor saves them.

use super::Span;
use super::characters::{is_quote, is_separator};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub name: Span,
    pub value: Span,
}

/// The tag whose `[` is at this byte, and where it ends. A leading one needs no quotes.
pub fn tag_at(text: &str, bracket: usize, is_leading: bool) -> Option<(Tag, usize)> {
    let inside = text[bracket + 1..].trim_start();
    let start = text.len() - inside.len();
    let head = &inside[..inside.find(['"', '[', ']']).unwrap_or(inside.len())];
    let quote = inside[head.len()..].starts_with('"').then_some(head.len());
    let quote = quote.or_else(|| head.find(is_quote));
    // A list of moves in square brackets is no tag.
    let mut opening = inside.chars();
    let (is_named, is_move) = (opening.next()?.is_alphabetic(), opening.next()?.is_ascii_digit());
    if !is_named || quote.is_none() && (is_move || !is_leading) {
        return None;
    }
    let (name_end, value_end) = match quote {
        Some(quote) => (quote, quote + quoted_length(&inside[quote..])),
        None => (head.trim_end().find(is_separator).unwrap_or(head.len()), head.len()),
    };
    let name = trimmed(text, start..start + name_end);
    let value = trimmed(text, start + name_end..start + value_end);
    Some((Tag { name, value }, text.len().min(start + value_end + 1)))
}

/// The bytes up to the `]` that follows a closing quote, since a value may hold brackets too.
fn quoted_length(text: &str) -> usize {
    let follows_quote = |&bracket: &usize| {
        let before = text[..bracket].trim_end().strip_suffix(is_quote);
        before.is_some_and(|it| (it.len() - it.trim_end_matches('\\').len()).is_multiple_of(2))
    };
    memchr::memchr_iter(b']', text.as_bytes()).find(follows_quote).unwrap_or(text.len())
}

fn trimmed(text: &str, span: Span) -> Span {
    let is_padding = |character| is_separator(character) || matches!(character, ']' | ':' | '=');
    let rest = text[span.clone()].trim_start_matches(is_padding);
    let (start, kept) = (span.end - rest.len(), rest.trim_end_matches(is_padding));
    let ends_in_escape = kept.ends_with('\\') && rest[kept.len()..].starts_with("\"\"");
    start..start + kept.len() + usize::from(ends_in_escape)
}
