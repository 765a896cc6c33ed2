//! Where each point of a board is drawn.

use petgraph::algo::dijkstra;
use petgraph::graph::UnGraph;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::geometry::{Vector, at, bounds};
use crate::board::{Board, Point, PointSet, node};

const ATTEMPTS: usize = 12;
const ROUNDS: usize = 200;
/// Points nearer than this share of the whole cannot be told apart in any picture.
const LEAST_SPACING: f64 = 0.004;

/// A place for each point, y downward, with the top left corner at 0 and the longer side 1.
#[derive(Clone, Debug)]
pub struct Layout {
    places: Vec<Vector>,
    /// Each pair of points that are next to each other on a line, once.
    pub segments: Vec<(Point, Point)>,
}

impl Layout {
    /// The board's own coordinates, or a layout that keeps its lines straight and its points apart.
    pub fn of(board: &Board) -> Self {
        let beside = board.beside();
        let segments = pairs(board.all(), |point| beside[point.index()]);
        let given = board.coordinates().map(|all| all.iter().map(|&[x, y]| at(x, -y)).collect());
        let given = given.map(|places| Self::new(places, segments.clone()));
        given
            .filter(|layout| layout.spacing() > LEAST_SPACING)
            .unwrap_or_else(|| Self::arrange(board.size(), segments, board.lines()))
    }

    /// The jump graph of some points, laid out as a figure of its own.
    pub fn of_jumps(board: &Board, points: PointSet) -> Self {
        let members: Vec<Point> = points.iter().collect();
        let local = |point| Point::new(members.partition_point(|&it| it < point));
        let segments = pairs(points, |point| board.jumps().from(point) & points);
        let edges = segments.iter().map(|&(a, b)| (local(a), local(b))).collect();
        let figure = Self::arrange(members.len(), edges, &[]);
        let place = |point| figure.places.get(local(point).index()).copied().unwrap_or_default();
        Self { places: board.points().map(place).collect(), segments }
    }

    fn new(places: Vec<Vector>, segments: Vec<(Point, Point)>) -> Self {
        let (corner, size) = bounds(places.iter().copied());
        let scale = size.x.max(size.y).max(1e-300).recip();
        Self {
            places: places.into_iter().map(|place| (place - corner) * scale).collect(),
            segments,
        }
    }

    pub fn place(&self, point: Point) -> Vector {
        self.places[point.index()]
    }

    pub fn size(&self) -> Vector {
        bounds(self.places.iter().copied()).1
    }

    /// The least distance between two different places.
    pub fn spacing(&self) -> f64 {
        let earlier = |(index, &a): (usize, &Vector)| {
            self.places[..index].iter().map(move |&b| (a - b).length())
        };
        self.places.iter().enumerate().flat_map(earlier).fold(1.0, f64::min)
    }

    /// How well the points stand clear of one another, and of the segments that they are not on.
    fn clarity(&self) -> f64 {
        let clearances = self.segments.iter().flat_map(|&(a, b)| {
            let others = PointSet::first_n(self.places.len()).without(a).without(b).iter();
            others.map(move |it| self.place(it).distance_to_segment(self.place(a), self.place(b)))
        });
        clearances.fold(self.spacing(), |least, clearance| least.min(3.0 * clearance))
    }

    fn arrange(size: usize, segments: Vec<(Point, Point)>, lines: &[Vec<Point>]) -> Self {
        let distances = distances(size, &segments);
        // A fixed seed: the same board always gives the same picture.
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mut coordinate = || f64::from(random.next_u32()) / f64::from(u32::MAX) * 4.0;
        let attempts = (0..ATTEMPTS).map(|_| {
            relaxed((0..size).map(|_| at(coordinate(), coordinate())).collect(), &distances)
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

/// Stress majorisation: each point moves to where the others' distances would have it.
fn relaxed(mut places: Vec<Vector>, distances: &[Vec<f64>]) -> (f64, Vec<Vector>) {
    let mut stress = 0.0;
    for _ in 0..ROUNDS {
        stress = 0.0;
        for (index, row) in distances.iter().enumerate() {
            let (here, mut sum, mut weights) = (places[index], Vector::default(), 0.0);
            for (&other, &wanted) in places.iter().zip(row).filter(|(_, wanted)| **wanted > 0.0) {
                let weight = (wanted * wanted).recip();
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
        size.x + 1.5 * size.y + 0.1 * (first.y + 0.1 * first.x + 0.05 * second.y - 0.01 * second.x)
    };
    turned.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_else(|| places.to_vec())
}
