//! The jump graph in nauty's graph6 and in Graphviz's dot.

use petgraph::dot::{Config, Dot};
use petgraph::graph6::{ToGraph6, from_graph6_representation};

use super::{Board, BoardError, Point, PointSet};
use crate::text::{is_blank, quoted};

pub const HEADER: &str = ">>graph6<<";

impl Board {
    /// One graph in graph6, with or without the header. Its points are `0`, `1` and so on, and a
    /// move is one step along an edge.
    ///
    /// # Errors
    /// If the text is not exactly one graph of 1 to 64 points.
    pub fn from_graph6(text: &str) -> Result<Self, BoardError> {
        let text = text.trim_matches(is_blank);
        let code = text.strip_prefix(HEADER).unwrap_or(text).trim_start_matches(is_blank);
        let size = checked_size(code).map_err(BoardError::new)?;
        BoardError::unless_it_fits("the graph", size)?;
        let (_, edges) = from_graph6_representation::<u32>(code.to_owned());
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

/// The number of points. It checks all that petgraph's decoder would panic at or overlook.
fn checked_size(code: &str) -> Result<usize, String> {
    for (mark, name) in [(':', "sparse6"), (';', "sparse6"), ('&', "digraph6")] {
        if code.starts_with(mark) || code.starts_with(&format!(">>{name}<<")) {
            return Err(format!(
                "this is {name}, which is not read; give an undirected graph in graph6"
            ));
        }
    }
    if code.contains('\n') {
        return Err("there is more than one graph; a board is one".into());
    } else if let Some(stray) = code.chars().find(|it| !('?'..='~').contains(it)) {
        return Err(format!(
            "not graph6: it holds {}, and graph6 has only `?` to `~`",
            quoted(&stray.to_string())
        ));
    }
    let number =
        |bytes: &[u8]| bytes.iter().fold(0, |sum, byte| sum << 6 | usize::from(byte - b'?'));
    let (size, body) = match code.as_bytes() {
        [b'~', rest @ ..] if rest.len() >= 3 => (number(&rest[..3]), &rest[3..]),
        [first @ b'@'..=b'}', rest @ ..] => (number(&[*first]), rest),
        _ => (0, &[][..]),
    };
    let bits = size as u64 * size.saturating_sub(1) as u64 / 2;
    let padding = (1 << (bits.next_multiple_of(6) - bits)) - 1;
    if size == 0 {
        Err("not a graph with at least one point in graph6".into())
    } else if body.len() as u64 != bits.div_ceil(6) {
        Err(format!(
            "damaged graph6: the edges of {size} points take {} characters, not {}",
            bits.div_ceil(6),
            body.len()
        ))
    } else if body.last().is_some_and(|last| (last - b'?') & padding != 0) {
        Err("damaged graph6: its last character has bits that stand for no edge".into())
    } else {
        Ok(size)
    }
}
