//! What must hold for any bytes given as a record file: for the fuzzer, and for a seeded test.

use super::convert::convert;
use super::notation::Notation;
use super::pgn::{Remark, annotated, notation_for};
use super::record::{Reader, Record};
use super::referee::Replay;
use super::rules::Point;
use super::warnings::warnings;
use pentalpha::io::input::{Encoding, Source, read_small};

/// The records, and whether they make up the file.
fn records(bytes: &[u8]) -> Option<(Vec<Record>, bool)> {
    let mut reader = Reader::open(Source::new("input", bytes).ok()?, Encoding::default()).ok()?;
    let records = std::iter::from_fn(|| reader.read().transpose()).collect::<Result<_, _>>();
    Some((records.ok()?, reader.rows().is_text()))
}

/// Reads, judges and rewrites the bytes, and panics if text, a move or a verdict is lost on the way.
pub fn exercise_records(bytes: &[u8]) {
    let Some((records, is_text)) = records(bytes) else { return };
    if is_text && let Ok(text) = read_small("input", bytes, Encoding::default()) {
        assert_eq!(records.iter().map(|record| record.text.as_str()).collect::<String>(), text);
    }
    let replays: Vec<Replay> = records.iter().map(|record| Replay::new(record, false)).collect();
    for replay in &replays {
        show_messages(replay);
        convert_both_ways(replay);
    }
    write_as_pgn(&replays, None);
    write_as_pgn(&replays, Some(Notation::Centre));
}

fn show_messages(replay: &Replay) {
    assert!(!replay.to_string().contains('\n'));
    let mut spans = replay.record.skipped.clone();
    spans.extend(warnings(replay).into_iter().map(|warning| warning.span));
    spans.extend(replay.illegal_move().map(|(span, _)| span.clone()));
    for span in spans {
        assert!(replay.record.diagnostic("input", &span, "").to_string().starts_with("input"));
    }
}

fn convert_both_ways(replay: &Replay) {
    for target in [Notation::Algebraic, Notation::Centre] {
        let Ok(converted) = convert(replay, target) else { continue };
        for &(point, captures) in &replay.moves {
            assert!(converted.contains(&target.name_move(point, captures)), "{converted:?}");
        }
    }
}

/// Annotates every legal move, and requires each game of the new file to be judged as before.
fn write_as_pgn(replays: &[Replay], notation: Option<Notation>) {
    let mut pgn = String::new();
    for replay in replays {
        let remark = |(at, &(point, _))| Remark {
            at,
            comment: "} K10 (\"1-0\n[A \"b\"] {".into(),
            variations: vec![vec![point]],
        };
        let remarks: Vec<Remark> = replay.moves.iter().enumerate().map(remark).collect();
        pgn += &annotated(replay, &remarks, notation_for(replay, notation));
    }
    let (copies, _) = records(pgn.as_bytes()).unwrap_or_else(|| panic!("refused:\n{pgn}"));
    let copies: Vec<Replay> = copies.iter().map(|record| Replay::new(record, false)).collect();
    assert_eq!(judgements(&copies), judgements(replays), "{pgn}");
}

fn judgements(replays: &[Replay]) -> Vec<(&'static str, Vec<Point>, bool)> {
    let games = replays.iter().filter(|replay| replay.record.is_game());
    games.map(|replay| (replay.verdict().name(), replay.points(), replay.passes())).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    const PIECES: &str = "K10|0|L9|R3U1|I10|*|?|1.|2.|3|1-0|½|-|\n|\n| | | |,|\t|\"|[|]|[Rated \"Y\"]|\
                          {|}|(|)|#|é|text|moves|move_1,move_2|$1|±|--|...|\\|White|black,white|result,moves|game,moves|resigns|\
                          White wins|0-1| A1 |;|KK9|\n\n|{a b c d e f g h i j k l m n o p q r s t u v w x y z K10 0 [A \"b\"] a b c d e f}|[Result \"0-1\"]|[A b]|%|white,black\n|moves\n|sep=|\u{feff}|\r";

    #[test]
    fn a_row_that_is_read_out_of_order_is_not_cut_in_two() {
        super::exercise_records(b"black,white\n1-0 K10 L9,K10 L9\nL9 1-0 K10 L9,Game K10\n");
    }

    #[test]
    fn brackets_in_closing_words_or_in_a_cell_do_not_reach_the_pgn() {
        super::exercise_records(b"moves\n0-1{resigns");
        super::exercise_records("game,moves\n]{,K10 L9\na”]{,K10 L9".as_bytes());
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 3000,
            rng_seed: RngSeed::Fixed(1977),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_jumble_of_record_parts_loses_text_or_panics(
            pieces in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split('|'))), 0..40)
        ) {
            super::exercise_records(pieces.concat().as_bytes());
        }
    }
}
