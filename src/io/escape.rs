//! Keeping users' text as text: in a spreadsheet cell and in Markdown.

use std::borrow::Cow;

use crate::text::{changes_in_a_spreadsheet, visible};

/// The text, behind an apostrophe if a spreadsheet would take it for a formula, a date or another number.
pub fn spreadsheet_text(text: &str) -> Cow<'_, str> {
    if text.trim_start().starts_with(['=', '+', '-', '@']) || changes_in_a_spreadsheet(text) {
        Cow::Owned(format!("'{text}"))
    } else {
        Cow::Borrowed(text)
    }
}

/// The text with nothing left that Markdown or HTML would act on.
pub fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars().map(visible) {
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            _ if "\\`*_[]()#|~!$:@".contains(character) => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    // Before a space, a colon begins neither a link nor an emoji.
    escaped.replace("\\: ", ": ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_dates_and_numbers_are_guarded_and_nothing_else() {
        let numbers = ["007", "1E3", "1e-5", "1234567890123456", "50%", "1,000", "７", "True"];
        for risky in
            ["=1+1", " @x", "-A", "5-10", "1/2", "mar1", "5-Oct", "1-0"].iter().chain(&numbers)
        {
            assert_eq!(spreadsheet_text(risky), format!("'{risky}"));
        }
        for safe in ["A-G", "5to10", "12", "may", "a1-b2", "", "0", "1e", "7a", "e5", "inf"] {
            assert_eq!(spreadsheet_text(safe), safe);
        }
    }

    #[test]
    fn markup_is_escaped() {
        assert_eq!(markdown("<b>[a](b)\n|"), "&lt;b&gt;\\[a\\]\\(b\\) \\|");
    }
}
