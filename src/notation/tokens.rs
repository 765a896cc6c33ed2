//! Cutting a line of text into items: each a word, or words joined by dashes, arrows or `to`.

use std::ops::Range;

use crate::board::names::{is_name_character, is_number};
use crate::text::is_blank;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Word,
    /// A dash or an arrow.
    Link,
    /// Spaces, quotes and opening brackets.
    Blank,
    /// What stands between moves.
    Separator,
    /// What follows a move number.
    Dot,
    Other,
}

fn kind(character: char) -> Kind {
    match character {
        '-' | '>' | '=' | '\u{2010}'..='\u{2015}' | '−' | '－' | '﹣' | '＞' => Kind::Link,
        '→' | '⇒' | '⟶' | '⟹' | '➔' | '➜' | '➝' | '➞' | '➡' | '↦' | '⇢' | '⇨' => {
            Kind::Link
        }
        ',' | ';' | '\t' | '|' | '，' | '；' | '、' => Kind::Separator,
        '.' | ')' | ']' | ':' | '．' | '）' => Kind::Dot,
        '"' | '\'' | '`' | '“' | '”' | '„' | '‘' | '’' | '(' | '[' | '（' => Kind::Blank,
        _ if is_blank(character) => Kind::Blank,
        _ if is_name_character(character) => Kind::Word,
        _ => Kind::Other,
    }
}

/// Whether the text opens with a spreadsheet's error value, which must not pass for a comment.
pub fn is_spreadsheet_error(text: &str) -> bool {
    const ERRORS: [&str; 8] =
        ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"];
    ERRORS.iter().any(|error| text.starts_with(error))
}

/// What was written for one move or landing.
pub struct Item<'t> {
    pub span: Range<usize>,
    /// The words, without the links between them.
    pub words: Vec<&'t str>,
    /// It has a stray character, or a link with no word on one side.
    pub is_malformed: bool,
}

impl<'t> Item<'t> {
    /// The word, if there is nothing else.
    pub fn bare(&self) -> Option<&'t str> {
        match self.words[..] {
            [word] if !self.is_malformed => Some(word),
            _ => None,
        }
    }
}

/// The items of a line, without move numbers, a leading bullet or a trailing `#` comment.
pub fn items(text: &str, to_is_a_link: bool) -> Vec<Item<'_>> {
    let comment = text.match_indices('#').find(|&(at, _)| !is_spreadsheet_error(&text[at..]));
    let text = text[..comment.map_or(text.len(), |(at, _)| at)].trim_end_matches(is_blank);
    let bullet = ["- ", "* ", "• "].iter().find_map(|it| text.trim_start().strip_prefix(it));
    let mut at = text.len() - bullet.unwrap_or(text).len();
    let mut items: Vec<Item> = Vec::new();
    // The last item may still grow, and: it ends in a link that awaits its word.
    let (mut is_open, mut is_linked) = (false, false);
    while let Some(first) = text[at..].chars().next() {
        let mut found = kind(first);
        let end = text[at..].find(|it| kind(it) != found).map_or(text.len(), |length| at + length);
        let (word, span) = (&text[at..end], at..end);
        if to_is_a_link && is_open && !is_linked && word.eq_ignore_ascii_case("to") {
            found = Kind::Link;
        }
        let last = items.last_mut().filter(|_| is_open);
        match (found, last) {
            (Kind::Blank, _) => {}
            (Kind::Dot, Some(item))
                if item.span.end == at
                    && item.bare().is_some_and(is_number)
                    && end < text.len() =>
            {
                items.pop();
                is_open = false;
            }
            (Kind::Dot | Kind::Separator, _) => (is_open, is_linked) = (false, false),
            (Kind::Word, Some(item)) if is_linked || item.span.end == at => {
                item.is_malformed = !std::mem::take(&mut is_linked);
                item.words.push(word);
                item.span.end = end;
            }
            (Kind::Link, Some(item)) => {
                (item.span.end, item.is_malformed, is_linked) = (end, true, !item.is_malformed);
            }
            (Kind::Other, Some(item)) if is_linked || item.span.end == at => {
                (item.span.end, item.is_malformed, is_linked) = (end, true, false);
            }
            _ => {
                let words = if found == Kind::Word { vec![word] } else { Vec::new() };
                items.push(Item { span, is_malformed: words.is_empty(), words });
                (is_open, is_linked) = (true, false);
            }
        }
        at = end;
    }
    items
}
