//! Telling which challenges are alike under a board's symmetries, however many those are.

use crate::board::{Board, Jumps, MOST_POINTS, Permutation, Point, PointSet, Shape};
use crate::limits::{MemoryReservation, StepCounter, Stopped, Watch};

/// How many jumps away a point's colour looks.
const ROUNDS: usize = 3;

/// The part that each point plays in a challenge. Those that are not `free` are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Roles {
    pub free: PointSet,
    /// At most one of the free points.
    pub leave: PointSet,
    /// At most one of the free points.
    pub start: PointSet,
}

impl Roles {
    fn of(self, point: Point) -> u64 {
        let roles = [self.start, self.leave, self.free];
        roles.iter().fold(0, |code, role| 2 * code + u64::from(role.contains(point)))
    }

    /// A number for each point from its role, its surroundings and the `fixed` points, such that
    /// a symmetry which keeps those takes each number along.
    fn colours(self, jumps: &Jumps, points: PointSet, fixed: PointSet) -> [u64; MOST_POINTS] {
        let mut colours = [0; MOST_POINTS];
        for point in points {
            let place = if fixed.contains(point) { point.index() as u64 + 1 } else { 0 };
            colours[point.index()] = 8 * place + self.of(point);
        }
        for _ in 0..ROUNDS {
            let mixed = colours.map(|colour| PointSet(colour).scrambled().rotate_left(32));
            for point in points {
                let seen = jumps.neighbours(point).iter().map(|it| mixed[it.index()]);
                colours[point.index()] = seen.fold(colours[point.index()], u64::wrapping_add);
            }
        }
        colours
    }
}

pub struct Classes<'w> {
    jumps: &'w Jumps,
    points: PointSet,
    /// For each base point in turn, where it can go while the earlier ones stay, and how.
    transversals: Vec<Vec<(Point, Permutation)>>,
    /// For each point, those that it can change places with while all others stay.
    twins: Vec<PointSet>,
    steps: StepCounter<'w>,
    memory: MemoryReservation<'w>,
}

impl<'w> Classes<'w> {
    pub fn new(board: &'w Board, watch: &'w Watch) -> Result<Self, Stopped> {
        let (shape, points) = (Shape::of_lines(board), board.all());
        let fixing = |fixed| shape.symmetries(fixed, &mut || watch.check().is_ok());
        let mut twins: Vec<_> = points.iter().map(PointSet::only).collect();
        for class in shape.twins() {
            // Such a class looks at pairs of points only, and the lines may still tell it apart.
            if fixing(points - class).order == (1..=class.len()).product() {
                class.iter().for_each(|point| twins[point.index()] = class);
            }
        }
        let transversals = fixing(PointSet::NONE).transversals();
        watch.check()?;
        let (steps, memory) = (watch.step_counter(), watch.reservation());
        Ok(Self { jumps: board.jumps(), points, transversals, twins, steps, memory })
    }

    /// The same for two challenges exactly when they are alike.
    ///
    /// Base point by base point, only the images that give it the greatest key go on. Any key that
    /// symmetries take along is exact, and one that seldom ties is fast.
    pub fn representative(&mut self, roles: Roles) -> Result<Roles, Stopped> {
        let (mut images, mut fixed) = (vec![roles], PointSet::NONE);
        for ways in &self.transversals {
            let (mut greatest, mut next) = (None, Vec::new());
            for image in images {
                self.steps.add(self.points.len())?;
                self.memory.resize(4 * size_of_val(&next[..]))?;
                let colours = image.colours(self.jumps, self.points, fixed);
                let mut tried = PointSet::NONE;
                for &(point, way) in ways {
                    let near = (self.jumps.neighbours(point) & image.free).len();
                    let key = Some((image.of(point), near, colours[point.index()]));
                    if key > greatest {
                        (greatest, next, tried) = (key, Vec::new(), PointSet::NONE);
                    }
                    if key == greatest && !tried.contains(point) {
                        tried |= self.twins[point.index()];
                        let [free, leave, start] = [image.free, image.leave, image.start]
                            .map(|role| self.points.filter(|it| role.contains(way.apply(it))));
                        next.push(Roles { free, leave, start });
                    }
                }
            }
            next.sort_unstable();
            next.dedup();
            (images, fixed) = (next, fixed.with(ways[0].0));
        }
        Ok(images[0])
    }
}
