//! A graph as a list of edges, with one edge on each line of text.

mod line;
mod sizes;

use rustc_hash::{FxHashMap, FxHashSet};

pub use line::{Form, LONE_POINT, Line};

use self::sizes::may_be_sizes;
use super::builder::Builder;
use super::names::{fold, is_number};
use super::{Board, BoardError, BoardErrorKind};
use crate::text::{composed, is_blank, is_joiner, quoted};

const NO_EDGE: &str = "an edge is two points, and in a .edges file perhaps a weight; put # before \
                       a title, or head the two columns of a table `source` and `target`";
const SEVERAL_WEIGHTS: &str =
    "this edge has several weights, as if it were a matrix or a name had a space";
const HEADER_OR_EDGE: &str =
    "this may be a header or an edge; let the first line be `source,target`";
const SIZES_OR_EDGE: &str = "this may be the numbers of points and edges, or an edge; if it is \
                             the numbers, delete it, and if not, put `source,target` above it";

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

/// The kind of file that a list of edges is in.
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
    /// How the node of each point was written first, by the point's folded name.
    spellings: FxHashMap<String, String>,
}

impl Edges {
    pub fn add_edge(&mut self, a: &str, b: &str) -> Result<(), BoardError> {
        if composed(a) == composed(b) {
            let message = format!("a loop: no move leads from {} to itself", quoted(a));
            return Err(BoardErrorKind::Lines.error(message));
        }
        self.builder.begin_line();
        self.add_node(a)?;
        self.add_node(b)
    }

    pub fn add_lone_point(&mut self, node: &str) -> Result<(), BoardError> {
        self.builder.begin_line();
        self.add_node(node)
    }

    /// Refuses a node whose point would be that of another node. The program that wrote the list
    /// tells `a` from `A`, and to merge them would give another graph.
    fn add_node(&mut self, node: &str) -> Result<(), BoardError> {
        let written = without_quotes(&composed(node));
        let name = name_of(&written);
        self.builder.add(&name)?;

        let spelling = written.replace(is_joiner, "");
        let first = self.spellings.entry(fold(&name).into_owned()).or_insert(spelling.clone());
        if *first == spelling {
            return Ok(());
        }
        let clash = if first.to_lowercase() == spelling.to_lowercase() {
            "differ only in case, so they cannot be two points"
        } else {
            "would have one name"
        };
        let message = format!("{} and {} {clash}", quoted(first), quoted(&spelling));
        Err(BoardErrorKind::PointName.error(message))
    }

    pub fn finish(self) -> Result<Board, BoardError> {
        self.builder.finish("board".into(), 1)
    }
}

/// A node without its quotes, and without its spaces if it is a tuple.
fn without_quotes(node: &str) -> String {
    let unquoted = node.replace(['"', '\''], "");
    if node.starts_with('(') { unquoted.replace(is_blank, "") } else { unquoted }
}

/// A node as the name of a point: `(0,(1,-2))` is `0_1_m2`.
fn name_of(node: &str) -> String {
    let without_minus = |part: &str| match part.strip_prefix('-') {
        Some(number) => format!("m{number}"),
        None => part.to_owned(),
    };
    if !node.starts_with('(') {
        return without_minus(node);
    }
    let parts = node.split(['(', ',', ')']).filter(|part| !part.is_empty());
    parts.map(without_minus).collect::<Vec<_>>().join("_")
}

/// What the first line of a list is.
enum FirstLine {
    Edge,
    Header { ends: [usize; 2] },
    HeaderOrEdge,
    SizesOrEdge,
}

fn first_line(first: &Line, others: &[Line], list: List) -> FirstLine {
    if first.form != Form::Plain || others.is_empty() {
        return FirstLine::Edge;
    }
    if may_be_sizes(first, others) {
        return FirstLine::SizesOrEdge;
    }
    // The line can be a header only if no other line has one of its words as a point.
    let other_points = || others.iter().flat_map(|line| line.words.iter().take(2));
    let first_words: FxHashSet<&String> = first.words.iter().collect();
    let shares_a_point = other_points().any(|point| first_words.contains(point));
    if shares_a_point {
        return FirstLine::Edge;
    }
    if let Some(ends) = end_columns(&first.words) {
        return FirstLine::Header { ends };
    }
    // NetworkX writes no header, so in its lists only words above numbers are in doubt.
    let is_words_above_numbers =
        first.words.iter().all(|word| word.starts_with(char::is_alphabetic))
            && other_points().all(|point| is_number(point));
    if list == List::Table || is_words_above_numbers {
        FirstLine::HeaderOrEdge
    } else {
        FirstLine::Edge
    }
}

/// Takes in the lines of a list, after its header if it has one.
struct ListReader<'l> {
    list: List,
    header: Option<Columns>,
    edges: Edges,
    /// The weight of each edge that has one, with the lesser end first.
    weights: FxHashMap<[&'l str; 2], &'l str>,
}

struct Columns {
    ends: [usize; 2],
    count: usize,
}

impl<'l> ListReader<'l> {
    fn add(&mut self, line: &'l Line) -> Result<(), BoardError> {
        match (&line.words[..], &self.header) {
            ([point], _) if line.form == Form::LonePoint => self.edges.add_lone_point(point),
            (words, Some(Columns { ends: [a, b], count })) if words.len() == *count => {
                self.edges.add_edge(&words[*a], &words[*b])
            }
            ([a, b], None) => self.edges.add_edge(a, b),
            ([a, b, weight], None) if self.list == List::Edges && weight.parse::<f64>().is_ok() => {
                let known = self.weights.entry([a.min(b), a.max(b)]).or_insert(weight);
                if known != weight {
                    return Err(BoardErrorKind::Format.error(SEVERAL_WEIGHTS));
                }
                self.edges.add_edge(a, b)
            }
            _ => Err(BoardErrorKind::Format.error(NO_EDGE)),
        }
    }
}

impl Board {
    /// A graph with one edge on each line: two names, and perhaps a weight or NetworkX's `{…}`,
    /// with spaces, commas, semicolons or tabs between. A move is one step along an edge. A comment
    /// is a line that starts with `#` or `%`, or the rest of a line from a `#` that follows a space.
    ///
    /// # Errors
    /// If a line is no edge between two different points, or the first line may be a header or
    /// the numbers of points and edges; the error gives its place.
    pub fn from_edges(text: &str) -> Result<Self, BoardError> {
        Self::from_list(text, List::Edges)
    }

    pub(crate) fn from_list(text: &str, list: List) -> Result<Self, BoardError> {
        let all_lines = Line::all_in(text);
        let mut lines = &all_lines[..];
        let mut header = None;
        if let [first, others @ ..] = lines {
            let refusal =
                |message| BoardErrorKind::Format.error(message).in_text(text, first.span.clone());
            match first_line(first, others, list) {
                FirstLine::Edge => {}
                FirstLine::Header { ends } => {
                    header = Some(Columns { ends, count: first.words.len() });
                    lines = others;
                }
                FirstLine::HeaderOrEdge => return Err(refusal(HEADER_OR_EDGE)),
                FirstLine::SizesOrEdge => return Err(refusal(SIZES_OR_EDGE)),
            }
        }
        let mut reader =
            ListReader { list, header, edges: Edges::default(), weights: FxHashMap::default() };
        for line in lines {
            reader.add(line).map_err(|error| error.in_text(text, line.span.clone()))?;
        }
        reader.edges.finish()
    }

    /// The jump graph with one edge on each line.
    pub fn to_edges(&self) -> String {
        let mut text = String::new();
        for a in self.points() {
            for b in self.jumps.neighbours(a).iter().filter(|&b| a < b) {
                text += &(self.list([a, b]) + "\n");
            }
        }
        for alone in self.all() - self.jumps.live(self.all()) {
            text += &format!("{LONE_POINT}{}\n", self.point_name(alone));
        }
        // NetworkX's `{}` keeps an edge such as `u v` from being taken for a header.
        if let [first, others @ ..] = &Line::all_in(&text)[..]
            && !matches!(first_line(first, others, List::Edges), FirstLine::Edge)
        {
            text.insert_str(first.span.end, " {}");
        }
        text
    }
}
