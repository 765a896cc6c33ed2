//! Telling titles, labels, remarks and gaps from moves.

use super::numbering::{Numbering, labels};
use super::tokens::{Kind, PLACEHOLDERS, Token};
use crate::rules::Side;

/// Words with which a list of moves may end, as in `14. K7 Black resigns`.
const CLOSING_WORDS: &str = "resign resigns resigned resignation forfeit forfeits timeout time \
                             wins won loses lost draw drawn white black on by";

/// How many tokens at the start of a line are a title, or a label in front of a game, when
/// the current game has so many `stones`.
pub fn label_length(tokens: &[Token], stones: usize, numbering: &Numbering) -> usize {
    if let [Token { kind: Kind::Digits(number), .. }] = tokens {
        return usize::from(stones > 0 && !(numbering.is_in_use() && labels(*number, stones)));
    }
    let first = tokens.iter().position(|token| token.number().is_none());
    let Some(first) = first.filter(|&first| tokens[first].kind == Kind::Text) else { return 0 };
    if numbering.is_pending
        || tokens[0].kind == Kind::Number(stones / 2 + 1) && numbering.is_in_use()
    {
        return 0;
    }
    let opens_game = |pair: &[Token]| pair[0].kind == Kind::Centre && pair[1].kind != Kind::Text;
    if let Some(label) = tokens[first..].windows(2).position(opens_game) {
        return first + label;
    }
    let texts = tokens.iter().filter(|token| token.kind == Kind::Text).count();
    let moves = tokens.iter().filter(|token| token.is_move()).count();
    // Among moves, a doubtful line is read as moves: an error is better than a lost stone.
    match tokens[tokens.len() - 1].kind {
        Kind::Score(_) if moves == 0 && texts == 1 => tokens.len() - 1,
        _ if texts > moves || (texts == moves && stones == 0) => tokens.len(),
        _ => 0,
    }
}

/// How many tokens at the end of a line are a remark: text after the result, or after the cell
/// that holds the moves.
pub fn remark_length(text: &str, tokens: &[Token]) -> usize {
    let is_played = |token: &Token| token.is_move() || matches!(token.kind, Kind::Score(_));
    let Some(last) = tokens.iter().rposition(is_played) else { return 0 };
    let tail = &tokens[last + 1..];
    if !tail.iter().any(|token| matches!(token.kind, Kind::Text | Kind::Digits(_))) {
        return 0;
    }
    let first = tokens.iter().position(is_played).unwrap_or(last);
    let in_next_cell = first < last
        && between(text, &tokens[last], &tail[0]).contains(DELIMITERS)
        && !between(text, &tokens[first], &tokens[last]).contains(DELIMITERS);
    if !tokens[last].is_move() || in_next_cell { tail.len() } else { 0 }
}

/// How many tokens at the end say how the game ended: `Resign`, `White wins on time 1-0`.
pub fn closing_length(text: &str, tokens: &[Token]) -> usize {
    let tail = &tokens[tokens.iter().rposition(Token::is_move).map_or(0, |last| last + 1)..];
    let tail = &tail[tail.iter().take_while(|token| token.kind != Kind::Text).count()..];
    let is_closing = |token: &Token| {
        let is_word = |word: &str| text[token.span.clone()].eq_ignore_ascii_case(word);
        token.kind != Kind::Text || CLOSING_WORDS.split(' ').any(is_word)
    };
    if tail.iter().all(is_closing) { tail.len() } else { 0 }
}

const PLACEHOLDER_PARTS: [char; 5] = ['-', '–', '—', '.', '…'];
const DELIMITERS: [char; 3] = [',', ';', '\t'];

fn between<'a>(text: &'a str, left: &Token, right: &Token) -> &'a str {
    text.get(left.marks_end..right.span.start).unwrap_or_default()
}

/// From the `first` token on, puts a gap where an empty cell is between two moves, as in
/// `K10,,L9`, or a stray dash.
pub fn add_gaps(text: &str, tokens: &mut Vec<Token>, first: usize) {
    let [start, .., end] = &tokens[first..] else { return };
    let inside = between(text, start, end);
    if tokens[first..].iter().all(|it| it.number().is_none()) && inside.contains(PLACEHOLDER_PARTS)
    {
        let has_dash = |pair: &[Token]| {
            let gap = between(text, &pair[0], &pair[1])
                .strip_prefix(' ')
                .and_then(|it| it.strip_suffix(' '));
            pair.iter().all(Token::is_move)
                && gap.is_some_and(|it| PLACEHOLDERS.contains(&it.trim()))
        };
        // Dashes may also join every move, or the two of every turn.
        let (pairs, moves) =
            (tokens[first..].windows(2), tokens[first..].iter().filter(|it| it.is_move()).count());
        if pairs.clone().filter(|pair| has_dash(pair)).count() < (moves.saturating_sub(1)) / 2
            && let Some(at) = pairs.clone().position(has_dash).map(|at| first + at)
        {
            let end = tokens[at].marks_end;
            tokens.insert(at + 1, Token::new(Kind::Gap, end..end));
        }
    }
    for delimiter in DELIMITERS.into_iter().filter(|&it| inside.contains(it)) {
        let count = |pair: &[Token]| {
            let gap = between(text, &pair[0], &pair[1]);
            let is_bare = pair.iter().all(Token::is_move) && !gap.contains(['{', '(']);
            is_bare.then(|| gap.matches(delimiter).count()).filter(|&count| count > 0)
        };
        // Tabs may also line moves up, any number at a time.
        let least =
            tokens[first..].windows(2).filter_map(count).min().filter(|_| delimiter == '\t');
        let is_gap = |pair: &[Token]| count(pair).is_some_and(|count| count > least.unwrap_or(1));
        if let Some(at) = tokens[first..].windows(2).position(is_gap).map(|at| first + at) {
            let end = tokens[at].marks_end;
            tokens.insert(at + 1, Token::new(Kind::Gap, end..end));
        }
    }
}

/// A run of lines of two cells each, which are the turns of a game though no header says so.
#[derive(Default)]
pub struct Turns {
    has_full_row: bool,
    has_empty_cell: bool,
}

impl Turns {
    /// Gives each move the side of its column, once an empty cell may hide a missing move.
    pub fn mark_sides(&mut self, line: &str, tokens: &mut [Token]) {
        let is_short = matches!(tokens.len(), 1 | 2) && tokens.iter().all(Token::is_move);
        let mut delimiters = line.match_indices(DELIMITERS).map(|(at, _)| at);
        let Some(middle) =
            is_short.then(|| delimiters.next()).flatten().filter(|_| delimiters.next().is_none())
        else {
            return *self = Self::default();
        };
        self.has_full_row |=
            tokens.len() == 2 && (tokens[0].span.start..tokens[1].span.start).contains(&middle);
        self.has_empty_cell |= tokens.len() == 1;
        for token in tokens.iter_mut().filter(|_| self.has_full_row && self.has_empty_cell) {
            token.side = Some(if token.span.start < middle { Side::White } else { Side::Black });
        }
    }
}
