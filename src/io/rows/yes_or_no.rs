//! A cell that answers a question with yes or no.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::text::{fold, is_blank};

const YES: [&str; 9] = ["y", "yes", "t", "true", "1", "x", "✓", "✔", "✅"];
const NO: [&str; 8] = ["n", "no", "none", "f", "false", "0", "n/a", "na"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YesOrNo {
    Yes,
    /// This includes an empty cell and a dash.
    No,
    /// Any other text.
    Other,
}

/// What a cell says, whatever its letter case and its closing punctuation.
pub fn yes_or_no(cell: &str) -> YesOrNo {
    let word = fold(cell.trim_matches(is_blank).trim_end_matches(['.', '!']));
    if YES.contains(&&*word) {
        YesOrNo::Yes
    } else if NO.contains(&&*word) || word.chars().all(is_dash) {
        YesOrNo::No
    } else {
        YesOrNo::Other
    }
}

fn is_dash(character: char) -> bool {
    const MINUS_SIGN: char = '\u{2212}';
    character == MINUS_SIGN || character.general_category() == GeneralCategory::DashPunctuation
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_read_as_people_fill_them_in() {
        for cell in ["Y", "yes", " Yes. ", "TRUE", "1", "x", "✔\u{fe0f}"] {
            assert_eq!(yes_or_no(cell), YesOrNo::Yes, "{cell}");
        }
        for cell in ["", "N", "No.", "n/a", "N/A", "None", "FALSE", "0", "-", "--", "–", "—"] {
            assert_eq!(yes_or_no(cell), YesOrNo::No, "{cell}");
        }
        for cell in ["hint", "no idea", "2", "-1", "?"] {
            assert_eq!(yes_or_no(cell), YesOrNo::Other, "{cell}");
        }
    }
}
