//! Users' text in messages, and what else both games need of words.

/// Characters of a user's word that a message repeats.
const ECHO_LIMIT: usize = 40;

/// A character that cannot move the cursor, reorder a line or break XML.
pub fn visible(character: char) -> char {
    match character {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    }
}

/// The text on one line, with every character [`visible`].
pub fn printable(text: &str) -> String {
    text.chars().map(visible).collect()
}

/// A user's word for a message: in backquotes, printable and short.
pub fn quoted(text: &str) -> String {
    let kept: String = text.chars().take(ECHO_LIMIT).map(visible).collect();
    let more = if text.chars().nth(ECHO_LIMIT).is_some() { "..." } else { "" };
    format!("`{kept}{more}`")
}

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
            month.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
        })
}

/// White space, and the invisible marks that come with copied text.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{fe0f}'
        )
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

pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
