//! Showing the remarks on each file and on the pupils, without flooding the terminal.

use crate::app::check::{Marks, Remark, Repeated};
use crate::app::commands::setup::BARE_POINTS_NOTE;
use crate::app::commands::work::Work;
use crate::text::quoted;

/// Of each kind of remark, so many are shown. The rest are counted.
const MOST_SHOWN: u64 = 100;

pub struct Remarks<'w> {
    work: &'w Work,
    file: String,
    unreadable_rows: u64,
    notes: u64,
    rows_of_bare_points: u64,
}

impl<'w> Remarks<'w> {
    pub fn new(file: &str, work: &'w Work) -> Self {
        Self { work, file: file.to_owned(), unreadable_rows: 0, notes: 0, rows_of_bare_points: 0 }
    }

    pub fn show(&mut self, remark: Remark) {
        match remark {
            Remark::Unreadable(fault) => {
                self.unreadable_rows += 1;
                if self.unreadable_rows <= MOST_SHOWN {
                    self.work.remark(format_args!("error: {fault}"));
                }
            }
            Remark::Note(note) => {
                self.notes += 1;
                if self.notes <= MOST_SHOWN {
                    self.work.note(note);
                }
            }
            Remark::BarePoints => {
                self.rows_of_bare_points += 1;
                if self.rows_of_bare_points == 1 {
                    self.work.note(format_args!("{BARE_POINTS_NOTE}, or under a `from,to` header"));
                }
            }
            Remark::Unanswered(challenges) => self.work.note(format_args!(
                "no column of {} holds moves for {}, so every answer to {} there is blank",
                self.file,
                list_of_challenges(&challenges),
                if challenges.len() == 1 { "it" } else { "them" }
            )),
        }
    }

    /// Says how many remarks were not shown.
    pub fn finish(self) {
        let file = &self.file;
        let kinds = [(self.unreadable_rows, "cannot be read"), (self.notes, "have such notes")];
        for (count, what) in kinds {
            if count > MOST_SHOWN {
                self.work.note(format_args!("{} more rows of {file} {what}", count - MOST_SHOWN));
            }
        }
    }
}

fn list_of_challenges(names: &[String]) -> String {
    const MOST_NAMED: usize = 20;
    let named = names[..names.len().min(MOST_NAMED)].join(", ");
    if names.len() == 1 {
        format!("challenge {named}")
    } else if names.len() <= MOST_NAMED {
        format!("challenges {named}")
    } else {
        format!("challenges {named} and {} more", names.len() - MOST_NAMED)
    }
}

/// Names each pupil who may be two pupils of one name.
pub fn note_repeated_pupils(marks: &Marks, work: &Work) {
    let mut repeated = marks.pupils().iter().filter_map(|pupil| Some((pupil, pupil.repeated?)));
    for (pupil, repetition) in repeated.by_ref().take(MOST_SHOWN as usize) {
        let what = match repetition {
            Repeated::Rows => "rows",
            Repeated::Files => "files",
        };
        work.note(format_args!(
            "{} has several {what}, and the best answer counts; \
             if these are different pupils, --keep a column that tells them apart",
            quoted(&pupil.name())
        ));
    }
    let more = repeated.count();
    if more > 0 {
        work.note(format_args!("{more} more pupils have several rows or files"));
    }
}
