//! Writing a record as PGN, with remarks added to its moves.
//!
//! The game is written anew from its parts, so a bare list or a table becomes PGN too. Read back, it
//! gets the same verdict. To keep that so, every game has tags, every line of moves starts with a
//! move number, and all free text goes in braces.

use super::convert::converted_moves;
use super::notation::Notation;
use super::record::{AnnotationKind, Claimed, MoveKind, Origin, Record, Span, read_moves};
use super::referee::Replay;
use super::rules::{Point, Position};

/// A line is ended before a move that would take it past this many bytes.
const LINE_WIDTH: usize = 80;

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
    let own = own_annotations(record);
    let mut text = MoveText::default();
    for annotation in &own[0] {
        text.add_annotation(annotation);
    }
    let mut position = replay.start.clone();
    for (at, written) in move_names(replay, notation).iter().enumerate() {
        text.add_move(at, written, record.moves[at].kind);
        for annotation in &own[at + 1] {
            text.add_annotation(annotation);
        }
        let Some(&(point, _)) = replay.moves.get(at) else { continue };
        for remark in remarks.iter().filter(|remark| remark.at == at) {
            text.add_unless_among(&comment(&remark.comment), &own[at + 1]);
            for line in &remark.variations {
                text.add_unless_among(&variation(&position, at, line, notation), &own[at + 1]);
            }
        }
        position.play(point).expect("the referee has played this move");
    }
    for remark in remarks.iter().filter(|remark| remark.at >= replay.moves.len()) {
        text.add_unless_among(&comment(&remark.comment), &own[record.moves.len()]);
    }
    text.add_ending(record);
    format!("{}\n{}\n", tag_lines(record), text.finish())
}

/// The line as one comment, after the `%` that sets a line of PGN apart from any game.
fn between_games(record: &Record) -> String {
    if record.annotations.is_empty() && record.skipped.is_empty() {
        return String::new();
    }
    let text = record.text.trim().trim_start_matches(['#', '%', '/', '{']).trim_end_matches('}');
    match comment(text).as_str() {
        "" => String::new(),
        comment => format!("% {comment}\n"),
    }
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
    // It is by its first tag that a game is told from the one before it.
    if record.tags.is_empty() {
        return tag_line("Game", "Pente");
    }
    let line = |tag| tag_line(record.tag_name(tag), &undoubled(record, &record.tag_value(tag)));
    record.tags.iter().map(line).collect()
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
        words.push(name);
    }
    if words.is_empty() { String::new() } else { format!("({})", words.join(" ")) }
}

/// `3.` for the first move of turn 3, and `3...` for the second.
fn move_number(at: usize) -> String {
    format!("{}{}", at / 2 + 1, if at.is_multiple_of(2) { "." } else { "..." })
}

/// Every move of the record as it is to be written, with its marks.
fn move_names(replay: &Replay, notation: Notation) -> Vec<String> {
    let record = replay.record;
    if record.notation() != Some(notation)
        && let Ok(converted) = converted_moves(replay, notation)
    {
        return converted;
    }
    (0..record.moves.len()).map(|at| move_as_written(record, at)).collect()
}

fn move_as_written(record: &Record, at: usize) -> String {
    let written = &record.moves[at];
    let name = record.at(&(written.name.start..written.marks.end));
    match written.kind {
        MoveKind::Point => name.into(),
        // In front of the first move, text would be a title and a dash would mean nothing.
        MoveKind::Unreadable if at > 0 && stays_unreadable(name) => on_one_line(name),
        MoveKind::Missing | MoveKind::Misnumbered if at > 0 => "--".into(),
        MoveKind::Unreadable => format!("{NO_POINT} {}", comment(name)),
        MoveKind::Missing | MoveKind::Misnumbered => format!("{NO_POINT} {{no move}}"),
        MoveKind::Unclosed => format!("{NO_POINT} {{a bracket was never closed}}"),
    }
}

/// Whether the text, written after a move, is read as one unreadable move and nothing else.
fn stays_unreadable(text: &str) -> bool {
    // Digits might pass for a move number, and a bracket for a tag.
    if !text.starts_with(char::is_alphabetic) || text.contains('[') {
        return false;
    }
    let text = on_one_line(text);
    let record = read_moves(&format!("K10 {text}"));
    matches!(&record.moves[..], [_, written] if record.at(&written.name) == text)
}

/// The record's comments, variations, glyphs and passed-over text, as PGN. The first list stands
/// before the moves, and each of the others after one move.
fn own_annotations(record: &Record) -> Vec<Vec<String>> {
    let text_at = |span: &Span| undoubled(record, record.at(span));
    let mut annotations = Vec::new();
    for annotation in &record.annotations {
        let text = text_at(&annotation.span);
        let pgn = match annotation.kind {
            AnnotationKind::Comment => comment(&text[1..text.len() - 1]),
            AnnotationKind::RestOfLine => comment(text.trim_start_matches(['#', '%', '/'])),
            AnnotationKind::Variation | AnnotationKind::Glyph => on_one_line(&text),
        };
        annotations.push((annotation.span.start, pgn));
    }
    for span in &record.skipped {
        if !record.tags.iter().any(|tag| tag.value == *span) {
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

/// The part of a game that follows its tags.
#[derive(Default)]
struct MoveText {
    lines: Vec<String>,
    /// Whether an annotation has come since the last move. The next move then needs its number.
    is_interrupted: bool,
}

impl MoveText {
    fn add_move(&mut self, at: usize, written: &str, kind: MoveKind) {
        let needs_number = at.is_multiple_of(2) || self.is_interrupted;
        self.is_interrupted = false;
        if !needs_number {
            self.add_to_line(written);
            return;
        }
        let numbered = format!("{} {written}", move_number(at));
        let is_full =
            self.lines.last().is_some_and(|line| line.len() + numbered.len() >= LINE_WIDTH);
        // Other text at the start of a line could be taken for the title of a new game.
        if is_full && kind == MoveKind::Point {
            self.lines.push(numbered);
        } else {
            self.add_to_line(&numbered);
        }
    }

    fn add_annotation(&mut self, annotation: &str) {
        if !annotation.is_empty() {
            self.add_to_line(annotation);
            self.is_interrupted = true;
        }
    }

    /// Adds an annotation, unless an earlier review has put it among the record's `own` annotations.
    fn add_unless_among(&mut self, annotation: &str, own: &[String]) {
        if !own.iter().any(|earlier| earlier == annotation) {
            self.add_annotation(annotation);
        }
    }

    /// Adds the closing words and the result. If the record's claims disagree, it adds them all.
    fn add_ending(&mut self, record: &Record) {
        // On a line of their own, the words cannot run on from other text.
        for words in &record.closing_words {
            let is_punctuation = |character: char| !character.is_alphanumeric();
            self.lines.push(on_one_line(&record.at(words).replace(is_punctuation, " ")));
        }
        match record.claimed() {
            Claimed::Nothing => self.add_to_line("*"),
            Claimed::Agreed(score) => self.add_to_line(&score.to_string()),
            Claimed::Disputed(..) => {
                let mut scores = Vec::new();
                for claim in &record.claims {
                    if !scores.contains(&claim.score) {
                        scores.push(claim.score);
                        self.add_to_line(&claim.score.to_string());
                    }
                }
            }
        }
    }

    fn add_to_line(&mut self, text: &str) {
        match self.lines.last_mut() {
            Some(line) => line.extend([" ", text]),
            None => self.lines.push(text.to_owned()),
        }
    }

    fn finish(self) -> String {
        self.lines.into_iter().map(|line| line + "\n").collect()
    }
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
            ("K10,,A1", "1. K10 -- 2. A1 {(new)} *"),
            ("K10 (A1", "1. K10 X0 {a bracket was never closed} {A1} {(new)} *"),
        ] {
            let expected = format!("[Game \"Pente\"]\n\n{moves}\n\n");
            assert_eq!(rewritten(game, Some(Notation::Centre)), expected);
        }
    }
}
