//! The jump graph in nauty's graph6 and sparse6, and in Graphviz's dot.

use petgraph::dot::{Config, Dot};
use petgraph::graph6::{ToGraph6, from_graph6_representation};

use super::{Board, BoardError, BoardErrorKind, Point, PointSet, sparse6};
use crate::text::{is_blank, quoted};

/// The text without blanks round it, or the header that a file may begin with.
pub fn without_header(text: &str) -> &str {
    let text = text.trim_matches(is_blank);
    let code = [">>graph6<<", ">>sparse6<<"].iter().find_map(|header| text.strip_prefix(header));
    code.unwrap_or(text).trim_start_matches(is_blank)
}

impl Board {
    /// One graph in graph6 or sparse6, with or without the header. Its points are `0`, `1` and so
    /// on, and a move is one step along an edge.
    ///
    /// # Errors
    /// If the text is not exactly one graph of 1 to 64 points.
    pub fn from_graph6(text: &str) -> Result<Self, BoardError> {
        let code = without_header(text);
        let damaged = |message: String| BoardErrorKind::Format.error(message);
        let (size, body) = size_and_body(code).map_err(damaged)?;
        let edges = if code.starts_with(':') {
            BoardError::unless_it_fits("the graph", size)?;
            sparse6::edges(size, body)?
        } else {
            check_graph6(size, body).map_err(damaged)?;
            BoardError::unless_it_fits("the graph", size)?;
            from_graph6_representation::<u32>(code.to_owned()).1
        };
        let line = |&(a, b): &(u32, u32)| vec![Point::new(a as usize), Point::new(b as usize)];
        let mut lines: Vec<_> = edges.iter().map(line).collect();
        let linked: PointSet = lines.iter().flatten().copied().collect();
        lines.extend((PointSet::first_n(size) - linked).iter().map(|point| vec![point]));
        let names = (0..size).map(|index| index.to_string()).collect();
        Ok(Self::assemble(code.to_owned(), names, lines, 1, None))
    }

    /// The jump graph in graph6, with the points in the board's order.
    pub fn to_graph6(&self) -> String {
        self.graph.graph6_string()
    }

    /// The jump graph in Graphviz's dot language.
    pub fn to_dot(&self) -> String {
        let named = self.graph.map(|_, &point| self.point_name(point), |_, ()| "");
        Dot::with_config(&named, &[Config::EdgeNoLabel]).to_string()
    }
}

/// The number of points, and the characters that hold the edges.
fn size_and_body(code: &str) -> Result<(usize, &[u8]), String> {
    for (mark, name) in [(';', "incremental sparse6"), ('&', "digraph6")] {
        if code.starts_with(mark) || code.starts_with(&format!(">>{name}<<")) {
            return Err(format!(
                "this is {name}, which is not read; give an undirected graph in graph6 or sparse6"
            ));
        }
    }
    let (name, code) = code.strip_prefix(':').map_or(("graph6", code), |rest| ("sparse6", rest));
    if code.contains('\n') {
        return Err("there is more than one graph; a board is one".into());
    } else if let Some(stray) = code.chars().find(|it| !('?'..='~').contains(it)) {
        return Err(format!(
            "not {name}: it holds {}, and {name} has only `?` to `~`",
            quoted(&stray.to_string())
        ));
    }
    let parts = match code.as_bytes() {
        [b'~', b'~', ..] => return Err(format!("damaged {name}, or far more than 64 points")),
        [b'~', rest @ ..] => rest.split_at_checked(3),
        bytes => bytes.split_at_checked(1),
    };
    let (digits, body) = parts.unwrap_or_default();
    match digits.iter().fold(0, |sum, byte| sum << 6 | usize::from(byte - b'?')) {
        0 => Err(format!("not a graph with at least one point in {name}")),
        size => Ok((size, body)),
    }
}

/// Checks all that petgraph's decoder would panic at or overlook.
fn check_graph6(size: usize, body: &[u8]) -> Result<(), String> {
    let bits = size as u64 * (size - 1) as u64 / 2;
    let padding = (1 << (bits.next_multiple_of(6) - bits)) - 1;
    if body.len() as u64 != bits.div_ceil(6) {
        Err(format!(
            "damaged graph6: the edges of {size} points take {} characters, not {}",
            bits.div_ceil(6),
            body.len()
        ))
    } else if body.last().is_some_and(|last| (last - b'?') & padding != 0) {
        Err("damaged graph6: its last character has bits that stand for no edge".into())
    } else {
        Ok(())
    }
}
