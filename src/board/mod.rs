//! Boards: points, lines, the jump graph and symmetries.

mod builder;
pub mod edges;
mod error;
pub mod family;
mod file;
pub mod graph6;
mod jumps;
pub mod names;
mod point;
mod shape;
mod sparse6;
mod star;
mod symmetry;

use petgraph::graph::{NodeIndex, UnGraph};
use rustc_hash::FxHashMap;

pub use error::{BoardError, BoardErrorKind};
pub use jumps::Jumps;
pub use point::{MOST_POINTS, Point, PointSet};
pub use shape::Shape;
pub use symmetry::{Permutation, Symmetries};

use crate::text::{printable, quoted};

/// Up to 64 named points on straight lines.
#[derive(Clone, Debug)]
pub struct Board {
    name: String,
    point_names: Vec<String>,
    by_folded_name: FxHashMap<String, Point>,
    lines: Vec<Vec<Point>>,
    jump_length: usize,
    coordinates: Option<Vec<[f64; 2]>>,
    piece: Option<&'static str>,
    graph: UnGraph<Point, ()>,
    jumps: Jumps,
}

impl Board {
    /// The five-pointed star with all ten points: tips `A` to `E`, crossings `F` to `J`.
    pub fn classic() -> Self {
        Self::from_toml(include_str!("../../boards/classic.toml")).expect("a valid built-in board")
    }

    /// The classic star without the crossing `H`.
    pub fn nine() -> Self {
        Self::from_toml(include_str!("../../boards/nine.toml")).expect("a valid built-in board")
    }

    /// The star with `tips` tips, each joined to the `step`-th next, and every crossing a point.
    ///
    /// # Errors
    /// Unless `2 ≤ step < tips / 2` and `tips · step ≤ 64`.
    pub fn star(tips: usize, step: usize) -> Result<Self, BoardError> {
        star::build(tips, step)
    }

    /// The board with these lines of named points, on which a move goes `jump_length` steps.
    ///
    /// ```
    /// let board = pentalpha::Board::from_lines([["A", "B", "C"], ["C", "D", "E"]], 2)?;
    /// assert_eq!(board.moves_text(&Vec::from_iter(board.moves())), "A-C C-A C-E E-C");
    /// assert_eq!(pentalpha::petgraph::algo::connected_components(board.graph()), 3);
    /// # Ok::<(), pentalpha::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// Unless there are 1 to 64 valid names, none twice on a line, and 1 to 63 steps.
    pub fn from_lines(
        lines: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
        jump_length: usize,
    ) -> Result<Self, BoardError> {
        let mut builder = builder::Builder::default();
        for line in lines {
            builder.begin_line();
            for name in line {
                builder.add(name.as_ref())?;
            }
        }
        builder.finish("board".into(), jump_length)
    }

    /// Reads the text of a board file.
    ///
    /// # Errors
    /// If the text is not a valid board; the error gives the place of the fault.
    pub fn from_toml(text: &str) -> Result<Self, BoardError> {
        Self::from_file_text("board", text)
    }

    /// As [`Board::from_toml`], for a board that is called `default_name` unless it says.
    pub(crate) fn from_file_text(default_name: &str, text: &str) -> Result<Self, BoardError> {
        file::parse(default_name, text)
    }

    /// The board as the text of a board file.
    pub fn to_toml(&self) -> String {
        file::print(self)
    }

    /// The names must be valid and distinct, and each line free of repeats.
    fn assemble(
        name: String,
        point_names: Vec<String>,
        lines: Vec<Vec<Point>>,
        jump_length: usize,
        coordinates: Option<Vec<[f64; 2]>>,
    ) -> Self {
        let points = PointSet::first_n(point_names.len());
        let mut graph = UnGraph::default();
        for point in points {
            graph.add_node(point);
        }
        for span in lines.iter().flat_map(|line| line.windows(jump_length + 1)) {
            // Updating, not adding: two lines that allow the same jump give one move.
            graph.update_edge(node(span[0]), node(span[jump_length]), ());
        }
        let by_folded_name =
            point_names.iter().map(|name| names::fold(name).into_owned()).zip(points).collect();
        let jumps = Jumps::of(&graph);
        Self {
            name,
            point_names,
            by_folded_name,
            lines,
            jump_length,
            coordinates,
            piece: None,
            graph,
            jumps,
        }
    }

    /// The same board with other names for its points, given in the board's order.
    ///
    /// # Errors
    /// Unless there is one valid, distinct name for each point.
    pub fn with_labels(self, labels: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let labels: Vec<String> = labels.iter().map(|label| label.as_ref().to_owned()).collect();
        if labels.len() != self.size() {
            return Err(BoardErrorKind::Labels.error(format!(
                "the board has {} points but {} names are given; give one for each of {}",
                self.size(),
                labels.len(),
                self.list(self.all()),
            )));
        }
        for (index, label) in labels.iter().enumerate() {
            names::validate(label)?;
            if labels[..index].iter().any(|earlier| names::fold(earlier) == names::fold(label)) {
                let name = quoted(label);
                return Err(BoardErrorKind::PointName
                    .error(format!("{name} is given twice; each point needs its own name")));
            }
        }
        let named =
            Self::assemble(self.name, labels, self.lines, self.jump_length, self.coordinates);
        Ok(Self { piece: self.piece, ..named })
    }

    pub(crate) fn renamed(self, name: &str) -> Self {
        Self { name: printable(name), ..self }
    }

    /// What the board is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Every point, in the board's order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        self.all().iter()
    }

    /// The point with this name, in any letter case.
    pub fn point(&self, name: &str) -> Option<Point> {
        self.by_folded_name.get(&*names::fold(name)).copied()
    }

    /// The name of a point, or `?` for a point that this board does not have.
    pub fn point_name(&self, point: Point) -> &str {
        self.point_names.get(point.index()).map_or("?", String::as_str)
    }

    /// The number of points.
    ///
    /// ```
    /// assert_eq!(pentalpha::Board::classic().size(), 10);
    /// ```
    #[doc(alias = "len")]
    pub fn size(&self) -> usize {
        self.point_names.len()
    }

    pub(crate) fn all(&self) -> PointSet {
        PointSet::first_n(self.size())
    }

    /// The points of each line, in order along it.
    pub fn lines(&self) -> &[Vec<Point>] {
        &self.lines
    }

    /// The steps along a line in one move.
    pub fn jump_length(&self) -> usize {
        self.jump_length
    }

    /// `[x, y]` for each point, y upward, if the board gives them.
    pub(crate) fn coordinates(&self) -> Option<&[[f64; 2]]> {
        self.coordinates.as_deref()
    }

    /// On a chessboard, the piece whose move a counter makes.
    pub(crate) fn piece(&self) -> Option<&'static str> {
        self.piece
    }

    /// The jump graph: an edge joins two points when one move leads from one to the other.
    /// The node of a point has the point's [`index`](Point::index).
    pub fn graph(&self) -> &UnGraph<Point, ()> {
        &self.graph
    }

    pub(crate) fn jumps(&self) -> &Jumps {
        &self.jumps
    }

    /// The points that are at an end of every line through them.
    pub(crate) fn tips(&self) -> PointSet {
        let inner = self.lines.iter().flat_map(|line| line.windows(3)).map(|three| three[1]);
        self.all() - inner.collect()
    }

    /// For each point, the points one step away along a line.
    pub(crate) fn beside(&self) -> Vec<PointSet> {
        let mut beside = vec![PointSet::NONE; self.size()];
        for pair in self.lines.iter().flat_map(|line| line.windows(2)) {
            beside[pair[0].index()] |= PointSet::only(pair[1]);
            beside[pair[1].index()] |= PointSet::only(pair[0]);
        }
        beside
    }

    /// Whether some step is drawn right over another point, as on a rook's board.
    pub(crate) fn has_long_steps(&self) -> bool {
        let Some(places) = self.coordinates() else { return false };
        let is_between = |[ax, ay]: [f64; 2], [x, y]: [f64; 2], [bx, by]: [f64; 2]| {
            (x - ax) * (by - y) == (y - ay) * (bx - x)
                && (x - ax) * (bx - x) + (y - ay) * (by - y) > 0.0
        };
        let mut steps = self.lines.iter().flat_map(|line| line.windows(2));
        steps.any(|step| {
            places
                .iter()
                .any(|&it| is_between(places[step[0].index()], it, places[step[1].index()]))
        })
    }

    /// The steps between two points, if they share a line.
    pub(crate) fn steps_between(&self, a: Point, b: Point) -> Option<usize> {
        let place = |line: &[Point], point| line.iter().position(|&it| it == point);
        self.lines.iter().find_map(|line| Some(place(line, a)?.abs_diff(place(line, b)?)))
    }

    /// Whether the points follow one another along one line, in either direction.
    pub(crate) fn is_straight(&self, path: &[Point]) -> bool {
        let mut runs = self.lines.iter().flat_map(|line| line.windows(path.len().max(1)));
        runs.any(|run| run == path || run.iter().rev().eq(path))
    }

    /// The points' names with spaces between them.
    pub(crate) fn list(&self, points: impl IntoIterator<Item = Point>) -> String {
        points.into_iter().map(|point| self.point_name(point)).collect::<Vec<_>>().join(" ")
    }
}

/// A point's node in [`Board::graph`].
pub(crate) fn node(point: Point) -> NodeIndex {
    NodeIndex::new(point.index())
}
