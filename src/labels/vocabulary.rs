//! The words of a text that may name points, when nobody has said what the names are.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::board::names::{fold, is_number, validate};
use crate::board::{Board, MOST_POINTS};
use crate::limits::{Stopped, Watch};
use crate::notation::{Item, is_filler, items};
use crate::text::composed;

/// Different words, and different moves, that are counted. A board has far fewer of either.
const MOST_COUNTED: usize = 20_000;

/// A board on which the text can be read before its names are placed: every word that may be a
/// name is a point, and any two are a jump. Names that turn out to be none do no harm.
pub struct Vocabulary {
    pub board: Board,
    /// Most moves name the points that they pass, as `A-F-G` does. Each such run is a line.
    pub has_runs: bool,
}

/// Lists of words, with how often and how early each was seen.
#[derive(Default)]
struct Counts<'t>(FxHashMap<Vec<&'t str>, (Reverse<u64>, usize)>);

impl<'t> Counts<'t> {
    fn add(&mut self, words: Vec<&'t str>) {
        let seen = self.0.len();
        if seen < MOST_COUNTED || self.0.contains_key(&words) {
            self.0.entry(words).or_insert((Reverse(0), seen)).0.0 += 1;
        }
    }

    fn are_mostly(&self, test: impl Fn(&[&str]) -> bool) -> bool {
        let vote = |(words, (count, _)): (&Vec<_>, &(Reverse<u64>, _))| {
            if test(words) { count.0 as i64 } else { -(count.0 as i64) }
        };
        self.0.iter().map(vote).sum::<i64>() > 0
    }

    fn commonest_first(&self) -> Vec<&[&'t str]> {
        let mut lists: Vec<_> = self.0.iter().collect();
        lists.sort_by_key(|(_, rank)| **rank);
        lists.into_iter().map(|(words, _)| &words[..]).collect()
    }
}

impl Vocabulary {
    /// The `known` names are certain.
    pub fn of<'t>(
        lines: impl Iterator<Item = &'t str>,
        known: &[&'t str],
        watch: &Watch,
    ) -> Result<Self, Stopped> {
        let (mut linked, mut bare, mut steps) =
            (Counts::default(), Counts::default(), watch.step_counter());
        for line in lines {
            steps.add(1 + line.len() / 16)?;
            for words in items(line, &|word| !is_filler(word)).into_iter().filter_map(words_of) {
                if words.len() > 1 { linked.add(words) } else { bare.add(words) }
            }
        }
        let mut moves = linked.commonest_first();
        if linked.are_mostly(|words| words.iter().all(|word| is_short(word))) {
            // Among moves such as `1-7`, these are `Anne-Marie` and `e-mail`.
            let mut uses = FxHashMap::<&str, usize>::default();
            moves.iter().copied().flatten().for_each(|word| *uses.entry(word).or_default() += 1);
            moves.retain(|words| {
                words.iter().all(|word| word.len() < 4) || words.iter().any(|word| uses[word] > 1)
            });
        }
        let is_two_letters =
            |word: &str| word.chars().count() == 2 && word.chars().all(char::is_alphabetic);
        let are_run_together = moves.is_empty() && bare.are_mostly(|it| is_two_letters(it[0]));
        let are_long = moves.is_empty() && !bare.are_mostly(|it| is_short(it[0]));
        let mut names = [known, &moves.concat()].concat();
        for word in bare.commonest_first().concat() {
            if are_run_together && is_two_letters(word) {
                names.extend(word.split_inclusive(|_| true));
            } else if are_long || is_short(word) {
                names.push(word);
            }
        }
        let has_runs = linked.are_mostly(|words| words.len() > 2);
        Ok(Self { board: board_of(&names, &moves), has_runs })
    }
}

/// The names that an item would have, if it is a move or a point and no date or sum.
fn words_of(item: Item<'_>) -> Option<Vec<&str>> {
    let is_name = |word: &&str| validate(word).is_ok() && !(is_number(word) && word.len() > 3);
    let halves = item.bare().and_then(|word| word.split_once("to"));
    match halves.filter(|(from, to)| is_short(from) && is_short(to)) {
        Some((from, to)) => Some(vec![from, to]),
        None => Some(item.words).filter(|words| !item.is_malformed && words.iter().all(is_name)),
    }
}

/// Such as `a`, `12` or `b3`, which a pupil's name or a word of a title is not.
fn is_short(word: &str) -> bool {
    composed(word).chars().count() == 1
        || word.len() < 4 && word.ends_with(|it: char| it.is_ascii_digit())
}

fn board_of(candidates: &[&str], moves: &[&[&str]]) -> Board {
    let mut names: Vec<&str> = Vec::new();
    let mut places = FxHashMap::default();
    // A bare landing needs a point to start from, which may have no name.
    for name in candidates.iter().copied().chain(["_1", "_2"]) {
        if names.len() < MOST_POINTS && validate(name).is_ok() && !places.contains_key(&fold(name))
        {
            places.insert(fold(name), names.len());
            names.push(name);
        }
    }
    let pairs = (0..names.len()).flat_map(|b| (0..b).map(move |a| vec![a, b]));
    let runs = moves.iter().filter(|words| words.len() > 2).filter_map(|words| {
        let run = words.iter().map(|word| places.get(&fold(word)).copied());
        let run: Vec<usize> = run.collect::<Option<_>>()?;
        (1..run.len()).all(|end| !run[..end].contains(&run[end])).then_some(run)
    });
    let lines: Vec<Vec<usize>> = pairs.chain(runs.take(500)).collect();
    // Numbers keep their order on a board, as the names would not.
    let board = Board::from_lines(lines.iter().map(|line| line.iter().map(usize::to_string)), 1);
    board.and_then(|it| it.with_labels(&names)).expect("valid and distinct names, on valid lines")
}
