//! Columns that hold one move each: `move_1`, `move_2` and so on, or `1st move`, `2nd move`.

use super::header::Header;
use crate::io::diagnostic::Diagnostic;

const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];

/// The 2 in the [`key`](super::key) of `move_2` or of `2nd move`, where the noun is `move`.
pub fn number_in(key: &str, noun: &str) -> Option<usize> {
    if let Some(number) = key.strip_prefix(noun) {
        return number.parse().ok();
    }
    let ordinal = key.strip_suffix(noun)?;
    let number = ORDINAL_ENDINGS.iter().find_map(|ending| ordinal.strip_suffix(ending))?;
    number.parse().ok()
}

impl Header {
    /// The columns that are named by this noun and a number, in the order of their numbers.
    ///
    /// The numbers must count up one by one. They start at 1, or at `first` in a file that goes on
    /// from moves which were made earlier.
    pub fn numbered_columns(&self, noun: &str, first: usize) -> Result<Vec<usize>, Diagnostic> {
        let mut found = Vec::new();
        for (column, key) in self.keys.iter().enumerate() {
            if let Some(number) = number_in(key, noun) {
                found.push((number, column));
            }
        }
        found.sort_unstable();

        let starts_at_first = found.first().is_some_and(|&(lowest, _)| lowest == first);
        let start = if starts_at_first { first } else { 1 };
        let mut columns = Vec::new();
        for (due, (number, column)) in (start..).zip(found) {
            if (start..due).contains(&number) {
                let message = format!("two columns are called `{noun}_{number}`; keep one");
                return Err(self.fault(column, &message));
            }
            if number != due {
                let message = format!(
                    "the header has `{noun}_{number}` where `{noun}_{due}` is due; \
                     number the columns one by one"
                );
                return Err(self.fault(column, &message));
            }
            columns.push(column);
        }
        Ok(columns)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::rows::row::Row;

    fn columns(names: &str, first: usize) -> Result<Vec<usize>, String> {
        let header = Header::new("sample", Row::of_cells(1, names.split(',')), None);
        header.numbered_columns("move", first).map_err(|fault| fault.to_string())
    }

    #[test]
    fn columns_come_in_the_order_of_their_numbers() {
        assert_eq!(columns("Name,2nd Move,move_3,MOVE 1,4th move", 1), Ok(vec![3, 1, 2, 4]));
        assert_eq!(columns("moves,move,first move,movement 1", 1), Ok(vec![]));
        assert_eq!(columns("move_4,move_3", 3), Ok(vec![1, 0]));
        assert_eq!(columns("move_1,move_2", 3), Ok(vec![0, 1]));
    }

    #[test]
    fn a_repeated_or_missing_number_is_named() {
        for (names, cause) in [
            ("move_1,1st move", "two columns are called `move_1`"),
            ("move_1,move_3", "`move_2` is due"),
            ("move_2,move_3", "`move_1` is due"),
            ("move_0,move_1", "`move_1` is due"),
        ] {
            assert!(columns(names, 1).unwrap_err().contains(cause), "{names}");
        }
    }
}
