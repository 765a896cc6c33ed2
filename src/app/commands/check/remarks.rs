//! Showing the remarks on one file's rows, without flooding the terminal.

use crate::app::check::Remark;
use crate::app::commands::setup::BARE_POINTS_NOTE;
use crate::app::commands::work::Work;

/// Of each kind of remark, so many are shown. The rest are counted.
const MOST_SHOWN: u64 = 100;

pub struct Remarks<'w> {
    work: &'w Work,
    unreadable_rows: u64,
    notes: u64,
    rows_of_bare_points: u64,
}

impl<'w> Remarks<'w> {
    pub fn new(work: &'w Work) -> Self {
        Self { work, unreadable_rows: 0, notes: 0, rows_of_bare_points: 0 }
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
        }
    }

    /// Says how many remarks on the `file` were not shown.
    pub fn finish(self, file: &str) {
        let kinds = [(self.unreadable_rows, "cannot be read"), (self.notes, "have such notes")];
        for (count, what) in kinds {
            if count > MOST_SHOWN {
                self.work.note(format_args!("{} more rows of {file} {what}", count - MOST_SHOWN));
            }
        }
    }
}
