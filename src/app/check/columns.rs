//! What the names in a header say about its columns.

use crate::board::names::fold;

/// Which columns hold the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Columns {
    /// `move_1`, `move_2` and so on, in that order.
    Moves(Vec<usize>),
    Landings(Vec<usize>),
    FromTo([usize; 2]),
    /// One column with moves as free text.
    Text(usize),
}

/// A column that is at odds with another, and how.
pub type Clash = (usize, String);

const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

impl Columns {
    /// The columns that have one of the usual names. Numbered ones may start at `moves_before + 1`.
    pub fn recognise(names: &[String], moves_before: usize) -> Option<Result<Self, Clash>> {
        let names: Vec<String> = names.iter().map(|name| plain(name)).collect();
        let find = |wanted: &str| {
            let first = names.iter().position(|name| name == wanted)?;
            Some(match names.iter().rposition(|name| name == wanted) {
                Some(last) if last != first => Err(twice(last, wanted)),
                _ => Ok(first),
            })
        };
        let pair = |(from, to)| {
            let (from, to) = (find(from)?, find(to)?);
            Some(from.and_then(|from| Ok(Self::FromTo([from, to?]))))
        };
        let text = |wanted: &[&str]| wanted.iter().find_map(|it| Some(find(it)?.map(Self::Text)));
        let series = |least: usize, number: fn(&str, &str) -> Option<usize>| {
            let numbered = |stem| {
                let found = names.iter().zip(0..);
                let found: Vec<_> =
                    found.filter_map(|(name, at)| Some((number(name, stem)?, at))).collect();
                (found.len() >= least).then(|| in_turn(found, stem, moves_before))
            };
            let moves = numbered("move").map(|found| found.map(Self::Moves));
            moves.or_else(|| Some(numbered("landing")?.map(Self::Landings)))
        };
        let pairs = [("from", "to"), ("start", "landing"), ("start", "end")];
        // A lone `First move` is more likely a remark than the whole answer.
        series(1, |name, stem| name.strip_prefix(stem)?.parse().ok())
            .or_else(|| pairs.into_iter().find_map(pair))
            .or_else(|| text(&["moves", "landings"]))
            .or_else(|| series(2, |name, stem| ordinal(name.strip_suffix(stem)?)))
            .or_else(|| text(&["move", "landing", "sequence", "solution"]))
    }

    pub fn all(&self) -> &[usize] {
        match self {
            Self::Moves(columns) | Self::Landings(columns) => columns,
            Self::FromTo(columns) => columns,
            Self::Text(column) => std::slice::from_ref(column),
        }
    }
}

/// The column that a user means by `wanted`: spelt just so, or else but for case and punctuation.
pub fn named(names: &[String], wanted: &str) -> Option<Result<usize, Clash>> {
    let matching = |form: fn(&str) -> String| {
        let key = Some(form(wanted)).filter(|key| !key.is_empty())?;
        let mut found = (0..names.len()).filter(|&column| form(&names[column]) == key);
        let first = found.next()?;
        Some(found.next().map_or(Ok(first), |second| Err(twice(second, wanted))))
    };
    matching(|name| name.trim().to_owned()).or_else(|| matching(plain))
}

/// A name as headers are compared: its letters and digits, without case.
pub fn plain(name: &str) -> String {
    fold(name).chars().filter(|it| it.is_alphanumeric()).collect()
}

fn twice(column: usize, name: &str) -> Clash {
    (column, format!("two columns are called `{name}`; keep one"))
}

/// `1`, `1st` or `first`.
fn ordinal(word: &str) -> Option<usize> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    let spelt = || Some(ORDINALS.iter().position(|it| *it == word)? + 1);
    digits.unwrap_or(word).parse().ok().or_else(spelt)
}

/// The columns of `(number, column)` in the order of their numbers, none of which may be missing.
fn in_turn(mut found: Vec<(usize, usize)>, stem: &str, before: usize) -> Result<Vec<usize>, Clash> {
    found.sort_unstable();
    let first = if found[0].0 == before + 1 { before + 1 } else { 1 };
    let column = |(due, (number, column)): (usize, (usize, usize))| match number {
        _ if number == due => Ok(column),
        _ if (first..due).contains(&number) => Err(twice(column, &format!("{stem}_{number}"))),
        _ => Err((column, format!("the header has `{stem}_{number}` where `{stem}_{due}` is due"))),
    };
    (first..).zip(found).map(column).collect()
}
