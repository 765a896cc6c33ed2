//! When two spellings are one name.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// One of the two invisible characters that part or join their neighbours. They are part of the
/// spelling in Persian and in Indian scripts, and they make one emoji of several.
pub fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}')
}

/// The name with its accents joined to their letters, so that the two ways to store `é` are equal.
pub fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() { name.into() } else { name.nfc().collect() }
}

/// The form in which names are compared: without case or joiners, however the accents were typed.
pub fn fold(name: &str) -> Cow<'_, str> {
    if name.is_ascii() {
        let is_folded = !name.bytes().any(|byte| byte.is_ascii_uppercase());
        return if is_folded { name.into() } else { name.to_ascii_lowercase().into() };
    }
    let letters = name.chars().filter(|&character| !is_joiner(character));
    // The way through upper case makes ß equal to SS, and ς to σ.
    letters.nfkc().flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfkc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_composition_do_not_matter() {
        for (a, b) in [("É", "e\u{301}"), ("Σ", "ς"), ("Ж1", "ж1"), ("Ａ", "a")] {
            assert_eq!(fold(a), fold(b));
        }
        assert_eq!(fold("علی\u{200c}رضا"), fold("علیرضا"));
        assert_eq!(composed("Cafe\u{301}"), "Café");
    }
}
