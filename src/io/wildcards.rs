//! Wildcards in lists of files, such as `--file handins/*.csv`, which the shells of Windows leave
//! to the program.
//!
//! Other arguments stay as they were typed, because `*` and `?` also occur in a move such as
//! `K10*`, in a graph in graph6, and in the header of a column.

use std::env::args_os;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::{ArgAction, Command};
use glob::{MatchOptions, glob_with};

/// The `program`'s arguments. On Windows, each pattern in a list of files gives way to its files.
pub fn arguments(program: impl FnOnce() -> Command) -> Vec<OsString> {
    if !cfg!(windows) {
        return args_os().collect();
    }
    let listed = listed_files(program()).unwrap_or_default();
    let expand = |argument: OsString| {
        let is_listed = listed.contains(&argument);
        let matches = if is_listed { matching_files(&argument) } else { None };
        // A pattern that matches nothing stays, so that the command reports it as a missing file.
        matches.unwrap_or_else(|| vec![argument])
    };
    args_os().flat_map(expand).collect()
}

/// What was typed wherever the command takes several files.
fn listed_files(mut program: Command) -> Option<Vec<OsString>> {
    let parsed = program.try_get_matches_from_mut(args_os()).ok()?;
    let (command, values) = parsed.subcommand()?;
    let options = program.find_subcommand(command)?.get_arguments();
    let files = options
        .filter(|option| matches!(option.get_action(), ArgAction::Append))
        .filter_map(|list| values.try_get_many::<PathBuf>(list.get_id().as_str()).ok()?)
        .flatten();
    Some(files.map(OsString::from).collect())
}

/// The files that a pattern matches, in order, if it is a pattern and there are any.
fn matching_files(pattern: &OsStr) -> Option<Vec<OsString>> {
    let pattern = pattern.to_str().filter(|text| text.contains(['*', '?']))?;
    // On Windows a bracket is no wildcard, and names such as `class[1].csv` are common.
    let pattern = pattern.replace('[', "[[]");
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let files: Vec<PathBuf> = glob_with(&pattern, options).ok()?.collect::<Result<_, _>>().ok()?;
    (!files.is_empty()).then(|| files.into_iter().map(OsString::from).collect())
}
