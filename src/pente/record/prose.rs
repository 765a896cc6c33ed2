//! Telling titles, labels, remarks and gaps from moves.

use super::numbering::{Numbering, labels};
use super::tokens::{Kind, Token};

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

const DELIMITERS: [char; 3] = [',', ';', '\t'];

fn between<'a>(text: &'a str, left: &Token, right: &Token) -> &'a str {
    text.get(left.marks_end..right.span.start).unwrap_or_default()
}

/// From the `first` token on, puts a gap where an empty cell is between two moves: `K10,,L9`.
pub fn add_gaps(text: &str, tokens: &mut Vec<Token>, first: usize) {
    let [start, .., end] = &tokens[first..] else { return };
    let inside = between(text, start, end);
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
