//! Flags that a message tells the user to give. They hold headers, which are the user's text.

use crate::text::printable;

/// The flag with this value, as a shell must be given it: `--keep Name` or `--column "Response #"`.
pub fn flag_with_value(flag: &str, value: &str) -> String {
    let value = printable(value);
    // After a space, such a value would be taken for another flag.
    let flag = format!("{flag}{}", if value.starts_with('-') { '=' } else { ' ' });
    if value.chars().all(|character| character.is_alphanumeric() || ",_".contains(character)) {
        format!("{flag}{value}")
    } else if !value.contains(['"', '$', '`', '\\', '!']) {
        // Double quotes work in every shell, and are safe without those characters.
        format!("{flag}\"{value}\"")
    } else {
        let quoted = shlex::try_quote(&value).expect("printable text holds no NUL");
        format!("{flag}{quoted}")
    }
}

/// The flag with a list of columns. It is repeated if a header has a comma of its own.
pub fn flag_with_columns(flag: &str, headers: &[String]) -> String {
    if headers.iter().any(|header| header.contains(',')) {
        let flags: Vec<String> =
            headers.iter().map(|header| flag_with_value(flag, header)).collect();
        flags.join(" ")
    } else {
        flag_with_value(flag, &headers.join(","))
    }
}
