//! The first line of a contest's or a benchmark's file, which gives the size of the graph.

use rustc_hash::FxHashSet;

use super::line::{Form, Line};

/// Whether the first line could give the numbers of the points and of the edges in the others.
pub fn may_be_sizes(first: &Line, others: &[Line]) -> bool {
    let numbers: Option<Vec<usize>> = first.words.iter().map(|word| word.parse().ok()).collect();
    let (points, edges) = match numbers.as_deref() {
        // Matrix Market gives the rows, the columns and the entries.
        Some(&[rows, columns, entries]) if rows == columns && has_edges(others, entries) => {
            (rows, entries)
        }
        Some(&[points, edges, ..]) => (points, edges),
        _ => return false,
    };
    has_edges(others, edges) && has_points(first, others, points)
}

/// A file that lists each edge in both directions may count it once or twice.
fn has_edges(lines: &[Line], count: usize) -> bool {
    let mut edges = Vec::new();
    for line in lines.iter().filter(|line| line.form != Form::LonePoint) {
        if let [a, b, ..] = &line.words[..] {
            edges.push([a.min(b), a.max(b)]);
        }
    }
    edges.len() == count || FxHashSet::from_iter(edges).len() == count
}

/// Points are usually numbered from 0 or from 1, and some may have no edge. Points with other names
/// must come to just that count, and the first line must be apart from them.
fn has_points(first: &Line, others: &[Line], count: usize) -> bool {
    let points: FxHashSet<&String> =
        others.iter().flat_map(|line| line.words.iter().take(2)).collect();
    let is_in_range = |point: &&String| point.parse().is_ok_and(|number: usize| number <= count);
    if points.iter().all(is_in_range) {
        return points.len() <= count;
    }
    points.len() == count && !first.words.iter().any(|word| points.contains(word))
}
