//! Refusing `--covered A C F`, where commas were meant.
//!
//! The option takes only `A`. The words after it would pass for the moves so far, written as bare
//! landings, and the command would answer for a position that nobody asked about.

use crate::board::Board;
use crate::io::exit::Failure;
use crate::labels::option::names_in;
use crate::notation::parse_sequence;
use crate::text::printable;

const LIST_OPTIONS: [&str; 3] = ["--placed", "--covered", "--leave"];

/// Refuses bare points that come right after a list of points, unless they are in quotes together.
/// It needs the `arguments` as they were typed, since the parsed options have lost their order.
pub fn refuse_split_list(board: &Board, arguments: &[String]) -> Result<(), Failure> {
    for (index, argument) in arguments.iter().enumerate() {
        let (option, list, rest) = match (argument.split_once('='), &arguments[index + 1..]) {
            (Some((option, list)), rest) => (option, list, rest),
            (None, [list, rest @ ..]) => (argument.as_str(), list.as_str(), rest),
            (None, []) => break,
        };
        if !LIST_OPTIONS.contains(&option) {
            continue;
        }
        let next_option = rest.iter().position(|word| word.starts_with('-') && word != "-");
        let words = &rest[..next_option.unwrap_or(rest.len())];
        let are_quoted = words.first().is_some_and(|first| first.contains(char::is_whitespace));
        let following = words.join(" ");
        if !are_quoted && parse_sequence(board, &following).has_landings() {
            let whole_list =
                names_in(list).chain(names_in(&following)).collect::<Vec<_>>().join(",");
            return Err(Failure::invalid(printable(&format!(
                "{option} takes its points with commas and no spaces: {option} {whole_list}. \
                 If {following} is where your moves landed, write that before {option}"
            ))));
        }
    }
    Ok(())
}
