//! Where each point of a board is drawn.

use petgraph::algo::dijkstra;
use petgraph::graph::UnGraph;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::geometry::{Vector, at, bounds};
use crate::board::{Board, Point, PointSet, node};

const ATTEMPTS: usize = 12;
const ROUNDS: usize = 200;
/// How much more the distances along a line count than the others.
const LINE_PULL: f64 = 4.0;
const CHAIN_ROW: f64 = 12.0;
/// Points nearer than this share of the whole cannot be told apart in any picture.
const LEAST_SPACING: f64 = 0.004;

/// A place for each point, y downward, with the top left corner at 0 and the longer side 1.
#[derive(Clone, Debug)]
pub struct Layout {
    places: Vec<Vector>,
    /// Each pair of points that are next to each other on a line, once.
    pub segments: Vec<(Point, Point)>,
    /// The side of the squares that are drawn in place of the segments, on a chessboard.
    square: Option<f64>,
}

/// A square of a chessboard.
pub struct Square {
    /// Counted from the top left.
    pub column: u16,
    pub row: u16,
    pub corner: Vector,
    pub side: f64,
    pub is_dark: bool,
}

impl Layout {
    /// The board's own coordinates, or a layout that keeps its lines straight and its points apart.
    pub fn of(board: &Board) -> Self {
        let beside = board.beside();
        let segments = pairs(board.all(), |point| beside[point.index()]);
        let given = board.coordinates().map(|all| all.iter().map(|&[x, y]| at(x, -y)).collect());
        let given = given.map(|places| Self::new(places, segments.clone()));
        match given.filter(|layout| layout.spacing() > LEAST_SPACING) {
            Some(layout) if board.piece().is_some() => layout.on_squares(),
            Some(layout) => layout,
            None => Self::arrange(board.size(), segments, board.lines()),
        }
    }

    /// A grid, shrunk to make room for a square round each point.
    fn on_squares(self) -> Self {
        let spacing = self.spacing();
        let (scale, half) = ((1.0 + spacing).recip(), at(spacing, spacing) * 0.5);
        let places = self.places.iter().map(|&place| (place + half) * scale).collect();
        Self { places, square: Some(spacing * scale), ..self }
    }

    /// The square of each point in turn, or none. That at the bottom left is dark, as in chess.
    pub fn squares(&self) -> Vec<Square> {
        let Some(side) = self.square else { return Vec::new() };
        let rows = (self.size().y / side).round() as u16;
        let square = |&place: &Vector| {
            let [column, row] = [place.x, place.y].map(|it| (it / side) as u16);
            let (corner, is_dark) = (place - at(side, side) * 0.5, (rows - row + column) % 2 == 1);
            Square { column, row, corner, side, is_dark }
        };
        self.places.iter().map(square).collect()
    }

    /// The jump graph of a board: each group laid out on its own, and the groups in rows.
    pub fn of_jumps(board: &Board) -> Self {
        let points = board.all();
        let jumps_in = |set: PointSet| pairs(set, |point| board.jumps().neighbours(point) & set);
        let mut places = vec![Vector::default(); board.size()];
        let (mut corner, mut bottom) = (Vector::default(), 0.0_f64);
        for group in board.jumps().groups(points) {
            let local = |point| Point::new(group.iter().take_while(|&it| it < point).count());
            let edges = jumps_in(group).into_iter().map(|(a, b)| (local(a), local(b))).collect();
            let figure = Self::arrange(group.len(), edges, &[]);
            let scale = figure.spacing().recip();
            if corner.x + figure.size().x * scale > (points.len() as f64).sqrt() * 1.5
                && corner.x > 0.0
            {
                corner = at(0.0, bottom + 1.0);
            }
            for point in group {
                places[point.index()] = corner + figure.place(local(point)) * scale;
            }
            bottom = bottom.max(corner.y + figure.size().y * scale);
            corner.x += figure.size().x * scale + 1.2;
        }
        Self::new(places, jumps_in(points))
    }

    fn new(places: Vec<Vector>, segments: Vec<(Point, Point)>) -> Self {
        let (corner, size) = bounds(places.iter().copied());
        let scale = size.x.max(size.y).max(1e-300).recip();
        Self {
            places: places.into_iter().map(|place| (place - corner) * scale).collect(),
            segments,
            square: None,
        }
    }

    pub fn points(&self) -> PointSet {
        PointSet::first_n(self.places.len())
    }

    pub fn place(&self, point: Point) -> Vector {
        self.places[point.index()]
    }

    pub fn size(&self) -> Vector {
        bounds(self.places.iter().copied()).1 + at(1.0, 1.0) * self.square.unwrap_or(0.0)
    }

    /// The least distance between two different places.
    pub fn spacing(&self) -> f64 {
        let gaps = pairs(self.points(), |_| self.points()).into_iter();
        gaps.map(|(a, b)| (self.place(a) - self.place(b)).length()).fold(1.0, f64::min)
    }

    /// How well the points stand clear of one another, and of the segments that they are not on.
    fn clarity(&self) -> f64 {
        let clearances = self.segments.iter().flat_map(|&(a, b)| {
            let others = self.points().without(a).without(b).iter();
            others.map(move |it| self.place(it).distance_to_segment(self.place(a), self.place(b)))
        });
        clearances.fold(self.spacing(), |least, clearance| least.min(3.0 * clearance))
    }

    fn arrange(size: usize, segments: Vec<(Point, Point)>, lines: &[Vec<Point>]) -> Self {
        let distances = distances(size, &segments);
        if let Some(places) = chain(&distances, segments.len())
            .filter(|_| lines.len() <= 1 || lines.len() == segments.len())
        {
            return Self::new(places, segments);
        }
        let mut collinear = vec![PointSet::NONE; size];
        for line in lines.iter().filter(|line| line.len() > 2) {
            let points = line.iter().copied().collect();
            line.iter().for_each(|point| collinear[point.index()] |= points);
        }
        // A fixed seed: the same board always gives the same picture.
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mut coordinate = || f64::from(random.next_u32()) / f64::from(u32::MAX) * 4.0;
        let attempts = (0..ATTEMPTS).map(|_| {
            relaxed(
                (0..size).map(|_| at(coordinate(), coordinate())).collect(),
                &distances,
                &collinear,
            )
        });
        let (_, places) = attempts.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let circle = (0..size).map(|index| Vector::on_dial(index as f64 / size as f64)).collect();
        // Straight lines are worth some crowding, and a circle is the last resort.
        let candidates =
            [(straightened(places.clone(), lines), 1.0), (places, 0.3), (circle, 0.15)];
        let scored = candidates.into_iter().map(|(places, worth)| {
            let layout = Self::new(upright(&places, &segments), segments.clone());
            (worth * (layout.clarity() + layout.spacing() / 20.0), layout)
        });
        scored
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .expect("three candidates")
            .1
    }
}

fn pairs(points: PointSet, neighbours: impl Fn(Point) -> PointSet) -> Vec<(Point, Point)> {
    let later = |a| neighbours(a).iter().filter(move |&b| a < b).map(move |b| (a, b));
    points.iter().flat_map(later).collect()
}

/// Steps between each two points; separate parts are kept a little further apart than any.
fn distances(size: usize, segments: &[(Point, Point)]) -> Vec<Vec<f64>> {
    let (mut graph, points) = (UnGraph::<(), ()>::default(), PointSet::first_n(size));
    points.iter().for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(segments.iter().map(|&(a, b)| (node(a), node(b))));
    let steps: Vec<_> =
        points.iter().map(|from| dijkstra(&graph, node(from), None, |_| 1_u32)).collect();
    let apart = steps.iter().flat_map(|row| row.values()).max().unwrap_or(&0) + 1;
    let row = |from: Point| {
        points
            .iter()
            .map(|to| f64::from(*steps[from.index()].get(&node(to)).unwrap_or(&apart)))
            .collect()
    };
    points.iter().map(row).collect()
}

/// The places of a figure that is a single chain: one level line, or rows that turn at each end.
fn chain(distances: &[Vec<f64>], segments: usize) -> Option<Vec<Vector>> {
    let last = segments as f64;
    let is_end = |row: &&Vec<f64>| {
        row.contains(&last) && row.iter().sum::<f64>() == last * (last + 1.0) / 2.0
    };
    let steps = distances.iter().find(is_end).filter(|_| segments + 1 == distances.len())?;
    let place = |step: &f64| {
        let (row, column) = ((step / CHAIN_ROW).floor(), step % CHAIN_ROW);
        at(if row % 2.0 == 0.0 { column } else { CHAIN_ROW - 1.0 - column }, row)
    };
    Some(steps.iter().map(place).collect())
}

/// Stress majorisation: each point moves to where the others' distances would have it.
fn relaxed(
    mut places: Vec<Vector>,
    distances: &[Vec<f64>],
    collinear: &[PointSet],
) -> (f64, Vec<Vector>) {
    let mut stress = 0.0;
    for _ in 0..ROUNDS {
        stress = 0.0;
        for (index, row) in distances.iter().enumerate() {
            let (here, mut sum, mut weights) = (places[index], Vector::default(), 0.0);
            for point in PointSet::first_n(places.len()).without(Point::new(index)) {
                let (other, wanted) = (places[point.index()], row[point.index()]);
                let pull = if collinear[index].contains(point) { LINE_PULL } else { 1.0 };
                let weight = pull / (wanted * wanted);
                sum = sum + (other + (here - other).unit() * wanted) * weight;
                weights += weight;
                stress += weight * ((here - other).length() - wanted).powi(2);
            }
            if weights > 0.0 {
                places[index] = sum * weights.recip();
            }
        }
    }
    (stress, places)
}

/// Moves the points of every line, a little at a time, onto one straight line.
fn straightened(mut places: Vec<Vector>, lines: &[Vec<Point>]) -> Vec<Vector> {
    // More lines than this cannot all be straight on 64 points.
    let long = || lines.iter().filter(|line| line.len() > 2).take(700);
    for _ in 0..2 * ROUNDS {
        let mut shifts = vec![(Vector::default(), 1.0); places.len()];
        for line in long() {
            let on_line = || line.iter().map(|point| places[point.index()]);
            let centre =
                on_line().fold(Vector::default(), |sum, it| sum + it) * (line.len() as f64).recip();
            let across =
                (places[line[0].index()] - places[line[line.len() - 1].index()]).unit().turned();
            for (point, place) in line.iter().zip(on_line()) {
                let (shift, pulls) = &mut shifts[point.index()];
                (*shift, *pulls) = (*shift + across * (centre - place).dot(across), *pulls + 1.0);
            }
        }
        for (place, (shift, pulls)) in places.iter_mut().zip(shifts) {
            *place = *place + shift * f64::recip(pulls);
        }
    }
    places
}

/// Turns the figure so that a segment is level, it is wide and compact, and it starts top left.
fn upright(places: &[Vector], segments: &[(Point, Point)]) -> Vec<Vector> {
    let levels =
        segments.iter().take(128).map(|&(a, b)| (places[b.index()] - places[a.index()]).unit());
    let turns = levels.flat_map(|it| [(it, 1.0), (it, -1.0), (it * -1.0, 1.0), (it * -1.0, -1.0)]);
    let turned = turns.map(|(right, flip)| -> Vec<Vector> {
        places.iter().map(|place| at(place.dot(right), flip * place.dot(right.turned()))).collect()
    });
    let cost = |places: &Vec<Vector>| {
        let (corner, size) = bounds(places.iter().copied());
        let (first, second) = (places[0] - corner, places[1] - corner);
        // A star or a triangle stands on its base, with one point at the top.
        let at_top = places.iter().filter(|place| place.y - corner.y < 0.05 * size.y).count();
        let start = first.y + 0.1 * first.x + 0.05 * second.y - 0.01 * second.x;
        size.x + 1.5 * size.y + 0.1 * start + if at_top > 1 { 0.03 * size.y } else { 0.0 }
    };
    turned.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_else(|| places.to_vec())
}
