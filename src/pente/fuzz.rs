//! What must hold for any bytes given as a record file: for the fuzzer, and for a seeded test.

use super::convert::convert;
use super::notation::Notation;
use super::record::{Reader, Record};
use super::referee::Replay;
use pentalpha::io::input::{Encoding, Source, read_small};

/// The records, and whether they make up the file.
fn records(bytes: &[u8]) -> Option<(Vec<Record>, bool)> {
    let mut reader = Reader::open(Source::new("input", bytes).ok()?, Encoding::default()).ok()?;
    let records = std::iter::from_fn(|| reader.read().transpose()).collect::<Result<_, _>>();
    Some((records.ok()?, reader.rows.is_text()))
}

/// Reads, judges and converts the bytes, and panics if any text or any move is lost on the way.
pub fn exercise_records(bytes: &[u8]) {
    let Some((records, is_text)) = records(bytes) else { return };
    if is_text && let Ok(text) = read_small("input", bytes, Encoding::default()) {
        assert_eq!(records.iter().map(|record| record.text.as_str()).collect::<String>(), text);
    }
    for record in &records {
        let replay = Replay::new(record, false);
        assert!(!replay.to_string().contains('\n'));
        let skipped = record.skipped.iter().map(|span| (span.clone(), String::new()));
        let illegal = replay.illegal_move().map(|(span, message)| (span.clone(), message));
        for (span, message) in replay.warnings().into_iter().chain(skipped).chain(illegal) {
            assert!(record.diagnostic("input", &span, message).to_string().starts_with("input"));
        }
        for target in [Notation::Algebraic, Notation::Centre] {
            let Ok(converted) = convert(&replay, target) else { continue };
            for &(point, captures) in &replay.moves {
                assert!(converted.contains(&target.name_move(point, captures)), "{converted:?}");
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    const PIECES: &str = "K10|0|L9|R3U1|I10|*|?|1.|2.|3|1-0|½|-|\n|\n| | | |,|\t|\"|[|]|[Rated \"Y\"]|\
                          {|}|(|)|#|é|text|moves|move_1,move_2|$1|±|--|...|\\|White|black,white|result,moves|game,moves|resigns|sep=|\u{feff}|\r";

    #[test]
    fn a_row_that_is_read_out_of_order_is_not_cut_in_two() {
        super::exercise_records(b"black,white\n1-0 K10 L9,K10 L9\nL9 1-0 K10 L9,Game K10\n");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000,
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
