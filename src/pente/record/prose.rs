//! Telling titles, labels and remarks from moves.

use super::numbering::Numbering;
use super::words::{Kind, Word};

/// Words with which a list of moves may end, as in `14. K7 Black resigns`.
const CLOSING_WORDS: &str = "resign resigns resigned resignation forfeit forfeits timeout time \
                             wins won loses lost draw drawn white black on by";

/// How many words at the start of a line are a title, or a label in front of a game, when
/// the current game has so many `stones`.
pub fn label_length(words: &[Word], stones: usize, numbering: &Numbering) -> usize {
    let first = words.iter().position(|word| word.number().is_none());
    let Some(first) = first.filter(|&first| words[first].kind == Kind::Text) else { return 0 };
    let awaits_move = numbering.is_pending
        || words[0].kind == Kind::Number(stones / 2 + 1) && numbering.is_in_use();
    if awaits_move {
        return 0;
    }
    let opens_game = |pair: &[Word]| pair[0].kind == Kind::Centre && pair[1].kind != Kind::Text;
    if let Some(label) = words[first..].windows(2).position(opens_game) {
        return first + label;
    }
    let texts = words.iter().filter(|word| word.kind == Kind::Text).count();
    let moves = words.iter().filter(|word| word.is_move()).count();
    // Among moves, a doubtful line is read as moves: an error is better than a lost stone.
    let is_title = moves == 0 || texts > moves || (texts == moves && stones == 0);
    match words.last() {
        _ if !is_title => 0,
        Some(Word { kind: Kind::Score(_), .. }) if moves == 0 && texts == 1 => words.len() - 1,
        _ => words.len(),
    }
}

/// How many words at the end of a line are a remark: text after the result, after the cell that
/// holds the moves, or on how the game ended.
pub fn remark_length(line: &str, words: &[Word]) -> usize {
    let is_played = |word: &Word| word.is_move() || matches!(word.kind, Kind::Score(_));
    let Some(last) = words.iter().rposition(is_played) else { return 0 };
    let Some(next) = words.get(last + 1) else { return 0 };
    let tail = &words[last + 1..];
    let has_delimiter = |from: usize, to: usize| {
        line.get(from..to).is_some_and(|gap| gap.contains([',', ';', '\t']))
    };
    let first = words.iter().position(is_played).unwrap_or(last);
    let in_next_cell = first < last
        && has_delimiter(words[last].span.end, next.span.start)
        && !has_delimiter(words[first].span.start, words[last].span.end);
    let is_closing = |word: &Word| {
        let text = &line[word.span.clone()];
        word.number().is_some() || CLOSING_WORDS.split(' ').any(|it| text.eq_ignore_ascii_case(it))
    };
    let has_text = tail.iter().any(|word| !matches!(word.kind, Kind::Number(_)));
    let is_closed = tail.iter().all(is_closing) && tail.iter().any(|word| word.kind == Kind::Text);
    if has_text && (!words[last].is_move() || in_next_cell) || is_closed { tail.len() } else { 0 }
}
