//! The jump graph as a list of edges: as NetworkX writes it, or in two columns.

use rustc_hash::FxHashSet;

use super::builder::Builder;
use super::names::is_number;
use super::{Board, BoardError};
use crate::text::{is_blank, quoted};

/// A list of edges cannot show a point that has none, so a comment does.
const LONE_POINT: &str = "# alone: ";
const NO_EDGE: &str = "an edge is two points, and perhaps a weight; put # before a title";
/// What a header may call the two ends, before any digit.
const ENDS: [&str; 12] = [
    "source", "target", "from", "to", "start", "end", "src", "dst", "node", "vertex", "point", "id",
];

impl Board {
    /// A graph with one edge on each line: two names, and perhaps a weight or NetworkX's `{…}`,
    /// with spaces, commas, semicolons or tabs between. A move is one step along an edge.
    ///
    /// # Errors
    /// If a line is no edge between two different points; the error gives its place.
    pub fn from_edges(text: &str) -> Result<Self, BoardError> {
        let fault = |line: &str, message| {
            let start = line.as_ptr().addr() - text.as_ptr().addr();
            BoardError::in_text(text, start..start + line.len(), message)
        };
        let rows = text.lines().map(|line| (line, cells(line)));
        let mut rows: Vec<_> =
            rows.filter(|row| row.1.iter().any(|cell| !cell.is_empty())).collect();
        // A spreadsheet may leave whole columns empty.
        let filled = |row: &(_, Vec<String>)| {
            Vec::from_iter((0..row.1.len()).filter(|&at| !row.1[at].is_empty()))
        };
        let used: FxHashSet<usize> = rows.iter().flat_map(filled).collect();
        for (_, cells) in &mut rows {
            let mut column = 0..;
            cells.retain(|_| column.next().is_some_and(|at| used.contains(&at)));
        }
        let columns = header(&rows).map_err(|message| fault(rows[0].0, message))?;
        let mut builder = Builder::default();
        for (line, cells) in rows.drain(usize::from(columns.is_some())..) {
            let ends = match (&cells[..], columns) {
                ([alone], _) if line.starts_with(LONE_POINT) => vec![alone],
                (_, Some([a, b])) if a.max(b) < cells.len() => vec![&cells[a], &cells[b]],
                ([a, b], None) => vec![a, b],
                ([a, b, weight], None) if weight.replace(',', ".").parse::<f64>().is_ok() => {
                    vec![a, b]
                }
                _ => return Err(fault(line, NO_EDGE.into())),
            };
            add_edge(&mut builder, &ends).map_err(|message| fault(line, message))?;
        }
        builder.finish("board".into(), 1).map_err(BoardError::new)
    }

    /// The jump graph with one edge on each line.
    pub fn to_edges(&self) -> String {
        let edges = self.points().flat_map(|a| {
            self.jumps.neighbours(a).iter().filter(move |&b| a < b).map(move |b| self.list([a, b]))
        });
        let alone = (self.all() - self.jumps.live(self.all())).iter();
        edges
            .chain(alone.map(|it| format!("{LONE_POINT}{}", self.point_name(it))))
            .map(|line| line + "\n")
            .collect()
    }
}

fn add_edge(builder: &mut Builder, ends: &[&String]) -> Result<(), String> {
    if let [a, b] = ends
        && a == b
    {
        return Err(format!("a loop: no move leads from {} to itself", quoted(a)));
    }
    builder.begin_line();
    ends.iter().try_for_each(|&name| match builder.add(name)? {
        known if known == name => Ok(()),
        known => Err(format!(
            "{} and {} differ only in case, so they cannot be two points",
            quoted(known),
            quoted(name)
        )),
    })
}

/// The cells of a line without its comment and data. No name holds a separator or a quote, so
/// these need no table reader. A tuple such as `(0, 1)` becomes the name `0_1`.
fn cells(line: &str) -> Vec<String> {
    let line = line.strip_prefix(LONE_POINT).unwrap_or(line).trim_matches(is_blank);
    let line = line
        .split(['#', '{'])
        .next()
        .filter(|it| !it.starts_with("sep=") && !it.starts_with("```"));
    let mut plain = String::new();
    for (index, part) in line.unwrap_or_default().split(['(', ')']).enumerate() {
        plain += &if index % 2 == 0 {
            part.replace('"', "")
        } else {
            part.replace([' ', '\''], "").replace(',', "_")
        };
    }
    let is_padding = |it| is_blank(it) || ",;".contains(it);
    match ['\t', ';', ','].into_iter().find(|&it| plain.trim_end_matches(is_padding).contains(it)) {
        Some(separator) => plain
            .trim_end_matches(is_padding)
            .split(separator)
            .map(|it| it.trim_matches(is_blank).to_owned())
            .collect(),
        None => plain.split(is_padding).filter(|it| !it.is_empty()).map(String::from).collect(),
    }
}

/// The columns of the two ends, if the first row names columns and not points.
fn header(rows: &[(&str, Vec<String>)]) -> Result<Option<[usize; 2]>, String> {
    let [(line, first), rest @ ..] = rows else { return Ok(None) };
    let others = || rest.iter().flat_map(|row| row.1.iter().take(2));
    if first.len() < 2 || others().any(|name| first[..2].contains(name)) {
        return Ok(None);
    }
    let stem = |name: &str| name.to_lowercase().replace(|it: char| !it.is_alphabetic(), "");
    let named = Vec::from_iter((0..first.len()).filter(|&at| ENDS.contains(&&*stem(&first[at]))));
    let are_words = |least| first[..2].iter().all(|name| stem(name).chars().count() >= least);
    match named[..] {
        [a, b] | [_, a, b]
            if line.contains([',', ';', '\t']) || stem(&first[a]) != stem(&first[b]) =>
        {
            Ok(Some([a, b]))
        }
        _ if rest.is_empty() || !line.contains([',', ';', '\t']) || !are_words(1) => Ok(None),
        _ if others().all(|name| is_number(name)) => Ok(Some([0, 1])),
        _ if are_words(3) => {
            Err("this may be a header or an edge; let the first line be `source,target`".into())
        }
        _ => Ok(None),
    }
}
