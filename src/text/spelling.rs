//! When two spellings are one name.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// The name with its accents joined to their letters, so that the two ways to store `é` are equal.
pub fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() { name.into() } else { name.nfc().collect() }
}

/// The form in which names are compared: without case, however the accents were typed.
pub fn fold(name: &str) -> Cow<'_, str> {
    if name.is_ascii() {
        let is_folded = !name.bytes().any(|byte| byte.is_ascii_uppercase());
        return if is_folded { name.into() } else { name.to_ascii_lowercase().into() };
    }
    // Through upper case, so that ß meets SS and ς meets σ.
    name.nfkc().flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfkc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_composition_do_not_matter() {
        for (a, b) in [("É", "e\u{301}"), ("Σ", "ς"), ("Ж1", "ж1"), ("Ａ", "a")] {
            assert_eq!(fold(a), fold(b));
        }
    }
}
