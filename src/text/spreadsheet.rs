//! What a spreadsheet makes of a text.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Whether a spreadsheet would read the word as a month, in English or a neighbouring language.
fn is_month(word: &str) -> bool {
    #[rustfmt::skip]
    const MONTHS: &[&str] = &[
        "january", "february", "march", "april", "may", "june", "july", "august", "september",
        "october", "november", "december",
        "mrz", "mai", "okt", "dez", "avr", "ene", "abr", "ago", "dic", "mei",
    ];
    word.len() >= 3
        && MONTHS.iter().any(|month| {
            month.as_bytes()[0] == word.as_bytes()[0].to_ascii_lowercase()
                && month.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
        })
}

/// Two or three numbers and months, such as `5-10`, `1/2`, `5-Oct` or `mar1`.
pub fn looks_like_date(text: &str) -> bool {
    const LONGEST: usize = "30 September 2026 23:59:59.999".len();
    if text.len() > LONGEST && text.contains(char::is_alphabetic)
        || !text.bytes().any(|byte| byte.is_ascii_digit())
    {
        return false;
    }
    let (mut rest, mut parts) = (text.trim(), 0);
    while !rest.is_empty() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        if digits == 0 && !is_month(&rest[..letters]) {
            return false;
        }
        parts += 1;
        rest = rest[digits + letters..].trim_start_matches(['-', '/', '.', ':', ' ']);
    }
    parts >= 2
}

/// A spreadsheet rounds a number that has more.
pub const EXACT_DIGITS: usize = 15;

/// Whether a spreadsheet would turn the text into a date, a number or a truth value, and so show
/// or save something else: `5-10`, `007`, `1e-5` or `50%`, but not `12`.
pub fn changes_in_a_spreadsheet(text: &str) -> bool {
    let is_foreign_digit =
        |it: char| !it.is_ascii() && it.general_category() == GeneralCategory::DecimalNumber;
    if !text.is_ascii() && text.contains(is_foreign_digit) {
        return changes_in_a_spreadsheet(&text.replace(is_foreign_digit, "00"));
    }
    let text = text.trim();
    if !text.bytes().any(|byte| byte.is_ascii_digit()) {
        return text.eq_ignore_ascii_case("true") || text.eq_ignore_ascii_case("false");
    }
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.len() > EXACT_DIGITS || text.len() > 1 && text.starts_with('0');
    }
    if text.starts_with(|it: char| it.is_ascii_alphabetic()) {
        return looks_like_date(text);
    }
    let figures = text.trim_matches(['$', '€', '£', '¥', '%', '(', ')', ' ']);
    looks_like_date(text) || figures.split(',').all(|part| part.parse::<f64>().is_ok())
}

/// Whether the text opens with a spreadsheet's error value, which must not pass for a comment.
pub fn is_spreadsheet_error(text: &str) -> bool {
    const ERRORS: [&str; 8] =
        ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"];
    ERRORS.iter().any(|error| text.starts_with(error))
}
