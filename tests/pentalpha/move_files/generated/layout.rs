//! A class's answers as a file.

use super::class::{Answer, Class};
use super::dice::Dice;

const SET: &str = "--challenges tests/inputs/exports/set.csv";
/// In a title, `#` is the challenge's number, and `%` is another number.
const PLAIN_TITLES: [&str; 9] = [
    "Q#",
    "Challenge #",
    "#",
    "Défi #",
    "Response #",
    "Your answer to challenge #",
    "550%: Challenge #",
    "#. Place % counters (\"hard\")",
    "Puzzle # (10 points)",
];
const TITLES_WITH_STRAY_NUMBERS: [&str; 6] = [
    "(% marks) Challenge #",
    "%. Challenge #",
    "Challenge # [% pts]",
    "Week % Q#",
    "Place % pions (défi #)",
    "#. Board %",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readings {
    One,
    /// Another column or another number could be meant.
    Several,
    Shuffled,
}

pub struct Export {
    pub csv: String,
    pub flags: String,
    pub readings: Readings,
}

/// The columns of a table, each with its header.
struct Table {
    rows: usize,
    columns: Vec<(String, Vec<String>)>,
}

impl Table {
    /// The columns that say who answered. `pupil_in` gives the pupil of each row.
    fn new(rows: usize, pupil_in: impl Fn(usize) -> usize, dice: &mut Dice) -> Self {
        let mut table = Self { rows, columns: Vec::new() };
        table.add("Name", |row| format!("Kim {}", pupil_in(row) + 100));
        for (header, cell) in [
            ("Timestamp", "2026/05/01 9:00:00 AM GMT+1"),
            ("Started on", "1 May 2026  9:00 AM"),
            ("Class (e.g. 3B)", "3B"),
            ("Group", "A-F"),
            ("Grade/3.00", "2.00"),
            ("Attempt", "1"),
            ("Comments", "See you on Monday"),
        ] {
            if dice.one_in(4) {
                table.add(header, |_| cell.into());
            }
        }
        table
    }

    fn add(&mut self, header: &str, cell_in: impl Fn(usize) -> String) {
        self.columns.push((header.into(), (0..self.rows).map(cell_in).collect()));
    }

    /// Puts the last column before the one that was added before it, or leaves it behind that one.
    fn maybe_move_back(&mut self, is_before: bool) {
        let last = self.columns.len() - 1;
        self.columns.swap(last, last - usize::from(is_before));
    }

    fn csv(&self, dice: &mut Dice) -> String {
        let separator = dice.pick(b",,;\t");
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(self.columns.iter().map(|(header, _)| header)).unwrap();
        for row in 0..self.rows {
            writer.write_record(self.columns.iter().map(|(_, cells)| &cells[row])).unwrap();
        }
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }
}

impl Export {
    pub fn of(class: &Class, dice: &mut Dice) -> Self {
        let (table, readings) = match dice.below(8) {
            _ if !class.has_set => list(class, dice),
            0 => shuffled_quiz(class, dice),
            1 | 2 => list(class, dice),
            _ => form(class, dice),
        };
        let flags = format!("--keep Name {}", if class.has_set { SET } else { "" });
        Self { csv: table.csv(dice), flags, readings }
    }
}

fn one_reading_unless(is_in_doubt: bool) -> Readings {
    if is_in_doubt { Readings::Several } else { Readings::One }
}

fn score(class: &Class, pupil: usize, challenge: usize) -> String {
    format!("{}.00 / 1", u8::from(class.answers[pupil][challenge].mark == "solved"))
}

/// A row for each pupil, and columns for each challenge. In the header of a column beside the
/// answers, `@` is the title of the answers.
fn form(class: &Class, dice: &mut Dice) -> (Table, Readings) {
    let mut table = Table::new(class.answers.len(), |row| row, dice);
    let mut titles = [&PLAIN_TITLES[..], &TITLES_WITH_STRAY_NUMBERS].concat();
    let usual_title = dice.pick(&titles);
    let has_mixed_titles = dice.one_in(8);
    let scores = dice.pick(&["", "", "@ [Score]", "Points - @", "Auto Score #", "Q. # /1.00"]);
    let feedback = dice.pick(&["", "", "@ [Feedback]", "Feedback - @"]);
    let praise = dice.pick(&["", "Well done!"]);
    let question = dice.pick(&["", "", "", "Question #"]);
    let keys =
        ["Right answer #", "Key #", "Solution #", "Lösung #", "@ (model answer)", "@ [Hint]"];
    let key = if dice.one_in(3) { dice.pick(&keys) } else { "" };
    let is_key_first = dice.one_in(2);
    // Unlike titles that each have two numbers and a rival column give too many readings to show.
    if !key.is_empty() || !question.is_empty() {
        titles.truncate(PLAIN_TITLES.len());
    }

    let mut is_in_doubt = !key.is_empty();
    let mut has_stray_numbers = false;
    for challenge in 0..3 {
        let title = if has_mixed_titles { dice.pick(&titles) } else { usual_title };
        let (number, stray) = (challenge + 1, 1 + dice.below(4));
        let header = |pattern: &str| {
            let header = pattern.replace('@', title).replace('#', &number.to_string());
            header.replace('%', &stray.to_string())
        };
        if !question.is_empty() {
            table.add(&header(question), |_| "Place as many counters as you can".into());
            let has_no_solver = !class.has_solved(challenge);
            is_in_doubt |= has_no_solver || class.looks_like_key(challenge);
        }
        table.add(&header("@"), |pupil| class.answers[pupil][challenge].text.clone());
        if !key.is_empty() {
            table.add(&header(key), |_| class.keys[challenge].clone());
            table.maybe_move_back(is_key_first);
        }
        if !scores.is_empty() {
            table.add(&header(scores), |pupil| score(class, pupil, challenge));
        }
        if !feedback.is_empty() {
            table.add(&header(feedback), |_| praise.into());
        }
        let could_name_two =
            TITLES_WITH_STRAY_NUMBERS.contains(&title) && stray != number && stray <= 3;
        has_stray_numbers |= could_name_two;
        is_in_doubt |= (could_name_two || has_mixed_titles) && !class.has_solved(challenge);
    }
    // An unfinished answer to challenge 3 can solve challenge 2.
    let is_unfinished = |answers: &Vec<Answer>| answers[2].mark == "solvable";
    is_in_doubt |= has_stray_numbers && has_mixed_titles && class.answers.iter().any(is_unfinished);
    (table, one_reading_unless(is_in_doubt))
}

/// A row for each answer. With a set, another column names the challenge.
fn list(class: &Class, dice: &mut Dice) -> (Table, Readings) {
    let questions = class.keys.len();
    let (pupil_in, challenge_in) = (|row| row / questions, |row| row % questions);
    let mut table = Table::new(class.answers.len() * questions, pupil_in, dice);
    let mut is_in_doubt = false;
    if class.has_set {
        let header = dice.pick(&["Challenge", "Challenge", "Question", "Q Title", "Q #"]);
        let cell = dice.pick(&["#", "Challenge #", "Q#", "(2 marks) Challenge #"]);
        table.add(header, |row| cell.replace('#', &(challenge_in(row) + 1).to_string()));
        is_in_doubt |= header != "Challenge";
    }
    let headers = ["Answer", "Your answer", "Response", "Moves", "What did you play?", "Antwort"];
    let header = dice.pick(&headers);
    table.add(header, |row| class.answers[pupil_in(row)][challenge_in(row)].text.clone());
    // Under a header that says nothing, only moves show where the answers are.
    is_in_doubt |= headers[4..].contains(&header) && !(0..questions).any(|q| class.has_solved(q));
    if dice.one_in(2) {
        let key = dice.pick(&["Model answer", "Solution", "Correct Answers", "Lösung", "Answer 1"]);
        table.add(key, |row| class.keys[challenge_in(row)].clone());
        table.maybe_move_back(dice.one_in(2));
        is_in_doubt = true;
    }
    if dice.one_in(2) {
        table.add("Score", |row| score(class, pupil_in(row), challenge_in(row)));
        table.add("Feedback", |_| String::new());
    }
    (table, one_reading_unless(is_in_doubt))
}

/// Each pupil had the questions in an order of their own, and the first pupil's is not the set's.
fn shuffled_quiz(class: &Class, dice: &mut Dice) -> (Table, Readings) {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let pupils = class.answers.len();
    let mut table = Table::new(pupils, |row| row, dice);
    let mut orders = vec![dice.pick(&ORDERS[1..])];
    orders.extend((1..pupils).map(|_| dice.pick(&ORDERS)));
    // If the questions are not exported, only right answers can show that they were shuffled.
    let is_first_right = class.answers[0].iter().all(|answer| answer.mark == "solved");
    let has_questions = !is_first_right || dice.one_in(2);
    let asked_at = [0, 1, 2].map(|place| Vec::from_iter(orders.iter().map(|order| order[place])));
    for (place, asked) in asked_at.iter().enumerate() {
        let challenge_of = |pupil: usize| asked[pupil];
        if has_questions {
            let text = |pupil| format!("Challenge {}: write your moves", challenge_of(pupil) + 1);
            table.add(&format!("Question {}", place + 1), text);
        }
        let answer = |pupil: usize| class.answers[pupil][challenge_of(pupil)].text.clone();
        table.add(&format!("Answer {}", place + 1), answer);
    }
    (table, Readings::Shuffled)
}
