//! The jump graph as a list of edges.

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::names::is_number;
use super::{Board, BoardError, Point};
use crate::text::{is_blank, quoted};

/// A list of edges cannot show a point that has none, so a comment does.
pub const LONE_POINT: &str = "# alone: ";
const NO_EDGE: &str = "an edge is two points, and in a .edges file perhaps a weight; put # before \
                       a title, or head the two columns of a table `source` and `target`";
const SEVERAL_WEIGHTS: &str =
    "this edge has several weights, as if it were a matrix or a name had a space";

/// What a header may call the two ends.
const ENDS: [[&str; 2]; 5] =
    [["source", "target"], ["from", "to"], ["u", "v"], ["node1", "node2"], ["v1", "v2"]];

/// The columns of the two ends, if these names are a header's.
pub fn end_columns(names: &[impl AsRef<str>]) -> Option<[usize; 2]> {
    let place = |end: &str| {
        names.iter().position(|name| name.as_ref().replace('_', "").eq_ignore_ascii_case(end))
    };
    ENDS.iter().find_map(|[a, b]| Some([place(a)?, place(b)?]))
}

/// What a list of edges without a header is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum List {
    /// As NetworkX writes it, with any weights.
    Edges,
    /// CSV, whose first row may well be a header that is not known.
    Table,
}

/// A graph, edge by edge.
#[derive(Default)]
pub struct Edges {
    builder: Builder,
    /// How each name was written, without its spaces and quotes.
    spellings: FxHashMap<String, String>,
}

impl Edges {
    /// Adds an edge, or one point alone.
    pub fn add(&mut self, ends: &[&str]) -> Result<(), String> {
        if ends.len() == 2 && ends[0] == ends[1] {
            return Err(format!("a loop: no move leads from {} to itself", quoted(ends[0])));
        }
        self.builder.begin_line();
        for &end in ends {
            let is_tuple = end.starts_with('(');
            let written = end.replace(|it| "\"'".contains(it) || is_tuple && is_blank(it), "");
            let name = name_of(&written);
            let known = self.builder.add(&name)?;
            if known != name {
                let (known, name) = (quoted(known), quoted(&name));
                return Err(format!(
                    "{known} and {name} differ only in case, so they cannot be two points"
                ));
            }
            let first = self.spellings.entry(name).or_insert_with(|| written.clone());
            if *first != written {
                return Err(format!(
                    "{} and {} would have one name",
                    quoted(first),
                    quoted(&written)
                ));
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Board, BoardError> {
        self.builder.finish("board".into(), 1).map_err(BoardError::new)
    }
}

/// A node as the name of a point: `(0,(1,-2))` is `0_1_m2`.
fn name_of(node: &str) -> String {
    let parts = node.split(|it| node.starts_with('(') && "(,)".contains(it));
    let part = |part: &str| part.strip_prefix('-').map_or(part.to_owned(), |it| format!("m{it}"));
    parts.filter(|it| !it.is_empty()).map(part).collect::<Vec<_>>().join("_")
}

impl Board {
    /// A graph with one edge on each line: two names, and perhaps a weight or NetworkX's `{…}`,
    /// with spaces, commas, semicolons or tabs between. A move is one step along an edge.
    ///
    /// # Errors
    /// If a line is no edge between two different points; the error gives its place.
    pub fn from_edges(text: &str) -> Result<Self, BoardError> {
        Self::from_list(text, List::Edges)
    }

    pub(crate) fn from_list(text: &str, list: List) -> Result<Self, BoardError> {
        let fault = |line: &str, message| {
            let start = line.as_ptr().addr() - text.as_ptr().addr();
            BoardError::in_text(text, start..start + line.len(), message)
        };
        let rows = text.lines().map(|line| (line, words(line)));
        let rows: Vec<_> = rows.filter(|(_, words)| !words.is_empty()).collect();
        // Names that no other row has may be those of columns.
        let apart = rows.split_first().filter(|((line, first), rest)| {
            let mut others = rest.iter().flat_map(|(_, words)| words.iter().take(2));
            !line.starts_with(LONE_POINT)
                && !line.contains('{')
                && !rest.is_empty()
                && !others.any(|it| first.contains(it))
        });
        let header = apart.and_then(|((_, names), _)| end_columns(names));
        // In NetworkX's lists, only words above numbers are in doubt.
        let is_numeric = |(_, words): &(_, Vec<&str>)| words.iter().take(2).all(|it| is_number(it));
        if let Some(((line, first), rest)) = apart.filter(|_| header.is_none())
            && (list == List::Table
                || first.iter().all(|it| it.starts_with(char::is_alphabetic))
                    && rest.iter().all(is_numeric))
        {
            let message = "this may be a header or an edge; let the first line be `source,target`";
            return Err(fault(line, message.into()));
        }
        let (mut edges, mut weights) = (Edges::default(), FxHashMap::default());
        for (line, words) in &rows[usize::from(header.is_some())..] {
            let added = match (&words[..], header) {
                (&[alone], _) if line.starts_with(LONE_POINT) => edges.add(&[alone]),
                (_, Some([a, b])) if words.len() == rows[0].1.len() => {
                    edges.add(&[words[a], words[b]])
                }
                (&[a, b], None) => edges.add(&[a, b]),
                (&[a, b, weight], None) if list == List::Edges && weight.parse::<f64>().is_ok() => {
                    match *weights.entry((a.min(b), a.max(b))).or_insert(weight) == weight {
                        true => edges.add(&[a, b]),
                        false => Err(SEVERAL_WEIGHTS.into()),
                    }
                }
                _ => Err(NO_EDGE.into()),
            };
            added.map_err(|message| fault(line, message))?;
        }
        edges.finish()
    }

    /// The jump graph with one edge on each line.
    pub fn to_edges(&self) -> String {
        // NetworkX's `{}` keeps an edge such as `u v` from being taken for a header.
        let line = |ends: [Point; 2]| match end_columns(&ends.map(|it| self.point_name(it))) {
            Some(_) => self.list(ends) + " {}",
            None => self.list(ends),
        };
        let edges = self.points().flat_map(|a| {
            self.jumps.neighbours(a).iter().filter(move |&b| a < b).map(move |b| line([a, b]))
        });
        let alone = (self.all() - self.jumps.live(self.all())).iter();
        edges
            .chain(alone.map(|it| format!("{LONE_POINT}{}", self.point_name(it))))
            .map(|line| line + "\n")
            .collect()
    }
}

/// The words of a line before any comment or data. A tuple is one word.
pub fn words(line: &str) -> Vec<&str> {
    let line = line.strip_prefix(LONE_POINT).unwrap_or(line);
    let line = line
        .split(['#', '{'])
        .next()
        .filter(|it| !it.starts_with("sep=") && !it.starts_with("```"));
    let mut depth = 0_isize;
    let is_gap = |it: char| {
        depth += isize::from(it == '(') - isize::from(it == ')');
        depth == 0 && (is_blank(it) || ",;|\"".contains(it))
    };
    line.unwrap_or_default().split(is_gap).filter(|it| !it.is_empty()).collect()
}
