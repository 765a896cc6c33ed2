//! What `check` says on standard error: remarks on each file and on the pupils, and the summary.

use super::results::Results;
use crate::app::check::{Marks, Purpose, Remark, Repeated, Request, Summary, Tab};
use crate::app::commands::setup::BARE_POINTS_NOTE;
use crate::app::commands::work::Work;
use crate::board::Board;
use crate::text::quoted;

/// Of each kind of remark, so many are shown. The rest are counted.
const MOST_SHOWN: u64 = 100;

/// Shows the remarks on one file, without flooding the terminal.
pub struct Remarks<'w> {
    work: &'w Work,
    file: String,
    unreadable_rows: u64,
    notes: u64,
    warnings: u64,
    rows_of_bare_points: u64,
}

impl<'w> Remarks<'w> {
    pub fn new(file: &str, work: &'w Work) -> Self {
        Self {
            work,
            file: file.to_owned(),
            unreadable_rows: 0,
            notes: 0,
            warnings: 0,
            rows_of_bare_points: 0,
        }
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
            Remark::Warning(warning) => {
                self.warnings += 1;
                if self.warnings <= MOST_SHOWN {
                    self.work.warn(warning);
                }
            }
            Remark::NoColumn(challenges) => self.work.warn(format_args!(
                "{} has no column for {}, so every answer to {} there is blank",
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
        if self.warnings > MOST_SHOWN {
            self.work.warn(format_args!("{file} has {} more warnings", self.warnings - MOST_SHOWN));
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
pub fn warn_of_repeated_pupils(marks: &Marks, work: &Work) {
    let mut repeated = marks.pupils().iter().filter_map(|pupil| Some((pupil, pupil.repeated?)));
    for (pupil, repetition) in repeated.by_ref().take(MOST_SHOWN as usize) {
        let what = match repetition {
            Repeated::Rows => "rows",
            Repeated::Files => "files",
        };
        work.warn(format_args!(
            "{} has several {what}, and the best answer counts; \
             if these are different pupils, --keep a column that tells them apart",
            quoted(&pupil.name())
        ));
    }
    let more = repeated.count();
    if more > 0 {
        work.warn(format_args!("{more} more pupils have several rows or files"));
    }
}

pub fn note_passed_over(file: &str, tab: Tab, work: &Work) {
    let why = match tab {
        Tab::Play => "it is from the page's Play tab, and answers no challenge",
        Tab::Challenges => "it is from the page's Challenges tab, and needs --challenges",
    };
    work.note(format_args!("{file} is passed over: {why}"));
}

/// A class always gets a summary. Other files get one if some of several attempts failed, unless
/// they are a listing by `solve`. The `purposes` are those of the files.
pub fn summary_to_show(
    results: &Results,
    request: &Request,
    purposes: &[Purpose],
    board: &Board,
) -> Option<String> {
    let summary = &results.summary;
    let is_marking = request.set.is_some() || request.wants_marks;
    let is_class =
        is_marking || request.names_the_reading() || purposes.contains(&Purpose::ClassList);
    let are_peoples_files = !purposes.is_empty() && !purposes.contains(&Purpose::Listing);
    let has_failures = summary.total() > 1 && !summary.are_all_solved();
    let is_shown = is_class || (are_peoples_files && has_failures);
    is_shown.then(|| summary.in_words(board, request.set, results.marks()))
}

pub fn warn_if_nothing_is_legal(summary: &Summary, request: &Request, work: &Work) {
    if (request.set.is_some() || request.wants_marks) && summary.is_nothing_legal() {
        let what = if request.set.is_some() { "set" } else { "puzzle" };
        work.warn(format_args!(
            "no answer is legal, so the {what} or the numbering of the points is probably not \
             the one that the class used"
        ));
    }
}
