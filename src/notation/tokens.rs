//! Cutting a line of text into items: each a word, or words joined by dashes, arrows or `to`.

use std::ops::Range;

use crate::board::names::{is_name_character, is_number};
use crate::text::{is_blank, is_spreadsheet_error};

const OPENING_BRACKETS: [char; 3] = ['(', '[', '（'];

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
        ',' | ';' | '/' | '\t' | '|' | '，' | '；' | '、' => Kind::Separator,
        '.' | ')' | ']' | ':' | '．' | '）' => Kind::Dot,
        '"' | '\'' | '`' | '“' | '”' | '„' | '‘' | '’' | '(' | '[' | '（' => Kind::Blank,
        _ if is_blank(character) => Kind::Blank,
        _ if is_name_character(character) => Kind::Word,
        _ => Kind::Other,
    }
}

/// What was written for one move or landing.
pub struct Item<'t> {
    pub span: Range<usize>,
    /// The words, without the links between them.
    pub words: Vec<&'t str>,
    /// It has a stray character, or a link with no word on one side.
    pub is_malformed: bool,
    /// Only spaces part it from the item before.
    is_adjacent: bool,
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

/// Words that only join moves into a sentence, unless they name points.
pub fn is_filler(word: &str) -> bool {
    ["from", "to", "then", "and"].iter().any(|filler| word.eq_ignore_ascii_case(filler))
}

/// The items of a text, without move numbers, and without each line's bullet and `#` comment.
pub fn items<'t>(text: &'t str, is_point: &dyn Fn(&str) -> bool) -> Vec<Item<'t>> {
    let (mut items, mut start) = (Vec::new(), 0);
    for line in text.split_inclusive(['\n', '\u{2028}']) {
        let comment = line.match_indices('#').find(|&(at, _)| !is_spreadsheet_error(&line[at..]));
        let content = line[..comment.map_or(line.len(), |(at, _)| at)].trim_end_matches(is_blank);
        let bullet = ["- ", "* ", "• "].iter().find_map(|it| content.trim_start().strip_prefix(it));
        let end = start + content.len();
        add_items(&text[..end], end - bullet.unwrap_or(content).len(), is_point, &mut items);
        start += line.len();
    }
    items
}

/// Makes a move of each pair of points between commas, as in `C F, I C`, if there are at least
/// `least` moves and no point stands otherwise. A number in front may be that of the row.
pub fn join_pairs(items: &mut Vec<Item>, least: usize, is_point: &dyn Fn(&str) -> bool) {
    let names_point = |item: &Item| item.bare().is_some_and(is_point);
    let is_pair = |part: &[Item]| matches!(part, [a, b] if a.bare().and(b.bare()).is_some() && (names_point(a) || names_point(b)));
    let has_number = matches!(&items[..], [first, second, ..] if first.bare().is_some_and(is_number) && !second.is_adjacent);
    let parts = || items[usize::from(has_number)..].chunk_by(|_, next| next.is_adjacent);
    if parts().count() < least
        || !parts().any(|part| is_pair(part) && part.iter().all(names_point))
        || !parts().all(|part| is_pair(part) || !part.iter().any(names_point))
    {
        return;
    }
    items.dedup_by(|to, from| {
        let is_joined = to.is_adjacent && (names_point(from) || names_point(to));
        if is_joined {
            from.words.append(&mut to.words);
            from.span.end = to.span.end;
        }
        is_joined
    });
}

/// Adds the items of the one line that runs from `at` to the end of `text`.
fn add_items<'t>(
    text: &'t str,
    mut at: usize,
    is_point: &dyn Fn(&str) -> bool,
    items: &mut Vec<Item<'t>>,
) {
    let is_joining = |word: &str| is_filler(word) && !is_point(word);
    let has_several_groups = text[at..].matches(OPENING_BRACKETS).nth(1).is_some();
    // The last item may still grow, and: it ends in a link that awaits its word.
    let (mut is_open, mut is_linked) = (false, false);
    while let Some(first) = text[at..].chars().next() {
        // Alone, `[G, A]` and `(G, A, I)` are lists of landings.
        if !is_linked
            && let Some(group) = bracketed(text, at)
            && (has_several_groups || first != '[' && group.words.len() == 2)
            && group.words.iter().any(|word| is_point(word))
            && !group.words.iter().any(|word| is_joining(word))
        {
            (at, is_open) = (group.span.end, false);
            items.push(group);
            continue;
        }
        let mut found = kind(first);
        let mut end = match found {
            Kind::Blank => at + first.len_utf8(),
            _ => end_of_run(text, at, found),
        };
        let (word, span) = (&text[at..end], at..end);
        if found == Kind::Word && is_joining(word) {
            match (word.eq_ignore_ascii_case("to"), is_linked) {
                (true, false) if is_open => found = Kind::Link,
                (true, true) => (found, end) = (Kind::Blank, end_of_run(text, end, Kind::Link)),
                (false, false) => found = Kind::Separator,
                _ => {}
            }
        }
        let last = items.last_mut().filter(|_| is_open);
        // `5/10` by itself is what a spreadsheet makes of a move, and not two landings.
        let is_lone_number =
            |it: &Item| it.span.end == at && !it.is_adjacent && it.bare().is_some_and(is_number);
        if word == "/" && last.as_deref().is_some_and(is_lone_number) {
            found = Kind::Other;
        }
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
                items.push(Item {
                    span,
                    is_malformed: words.is_empty(),
                    words,
                    is_adjacent: is_open,
                });
                (is_open, is_linked) = (true, false);
            }
        }
        at = end;
    }
}

fn end_of_run(text: &str, at: usize, of: Kind) -> usize {
    text[at..].find(|it| kind(it) != of).map_or(text.len(), |length| at + length)
}

/// Two or more bare words in brackets that open at `at`, as in `(A,G)` or `['A', 'G']`.
fn bracketed(text: &str, at: usize) -> Option<Item<'_>> {
    let rest = text[at..].strip_prefix(OPENING_BRACKETS)?;
    let (inside, rest) = rest.split_at(rest.find(|it| {
        OPENING_BRACKETS.contains(&it) || matches!(kind(it), Kind::Dot | Kind::Link | Kind::Other)
    })?);
    let span = at..text.len() - rest.strip_prefix([')', ']', '）'])?.len();
    let words: Vec<_> =
        inside.split(|it| kind(it) != Kind::Word).filter(|word| !word.is_empty()).collect();
    (words.len() > 1).then_some(Item { span, words, is_malformed: false, is_adjacent: false })
}
