//! Results in words. Only a whole phrase counts, so that `White wins a pair` claims nothing.

use super::characters::{ends_word, is_separator};
use super::score::{Score, leading_score};
use crate::rules::Side;

/// What follows the name of the side that won, or of the side that lost.
const WINNING: [&str; 3] = ["wins", "won", "win"];
const LOSING: [&str; 6] = ["loses", "lost", "resigns", "resigned", "forfeits", "forfeited"];

/// What may follow one of those verbs.
const MANNERS: [&str; 10] = [
    "",
    "by resignation",
    "by forfeit",
    "on time",
    "by time",
    "by timeout",
    "by capture",
    "by captures",
    "by five in a row",
    "by 5 in a row",
];

const DRAWS: [&str; 6] = ["draw", "drawn", "tie", "draw agreed", "drawn game", "draw by agreement"];

/// Phrases that end a game but do not say who won.
const WITHOUT_WINNER: [&str; 8] = [
    "resign",
    "resigns",
    "resigned",
    "resignation",
    "forfeit",
    "forfeits",
    "time forfeit",
    "unfinished",
];

/// What the words after a game's moves claim, or `None` if they are no closing phrase.
pub fn read_closing_words(text: &str) -> Option<Score> {
    let phrase = plain_phrase(text);
    if DRAWS.contains(&phrase.as_str()) {
        return Some(Score::Draw);
    }
    if WITHOUT_WINNER.contains(&phrase.as_str()) {
        return Some(Score::Unknown);
    }
    let (name, rest) = split_first_word(&phrase);
    let side = side_called(name)?;
    let (verb, manner) = split_first_word(rest);
    if !MANNERS.contains(&manner) {
        None
    } else if WINNING.contains(&verb) {
        Some(Score::Win(side))
    } else if LOSING.contains(&verb) {
        Some(Score::Win(!side))
    } else {
        None
    }
}

/// What a `Result` tag or cell claims: in figures, by the winner's colour, or in closing words.
///
/// A `W` with no verb says nothing, since people who list their own games write it for a win.
pub fn read_result_tag(value: &str) -> Option<Score> {
    if let Some((score, _)) = leading_score(value.trim_matches(is_separator)) {
        return Some(score);
    }
    let phrase = plain_phrase(value);
    if phrase.is_empty() {
        return Some(Score::Unknown);
    }
    match name_without_verb(&phrase) {
        Some("w") => None,
        Some(name) if let Some(winner) = side_called(name) => Some(Score::Win(winner)),
        _ => read_closing_words(value),
    }
}

/// Whether a `Result` tag or cell is just this lower-case letter, as `W` and `W on time` are `w`.
pub fn is_result_letter(value: &str, letter: &str) -> bool {
    name_without_verb(&plain_phrase(value)) == Some(letter)
}

/// The first word of a phrase that has at most a manner after it.
fn name_without_verb(phrase: &str) -> Option<&str> {
    let (name, manner) = split_first_word(phrase);
    MANNERS.contains(&manner).then_some(name)
}

/// The words in lower case, with one space between them and no punctuation.
fn plain_phrase(text: &str) -> String {
    let words: Vec<&str> = text.split(ends_word).filter(|word| !word.is_empty()).collect();
    words.join(" ").to_lowercase()
}

fn split_first_word(phrase: &str) -> (&str, &str) {
    phrase.split_once(' ').unwrap_or((phrase, ""))
}

fn side_called(word: &str) -> Option<Side> {
    match word {
        "white" | "w" => Some(Side::White),
        "black" | "b" => Some(Side::Black),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHITE: Option<Score> = Some(Score::Win(Side::White));

    #[test]
    fn only_a_whole_phrase_closes_a_game() {
        for phrase in ["White wins", "white  WON on time.", "Black resigns!", "B lost by captures"]
        {
            assert_eq!(read_closing_words(phrase), WHITE, "{phrase}");
        }
        assert_eq!(read_closing_words("Draw agreed"), Some(Score::Draw));
        assert_eq!(read_closing_words("Resign"), Some(Score::Unknown));
        for text in ["White wins a pair", "Black lost the thread", "White", "B", "resigning soon"] {
            assert_eq!(read_closing_words(text), None, "{text}");
        }
    }

    #[test]
    fn a_result_tag_may_also_name_the_winner_alone() {
        for value in ["1-0", " 1 – 0 (time)", "White", "W wins", "White on time", "Black resigns"]
        {
            assert_eq!(read_result_tag(value), WHITE, "{value}");
        }
        assert_eq!(read_result_tag("*"), Some(Score::Unknown));
        for value in ["White to move", "W", "w on time", "L", "won"] {
            assert_eq!(read_result_tag(value), None, "{value}");
        }
    }
}
