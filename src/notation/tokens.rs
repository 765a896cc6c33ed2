//! Cutting a line of text into items: each a word, or words joined by dashes, arrows or `to`.

use std::ops::Range;

use crate::board::names::{is_name_character, is_number};
use crate::text::{is_blank, is_joiner, is_spreadsheet_error};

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

    pub fn is_number(&self) -> bool {
        self.bare().is_some_and(is_number)
    }

    /// Makes one move of this point and the `landing` that follows it.
    pub fn join(&mut self, mut landing: Self) {
        self.words.append(&mut landing.words);
        self.span.end = landing.span.end;
    }
}

/// Words that only join moves into a sentence, unless they name points.
pub fn is_filler(word: &str) -> bool {
    ["from", "to", "then", "and"].iter().any(|filler| word.eq_ignore_ascii_case(filler))
}

/// Whether a word names a point.
type PointTest<'p> = &'p dyn Fn(&str) -> bool;

/// The items of a text, without move numbers, and without each line's bullet and `#` comment.
pub fn items<'t>(text: &'t str, is_point: PointTest) -> Vec<Item<'t>> {
    let mut items = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive(['\n', '\u{2028}']) {
        let content = without_comment(line).trim_end_matches(is_blank);
        let end = start + content.len();
        let at = end - without_bullet(content).len();
        Scanner { text: &text[..end], at, state: State::Between, is_point, items: &mut items }
            .run();
        start += line.len();
    }
    items
}

fn without_comment(line: &str) -> &str {
    let mut marks = line.match_indices('#').map(|(at, _)| at);
    match marks.find(|&at| !is_spreadsheet_error(&line[at..])) {
        Some(comment) => &line[..comment],
        None => line,
    }
}

fn without_bullet(line: &str) -> &str {
    let mut bullets = ["- ", "* ", "• "].into_iter();
    bullets.find_map(|bullet| line.trim_start().strip_prefix(bullet)).unwrap_or(line)
}

/// Makes a move of each pair of points between commas, as in `C F, I C`, if there are at least
/// `least` moves and no point stands otherwise. A number in front may be that of the row.
pub fn join_pairs(items: &mut Vec<Item>, least: usize, is_point: PointTest) {
    let names_point = |item: &Item| item.bare().is_some_and(is_point);
    // One word of a pair may be a mistyped point.
    let is_pair = |part: &[Item]| {
        part.len() == 2
            && part.iter().all(|item| item.bare().is_some())
            && part.iter().any(names_point)
    };
    let unnumbered = match &items[..] {
        [first, rest @ ..]
            if first.is_number() && rest.first().is_some_and(|next| !next.is_adjacent) =>
        {
            rest
        }
        all => all,
    };
    let parts = || unnumbered.chunk_by(|_, next| next.is_adjacent);
    let are_pairs = parts().count() >= least
        && parts().any(|part| is_pair(part) && part.iter().all(names_point))
        && parts().all(|part| is_pair(part) || !part.iter().any(names_point));
    if !are_pairs {
        return;
    }
    for item in std::mem::take(items) {
        match items.last_mut() {
            Some(start) if item.is_adjacent && (names_point(start) || names_point(&item)) => {
                start.join(item);
            }
            _ => items.push(item),
        }
    }
}

/// Where the scanner is, with respect to the last item.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// That item is finished, or there is none.
    Between,
    /// A link may still go on from that item.
    InItem,
    /// That item ends in a link, and is malformed unless a word follows.
    AfterLink,
}

/// Adds the items of one line, which runs from `at` to the end of `text`.
struct Scanner<'s, 't> {
    text: &'t str,
    at: usize,
    state: State,
    is_point: PointTest<'s>,
    items: &'s mut Vec<Item<'t>>,
}

impl<'t> Scanner<'_, 't> {
    fn run(mut self) {
        let has_several_groups = self.text[self.at..].matches(OPENING_BRACKETS).nth(1).is_some();
        while let Some(first) = self.text[self.at..].chars().next() {
            // Alone on their line, `[G, A]` and `(G, A, I)` are lists of landings, and `(A,G)` is a move.
            if let Some(group) = self.group_of_points()
                && (has_several_groups || first != '[' && group.words.len() == 2)
            {
                self.at = group.span.end;
                self.state = State::Between;
                self.items.push(group);
                continue;
            }
            let (kind, end) = self.next_token(first);
            match kind {
                Kind::Blank => {}
                Kind::Separator => self.state = State::Between,
                Kind::Dot => self.take_dot(end),
                Kind::Word => self.take_word(end),
                Kind::Link => self.take_link(end),
                Kind::Other => self.take_other(end),
            }
            self.at = end;
        }
    }

    /// Words in brackets that open here, if they may be a move.
    fn group_of_points(&self) -> Option<Item<'t>> {
        if self.state == State::AfterLink {
            return None;
        }
        let group = bracketed(self.text, self.at)?;
        let has_point = group.words.iter().any(|word| (self.is_point)(word));
        let is_sentence = group.words.iter().any(|word| self.is_filler(word));
        if has_point && !is_sentence { Some(group) } else { None }
    }

    fn is_filler(&self, word: &str) -> bool {
        is_filler(word) && !(self.is_point)(word)
    }

    /// What the token that begins here does, and where it ends.
    fn next_token(&self, first: char) -> (Kind, usize) {
        let found = kind(first);
        if found == Kind::Blank {
            // One at a time, since any of them may be a bracket that opens a group.
            return (Kind::Blank, self.at + first.len_utf8());
        }
        let end = end_of_run(self.text, self.at, found);
        let token = &self.text[self.at..end];
        if found == Kind::Word && self.is_filler(token) {
            return self.filler(token, end);
        }
        // `5/10` by itself is what a spreadsheet makes of a move, and not two landings.
        if token == "/"
            && self.touching_item().is_some_and(|item| item.is_number() && !item.is_adjacent)
        {
            return (Kind::Other, end);
        }
        (found, end)
    }

    /// `to` is a link after a point, and part of the link in `A-to-G`. Other fillers part moves.
    fn filler(&self, word: &str, end: usize) -> (Kind, usize) {
        if word.eq_ignore_ascii_case("to") {
            match self.state {
                State::Between => (Kind::Word, end),
                State::InItem => (Kind::Link, end),
                State::AfterLink => (Kind::Blank, end_of_run(self.text, end, Kind::Link)),
            }
        } else if self.state == State::AfterLink {
            (Kind::Word, end)
        } else {
            (Kind::Separator, end)
        }
    }

    /// The unfinished item, if it ends right where the next token begins.
    fn touching_item(&self) -> Option<&Item<'t>> {
        self.items.last().filter(|item| self.state != State::Between && item.span.end == self.at)
    }

    /// A number before a dot, as in `3.` or `3)`, numbers the next move, and is dropped.
    fn take_dot(&mut self, end: usize) {
        if self.touching_item().is_some_and(Item::is_number) && end < self.text.len() {
            self.items.pop();
        }
        self.state = State::Between;
    }

    fn take_word(&mut self, end: usize) {
        let word = &self.text[self.at..end];
        let is_linked = self.state == State::AfterLink;
        if is_linked || self.touching_item().is_some() {
            let item = self.extend_item(end);
            item.words.push(word);
            item.is_malformed = !is_linked;
        } else {
            self.begin_item(end, vec![word]);
        }
        self.state = State::InItem;
    }

    fn take_link(&mut self, end: usize) {
        if self.state == State::Between {
            self.begin_item(end, Vec::new());
            self.state = State::InItem;
            return;
        }
        let item = self.extend_item(end);
        let was_malformed = std::mem::replace(&mut item.is_malformed, true);
        // No word can mend an item that was malformed before this link.
        self.state = if was_malformed { State::InItem } else { State::AfterLink };
    }

    fn take_other(&mut self, end: usize) {
        if self.state == State::AfterLink || self.touching_item().is_some() {
            self.extend_item(end).is_malformed = true;
        } else {
            self.begin_item(end, Vec::new());
        }
        self.state = State::InItem;
    }

    fn begin_item(&mut self, end: usize, words: Vec<&'t str>) {
        let is_malformed = words.is_empty();
        let is_adjacent = self.state != State::Between;
        self.items.push(Item { span: self.at..end, words, is_malformed, is_adjacent });
    }

    fn extend_item(&mut self, end: usize) -> &mut Item<'t> {
        let item = self.items.last_mut().expect("an item is unfinished");
        item.span.end = end;
        item
    }
}

/// Where the characters of this kind end. A word takes in the joiners inside it.
fn end_of_run(text: &str, at: usize, of: Kind) -> usize {
    let goes_on = |character| kind(character) == of || of == Kind::Word && is_joiner(character);
    text.len() - text[at..].trim_start_matches(goes_on).len()
}

/// Two or more bare words in brackets that open at `at`, as in `(A,G)` or `['A', 'G']`.
fn bracketed(text: &str, at: usize) -> Option<Item<'_>> {
    let after_opening = text[at..].strip_prefix(OPENING_BRACKETS)?;
    let ends_list = |character| {
        OPENING_BRACKETS.contains(&character)
            || matches!(kind(character), Kind::Dot | Kind::Link | Kind::Other)
    };
    let (inside, rest) = after_opening.split_at(after_opening.find(ends_list)?);
    let after_closing = rest.strip_prefix([')', ']', '）'])?;
    let words = inside.split(|character| kind(character) != Kind::Word && !is_joiner(character));
    let words: Vec<&str> = words.filter(|word| !word.chars().all(is_joiner)).collect();
    if words.len() < 2 {
        return None;
    }
    let span = at..text.len() - after_closing.len();
    Some(Item { span, words, is_malformed: false, is_adjacent: false })
}
