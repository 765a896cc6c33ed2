//! The names of the points, for `check`: finding them for `--labels auto`, and saying which to try.

use std::collections::BTreeSet;
use std::path::Path;

use super::args::Args;
use crate::app::check::{
    Attempt, Judge, MoveFile, Request, for_each_held_attempt, legal_rows, texts_of_moves,
};
use crate::app::commands::numbering::{self, Named};
use crate::app::commands::work::Work;
use crate::board::Board;
use crate::io::exit::Failure;
use crate::labels::NamingSearch;
use crate::notation::parse_arguments;
use crate::rules::Puzzle;

/// The board under the names that `--labels` gives or finds. Finding them takes every row, so in
/// that case the files come back too, open and held whole.
pub fn name_points<'w>(
    args: &Args,
    board: &Board,
    paths: &[&Path],
    work: &'w Work,
) -> Result<(Named, Vec<MoveFile<'w>>), Failure> {
    let options = &args.common.puzzle;
    if !options.finds_labels(board) {
        return Ok((options.labelled(board.clone())?.into(), Vec::new()));
    }
    if args.challenges.is_some() {
        return Err(Failure::invalid(
            "a set of challenges fixes the names of the points, so --labels auto has none to \
             find; give the --labels that the set was made with",
        ));
    }
    let written = options.written(args.continuing);
    if paths.is_empty() {
        let attempts = |names: &Board| parse_arguments(names, &args.moves);
        let named = numbering::find_in_arguments(board, &written, &args.moves, attempts, work)?;
        return Ok((named, Vec::new()));
    }

    let request = args.request(None, 0);
    let mut files = Vec::new();
    for path in paths {
        let mut file = args.open(path, &request, work)?;
        file.hold_all()?;
        files.push(file);
    }
    let texts = files.iter().flat_map(|file| texts_of_moves(file, &request));
    let watch = work.watch_for_search(|_| numbering::ALLOWANCE);
    let mut search = NamingSearch::new(texts, &written, &watch)?;
    let names = search.names().clone();
    let request = args.request(None, search.moves_before());
    for file in &files {
        let add = |attempt: &Attempt| Ok(search.add(&attempt.sequence)?);
        for_each_held_attempt(file, &names, &request, &work.watch, add)?;
    }
    Ok((numbering::find(board, search, work)?, files))
}

/// Says which usual numbering would make illegal attempts legal, if one would.
pub struct Adviser<'a> {
    pub args: &'a Args,
    /// The board under its own names.
    pub board: &'a Board,
    pub puzzle: &'a Puzzle,
    pub work: &'a Work,
}

impl Adviser<'_> {
    pub fn on_arguments(&self) {
        self.suggest(|puzzle| {
            let mut judge = Judge::new(puzzle, None, self.args.opening());
            let mut legal = BTreeSet::new();
            for (number, sequence) in (0..).zip(parse_arguments(puzzle.board(), &self.args.moves)) {
                if judge.judge(&Attempt { sequence, ..Attempt::default() }).is_legal() {
                    legal.insert(number);
                }
            }
            legal
        });
    }

    pub fn on_file(&self, file: &MoveFile, request: &Request) {
        // A set fixes the names.
        if request.set.is_none() {
            let opening = self.args.opening();
            self.suggest(|puzzle| legal_rows(file, puzzle, opening, request, &self.work.watch));
        }
    }

    fn suggest(&self, legal: impl Fn(&Puzzle) -> BTreeSet<u64>) {
        numbering::suggest(&self.args.common.puzzle, self.board, self.puzzle, self.work, legal);
    }
}
