//! Stopping where a file can be read in several ways, with the flags for each of them.

use crate::app::check::flags::flag_with_value;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::rows::Header;

/// The most readings that one message offers.
pub const MOST_READINGS: usize = 20;

/// The error that states a `doubt`, and then a line of flags for each reading.
pub fn stop(doubt: impl ToString, ways_out: impl IntoIterator<Item = String>) -> Failure {
    let mut lines: Vec<String> = Vec::new();
    for flags in ways_out {
        if lines.len() < MOST_READINGS && !lines.contains(&flags) {
            lines.push(flags);
        }
    }
    let doubt = doubt.to_string();
    let advice = match lines.len() {
        0 => return Failure::invalid(doubt),
        1 => "If this is the reading that you mean, give:",
        _ => "Give the line that says where the pupils' answers are:",
    };
    Failure::invalid(format!("{doubt}\n{advice}\n  {}", lines.join("\n  ")))
}

/// The flag that names a column by its header. Without a header of its own, a column has none.
pub fn flag_for_column(flag: &str, header: &Header, column: usize) -> Option<String> {
    let name = header.row.value(column);
    let is_found = header.find(&name).is_ok_and(|found| found == Some(column));
    is_found.then(|| flag_with_value(flag, &name))
}

/// A message about the last of these `columns`, which says so if no flag can tell them apart.
pub fn doubt_about(header: &Header, columns: &[usize], message: &str) -> Diagnostic {
    let mut shown = columns.iter().take(MOST_READINGS);
    let are_named = shown.all(|&column| flag_for_column("", header, column).is_some());
    let advice = if are_named { "" } else { "; give each column a header of its own" };
    header.fault(columns.last().copied().unwrap_or(0), &format!("{message}{advice}"))
}
