//! What the words of a header say about its column.

use crate::board::names::is_number;

#[rustfmt::skip]
const ANSWER: &[&str] = &[
    "answer", "answers", "response", "responses", "reply", "solution", "solutions", "submission",
    "move", "moves", "landing", "landings", "sequence",
];
/// These often head something else, such as the number of an attempt.
#[rustfmt::skip]
const MAYBE_ANSWER: &[&str] = &[
    "q", "attempt", "try", "entry", "work", "working", "wrote", "write", "written", "did", "play",
    "played", "pupil", "student", "solve", "place",
];
#[rustfmt::skip]
const KEY: &[&str] = &[
    "key", "correct", "right", "model", "expected", "sample", "example", "teacher", "feedback",
];
#[rustfmt::skip]
const SCORE: &[&str] = &[
    "score", "scores", "point", "points", "pts", "mark", "marks", "grade", "total",
];
const REMARK: &[&str] = &["feedback", "comment", "comments", "note", "notes", "remark", "remarks"];
/// Each is the last word of a header such as `First name` or `Time taken`.
#[rustfmt::skip]
const DETAIL: &[&str] = &[
    "name", "surname", "firstname", "lastname", "username", "initials", "email", "mail", "address",
    "id", "class", "group", "team", "section", "year", "school", "seat", "date", "time",
    "timestamp", "taken", "started", "completed", "submitted", "state", "status", "help",
];
/// Each is a whole header. `Pupil wrote` and `Q1 (pupil)` head something else.
const PERSON: &[&str] = &["pupil", "student", "player", "user", "who"];

pub struct Wording {
    /// The words and numbers, each with a space on both sides.
    spaced: String,
    /// The words without the numbers, which are the same for `Response 1` and `Response 2`.
    pub words: Vec<String>,
    pub says_answer: bool,
    pub hints_at_answer: bool,
    /// As in `Model answer`. A quiz often shows the key as its feedback.
    pub says_key: bool,
    pub says_score: bool,
    pub says_remark: bool,
    /// It says who answered, or when.
    pub says_detail: bool,
}

impl Wording {
    /// The `all` are a header's words and numbers.
    pub fn new(all: &[String]) -> Self {
        let words: Vec<String> = all.iter().filter(|word| !is_number(word)).cloned().collect();
        let is_in = |list: &[&str], word: &String| list.contains(&word.as_str());
        let has_one_of = |list: &[&str]| words.iter().any(|word| is_in(list, word));

        // `Challenge 1 (2 marks)` heads a question that is worth 2, and `Q1 marks` heads scores.
        let has_several_numbers = all.len() - words.len() > 1;
        let is_worth = |index: usize| {
            has_several_numbers && index > 0 && is_number(&all[index - 1]) && all[index] != "score"
        };
        let says_score = (0..all.len()).any(|index| is_in(SCORE, &all[index]) && !is_worth(index));

        // Single letters are passed over, as in `Class (e.g. 3B)`.
        let last_word = words.iter().rfind(|word| word.len() > 1);
        let says_detail = last_word.is_some_and(|word| is_in(DETAIL, word))
            || matches!(&words[..], [only] if is_in(PERSON, only));
        Self {
            spaced: format!(" {} ", all.join(" ")),
            says_answer: has_one_of(ANSWER),
            hints_at_answer: has_one_of(MAYBE_ANSWER),
            says_key: has_one_of(KEY),
            says_score,
            says_remark: has_one_of(REMARK),
            says_detail,
            words,
        }
    }

    /// Whether it heads answers in words that a teacher would seldom put over a key. A quiz does put
    /// its key under a numbered header such as `Answer 1`.
    pub fn says_pupils_answer(&self) -> bool {
        let says_solution = self.words.iter().any(|word| word.starts_with("solution"));
        let is_numbered = self.spaced.contains(|digit: char| digit.is_ascii_digit());
        self.says_answer && !self.says_key && !says_solution && !is_numbered
    }

    /// Whether this header is the `other` with words added, as `Q1 [Score]` is `Q1`.
    pub fn extends(&self, other: &Self) -> bool {
        !other.words.is_empty()
            && self.spaced.len() > other.spaced.len()
            && self.spaced.contains(&other.spaced)
    }
}
