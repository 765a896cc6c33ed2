//! Writing a record as PGN, with remarks added to its moves.
//!
//! The game is written anew from its parts, so a bare list or a table becomes PGN too. Read back, it
//! gets the same verdict. To keep that so, every game has tags, and all free text goes in braces.
//!
//! Other programs must be able to read it too. To them a `*` ends the game, so algebraic moves go
//! without the mark of a capture. Centre-relative moves, which are not PGN anyway, keep it.

mod move_text;

use std::time::Duration;

use self::move_text::{LINE_WIDTH, MoveText, move_number};
use super::convert::converted_moves;
use super::notation::Notation;
use super::record::{AnnotationKind, Claimed, MoveKind, Origin, Record, Score, Span};
use super::record::{is_result_tag, read_moves};
use super::referee::Replay;
use super::rules::{Point, Position};
use pentalpha::io::clock::seconds_rounded_up;

/// The signs that begin a comment which runs to the end of its line.
const COMMENT_SIGNS: [char; 4] = ['#', '%', '/', ';'];

/// Stands for an illegal move that cannot be written as it was. It has the form of a point's name
/// but is no point, so it is an illegal move wherever it stands.
const NO_POINT: &str = "X0";

/// What to add after one move.
pub struct Remark {
    /// The index of the move. A comment with an index past the last legal move ends the game.
    pub at: usize,
    /// Plain text, which may be empty.
    pub comment: String,
    /// Legal lines, each played in place of the move.
    pub variations: Vec<Vec<Point>>,
}

/// The notation that is wanted, if the record can be written in it, and otherwise the record's own.
pub fn notation_for(replay: &Replay, wanted: Option<Notation>) -> Notation {
    match wanted {
        Some(wanted) if converted_moves(replay, wanted).is_ok() => wanted,
        _ => replay.record.notation().unwrap_or(Notation::Algebraic),
    }
}

/// The record with its own tags, comments and variations, and the remarks. A blank line ends it.
///
/// The notation is one that [`notation_for`] gave. Text between games becomes a comment.
/// Control characters are kept, so the text must be made printable for a terminal.
pub fn annotated(replay: &Replay, remarks: &[Remark], notation: Notation) -> String {
    let record = replay.record;
    if !record.is_game() {
        return between_games(record);
    }
    let own = own_annotations(record, notation);
    let mut text = MoveText::default();
    for annotation in &own[0] {
        text.add_annotation(annotation);
    }
    let mut position = replay.start.clone();
    for (at, name) in move_names(replay, notation).iter().enumerate() {
        add_move(&mut text, at, name, record.moves[at].kind);
        for annotation in &own[at + 1] {
            text.add_annotation(annotation);
        }
        let Some(&(point, _)) = replay.moves.get(at) else { continue };
        for remark in remarks.iter().filter(|remark| remark.at == at) {
            add_unless_among(&mut text, &comment(&remark.comment), &own[at + 1]);
            for line in &remark.variations {
                let variation = variation(&position, at, line, notation);
                add_unless_among(&mut text, &variation, &own[at + 1]);
            }
        }
        position.play(point).expect("the referee has played this move");
    }
    for remark in remarks.iter().filter(|remark| remark.at >= replay.moves.len()) {
        add_unless_among(&mut text, &comment(&remark.comment), &own[record.moves.len()]);
    }
    add_ending(&mut text, record);
    format!("{}\n{}\n", tag_lines(record), text.finish())
}

/// The lines of a game that has nothing but its moves and its result.
pub fn plain_moves(moves: &[Point], score: Score) -> String {
    let mut text = MoveText::default();
    for (at, name) in Notation::Algebraic.names(moves).iter().enumerate() {
        text.add_move(at, name);
    }
    text.add_result(&score.to_string());
    text.finish()
}

/// The value of the tag `TimeControl` for each player's time, which PGN gives in whole seconds.
pub fn time_control(allowance: Duration) -> String {
    seconds_rounded_up(allowance).to_string()
}

/// The line as comments, each after the `%` that sets a line of PGN apart from any game.
fn between_games(record: &Record) -> String {
    if record.annotations.is_empty() && record.skipped.is_empty() {
        return String::new();
    }
    let text = record.text.trim().trim_start_matches(COMMENT_SIGNS).trim_start();
    let text = on_one_line(text.trim_start_matches('{').trim_end_matches('}'));
    let whole_words = textwrap::Options::new(LINE_WIDTH - "% {}".len())
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(&text, whole_words);
    let lines = lines.iter().filter(|line| !line.is_empty());
    lines.map(|line| format!("% {}\n", comment(line))).collect()
}

/// `[Name "value"]` and a line end.
pub fn tag_line(name: &str, value: &str) -> String {
    let mut value = value.replace('\n', " ");
    // A curly quote in front of a `]` would end the tag, and only a straight one can be escaped.
    if value.contains(']') {
        value = value.replace(['“', '”'], "\"");
    }
    let value = value.replace('\\', r"\\").replace('"', r#"\""#);
    format!("[{name} \"{value}\"]\n")
}

fn tag_lines(record: &Record) -> String {
    let mut lines = String::new();
    // It is by its tags that a game is told from the one before it. A result's tags would not do,
    // since they may also stand below a game.
    if record.tags.iter().all(|tag| is_result_tag(record.tag_name(tag))) {
        lines += &tag_line("Game", "Pente");
    }
    for tag in &record.tags {
        let (name, value) = (record.tag_name(tag), undoubled(record, &record.tag_value(tag)));
        lines += &tag_line(name, &value_in_pgn(record, name, value));
    }
    lines
}

fn value_in_pgn(record: &Record, name: &str, value: String) -> String {
    if name.eq_ignore_ascii_case("TimeControl")
        && let Ok(allowance) = humantime::parse_duration(&value)
    {
        return time_control(allowance);
    }
    // Among the tags, a result that may be another game's would pass for this game's own.
    if name.eq_ignore_ascii_case("Result") && record.has_stray_result() {
        return match record.claimed() {
            Claimed::Agreed(score) => score.to_string(),
            Claimed::Nothing | Claimed::Disputed(..) => "*".into(),
        };
    }
    value
}

/// In a table's cell, each quote is written twice.
fn undoubled(record: &Record, text: &str) -> String {
    if record.origin == Origin::Table { text.replace("\"\"", "\"") } else { text.to_owned() }
}

/// The text in braces. A comment cannot hold braces, so round brackets take their place.
fn comment(text: &str) -> String {
    let text = on_one_line(text).replace('{', "(").replace('}', ")");
    if text.is_empty() { text } else { format!("{{{text}}}") }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A line in round brackets, which is played from a position in place of the move with this index.
fn variation(position: &Position, at: usize, line: &[Point], notation: Notation) -> String {
    let mut words = Vec::new();
    for (index, name) in (at..).zip(notation.name_line(position, line)) {
        if index == at || index.is_multiple_of(2) {
            words.push(move_number(index));
        }
        words.push(without_capture_mark(&name, notation));
    }
    if words.is_empty() { String::new() } else { format!("({})", words.join(" ")) }
}

fn without_capture_mark(name: &str, notation: Notation) -> String {
    match notation {
        Notation::Algebraic => name.replace('*', ""),
        Notation::Centre => name.into(),
    }
}

/// One of the record's own variations on one line, with no `*` or `;` that would end it early.
fn own_variation(text: &str, notation: Notation) -> String {
    let mut pgn = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(['{', ';']) {
        let (moves, from_sign) = rest.split_at(start);
        pgn += &without_capture_mark(moves, notation);
        let length = if from_sign.starts_with('{') {
            let length = from_sign.find('}').map_or(from_sign.len(), |brace| brace + 1);
            pgn += &from_sign[..length];
            length
        } else if moves.ends_with(char::is_whitespace) {
            let length = from_sign.find(['\n', '(', ')', '{']).unwrap_or(from_sign.len());
            pgn += &comment(&from_sign[1..length]);
            length
        } else {
            pgn.push(' ');
            1
        };
        rest = &from_sign[length..];
    }
    on_one_line(&(pgn + &without_capture_mark(rest, notation)))
}

/// Every move of the record as it is written, or as it is converted, with its marks.
fn move_names(replay: &Replay, notation: Notation) -> Vec<String> {
    let record = replay.record;
    let as_written = || {
        let spans = record.moves.iter().map(|written| written.name.start..written.marks.end);
        spans.map(|span| record.at(&span).to_owned()).collect()
    };
    let mut names = if record.notation() == Some(notation) {
        as_written()
    } else {
        converted_moves(replay, notation).unwrap_or_else(|_| as_written())
    };
    for (name, written) in names.iter_mut().zip(&record.moves) {
        if written.kind == MoveKind::Point {
            *name = without_capture_mark(name, notation);
        }
    }
    names
}

fn add_move(text: &mut MoveText, at: usize, name: &str, kind: MoveKind) {
    let explanation = match kind {
        MoveKind::Point => return text.add_move(at, name),
        // In front of the first move, text would be a title and a dash would mean nothing.
        MoveKind::Unreadable if at > 0 && stays_unreadable(name) => {
            return text.add_unreadable_move(at, &on_one_line(name));
        }
        MoveKind::Missing | MoveKind::Misnumbered if at > 0 => {
            return text.add_unreadable_move(at, "--");
        }
        MoveKind::Unreadable => name,
        MoveKind::Missing | MoveKind::Misnumbered => "no move",
        MoveKind::Unclosed => "a bracket was never closed",
    };
    text.add_move(at, NO_POINT);
    text.add_annotation(&comment(explanation));
}

/// Adds an annotation, unless an earlier review has put it among the record's `own` annotations.
fn add_unless_among(text: &mut MoveText, annotation: &str, own: &[String]) {
    if !own.iter().any(|earlier| earlier == annotation) {
        text.add_annotation(annotation);
    }
}

/// Adds the closing words and the result. If the record's claims disagree, it adds them all.
fn add_ending(text: &mut MoveText, record: &Record) {
    for words in &record.closing_words {
        let is_punctuation = |character: char| !character.is_alphanumeric();
        text.add_closing_words(on_one_line(&record.at(words).replace(is_punctuation, " ")));
    }
    if record.claims.is_empty() {
        text.add_result("*");
    }
    let mut scores = Vec::new();
    for claim in &record.claims {
        if !scores.contains(&claim.score) {
            scores.push(claim.score);
            text.add_result(&claim.score.to_string());
        }
    }
}

/// Whether the text, written after a move, is read as one unreadable move and nothing else.
fn stays_unreadable(text: &str) -> bool {
    // Digits might pass for a move number, and a bracket for a tag. A `*` or a `;` would end the
    // game or the line, and only a comment can run over several lines.
    let is_long = text.len() > LINE_WIDTH / 2;
    if !text.starts_with(char::is_alphabetic) || text.contains(['[', '*', ';']) || is_long {
        return false;
    }
    let text = on_one_line(text);
    let record = read_moves(&format!("K10 {text}"));
    matches!(&record.moves[..], [_, written] if record.at(&written.name) == text)
}

/// The record's comments, variations, glyphs and passed-over text, as PGN. The first list stands
/// before the moves, and each of the others after one move.
fn own_annotations(record: &Record, notation: Notation) -> Vec<Vec<String>> {
    let text_at = |span: &Span| undoubled(record, record.at(span));
    let mut annotations = Vec::new();
    for annotation in &record.annotations {
        let text = text_at(&annotation.span);
        let pgn = match annotation.kind {
            AnnotationKind::Comment => comment(&text[1..text.len() - 1]),
            AnnotationKind::RestOfLine => comment(text.trim_start_matches(COMMENT_SIGNS)),
            AnnotationKind::Variation => own_variation(&text, notation),
            AnnotationKind::Glyph => on_one_line(&text),
        };
        annotations.push((annotation.span.start, pgn));
    }
    for span in &record.skipped {
        if record.has_stray_result() || !record.tags.iter().any(|tag| tag.value == *span) {
            annotations.push((span.start, comment(&text_at(span))));
        }
    }
    annotations.sort_by_key(|&(start, _)| start);

    // A table may have its columns in another order than the moves.
    let mut moves: Vec<usize> = (0..record.moves.len()).collect();
    moves.sort_by_key(|&at| record.moves[at].name.start);
    let mut lists = vec![Vec::new(); moves.len() + 1];
    for (start, pgn) in annotations {
        let moves_before = moves.partition_point(|&at| record.moves[at].name.start <= start);
        let list = moves[..moves_before].last().map_or(0, |at| at + 1);
        lists[list].push(pgn);
    }
    lists
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Reader;
    use pentalpha::io::input::{Encoding, Source};

    /// The file as PGN, with a comment and a variation on each game's second move.
    fn rewritten(file: &str, wanted: Option<Notation>) -> String {
        let source = Source::new("file", file.as_bytes()).unwrap();
        let mut reader = Reader::open(source, Encoding::default()).unwrap();
        let line = ["A1", "A2"].map(|name| Notation::Algebraic.read(name).unwrap());
        let remarks = [Remark { at: 1, comment: "{new}".into(), variations: vec![line.into()] }];
        let mut pgn = String::new();
        while let Some(record) = reader.read().unwrap() {
            let replay = Replay::new(&record, false);
            pgn += &annotated(&replay, &remarks, notation_for(&replay, wanted));
        }
        pgn
    }

    #[test]
    fn a_game_keeps_its_own_tags_comments_and_variations() {
        let file = "# Club night\n[Round “-”] [White \"A'] \\\"B\\\"\"]\nFinal: K10 {a\nb} L9! (J9) N10 $1 # late\nResign 1-0";
        let expected = "% {Club night}\n[Round \"-\"]\n[White \"A'] \\\"B\\\"\"]\n\n\
                        {Final} 1. K10 {a b} 1... L9! (J9) {(new)} (1... A1 2. A2) 2. N10 $1 {late}\n\
                        Resign 1-0\n\n";
        assert_eq!(rewritten(file, None), expected);
    }

    #[test]
    fn a_row_becomes_a_game_with_tags_in_the_wanted_notation() {
        let table = "result,moves,rated\nblack,\"K10 {\"\"Hi\"\"} L9\",1";
        let expected = "[Rated \"1\"]\n[Result \"black\"]\n\n\
                        1. 0 {\"Hi\"} 1... R1D1 {(new)} (1... L9D9 2. L9D8) 0-1\n\n";
        assert_eq!(rewritten(table, Some(Notation::Centre)), expected);
    }

    #[test]
    fn an_illegal_move_stays_illegal_and_its_game_is_not_converted() {
        for (game, moves) in [
            ("K10 Kl4 0-1", "1. K10 Kl4 {(new)} 0-1"),
            ("K10,,A1", "1. K10 --\n2. A1 {(new)} *"),
            ("K10 (A1", "1. K10 X0 {a bracket was never closed} {A1} {(new)} *"),
        ] {
            let expected = format!("[Game \"Pente\"]\n\n{moves}\n\n");
            assert_eq!(rewritten(game, Some(Notation::Centre)), expected);
        }
    }
}
