//! Finding the symmetries of a [`Shape`] without listing them.
//!
//! Points are fixed one after another. At each step one symmetry is sought for each image that the
//! next point does not have yet, which gives generators and the exact order of even a huge group.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::{MOST_POINTS, Point, PointSet, Shape};

/// A renaming of the points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Permutation([Point; MOST_POINTS]);

impl Permutation {
    pub fn identity() -> Self {
        Self(std::array::from_fn(Point::new))
    }

    pub fn apply(&self, point: Point) -> Point {
        self.0[point.index()]
    }

    /// This one first, and `next` after it.
    pub fn then(&self, next: &Self) -> Self {
        Self(self.0.map(|point| next.apply(point)))
    }
}

/// A group of symmetries.
#[derive(Clone, Debug)]
pub struct Symmetries {
    /// Those that fix the most points come first.
    generators: Vec<Permutation>,
    /// Each base point, last first, with the number of generators that fix all those before it.
    bases: Vec<(Point, usize)>,
    pub order: BigUint,
    /// The points that no symmetry moves.
    pub fixed: PointSet,
    /// The first point of each orbit.
    pub leaders: PointSet,
}

impl Symmetries {
    /// The points that this one can go to.
    pub fn orbit(&self, point: Point) -> PointSet {
        orbit(&self.generators, point)
    }

    /// For each base point in turn: the points that it can go to while the earlier ones stay,
    /// each with a symmetry that takes it there.
    pub fn transversals(&self) -> Vec<Vec<(Point, Permutation)>> {
        self.bases
            .iter()
            .rev()
            .map(|&(base, count)| ways(&self.generators[..count], base))
            .collect()
    }

    /// The points that this one can go to, each with a symmetry that takes it there.
    pub fn ways_from(&self, point: Point) -> Vec<(Point, Permutation)> {
        ways(&self.generators, point)
    }

    /// The sets of points that the symmetries fix, each with its number of symmetries. Where a
    /// symmetry maps one such set to another, the two are listed as one. The group must be small,
    /// since this visits every element.
    pub fn fixed_sets(&self) -> Vec<(PointSet, usize)> {
        let mut elements = vec![Permutation::identity()];
        for ways in self.transversals() {
            let products =
                elements.iter().flat_map(|map| ways.iter().map(|(_, way)| way.then(map)));
            elements = products.collect();
        }
        let mut unlisted = BTreeMap::<PointSet, usize>::new();
        for map in elements {
            *unlisted
                .entry(PointSet::EVERY.filter(|point| map.apply(point) == point))
                .or_default() += 1;
        }
        let mut listed = Vec::new();
        while let Some((first, mut symmetries)) = unlisted.pop_first() {
            let mut alike = vec![first];
            while let Some(set) = alike.pop() {
                for generator in &self.generators {
                    let image = set.iter().map(|point| generator.apply(point)).collect();
                    if let Some(more) = unlisted.remove(&image) {
                        symmetries += more;
                        alike.push(image);
                    }
                }
            }
            listed.push((first, symmetries));
        }
        listed
    }

    /// Every element of a subgroup of at most `limit` elements; the whole group if it is so small.
    pub fn subgroup(&self, limit: usize) -> Vec<Permutation> {
        let (mut chosen, mut elements) = (Vec::new(), vec![Permutation::identity()]);
        for generator in &self.generators {
            chosen.push(*generator);
            match closure(&chosen, limit) {
                Some(larger) => elements = larger,
                None => drop(chosen.pop()),
            }
        }
        elements
    }
}

fn ways(generators: &[Permutation], from: Point) -> Vec<(Point, Permutation)> {
    let mut ways = vec![(from, Permutation::identity())];
    let (mut reached, mut next) = (PointSet::only(from), 0);
    while let Some(&(point, way)) = ways.get(next) {
        for generator in generators {
            let image = generator.apply(point);
            if !reached.contains(image) {
                reached = reached.with(image);
                ways.push((image, way.then(generator)));
            }
        }
        next += 1;
    }
    ways
}

fn closure(generators: &[Permutation], limit: usize) -> Option<Vec<Permutation>> {
    let mut elements = vec![Permutation::identity()];
    let mut known: FxHashSet<Permutation> = elements.iter().copied().collect();
    let mut next = 0;
    while let Some(&element) = elements.get(next) {
        let products = generators.iter().map(|generator| element.then(generator));
        elements.extend(products.filter(|product| known.insert(*product)));
        if elements.len() > limit {
            return None;
        }
        next += 1;
    }
    Some(elements)
}

fn orbit(generators: &[Permutation], point: Point) -> PointSet {
    let (mut orbit, mut fresh) = (PointSet::NONE, PointSet::only(point));
    while !fresh.is_empty() {
        orbit |= fresh;
        let images = fresh.iter().flat_map(|it| generators.iter().map(move |map| map.apply(it)));
        fresh = images.collect::<PointSet>() - orbit;
    }
    orbit
}

impl Shape {
    /// The symmetries that move no point of `fixed`.
    ///
    /// Once `keep_going` says no, the search gives up and the result is only a subgroup.
    pub fn symmetries(&self, fixed: PointSet, keep_going: &mut dyn FnMut() -> bool) -> Symmetries {
        let shape = self.clone().keeping(|point| fixed.contains(point).then_some(point)).refined();
        let alike = |a: Point| {
            shape.points.filter(|b| shape.colours[a.index()] == shape.colours[b.index()])
        };
        let images = std::array::from_fn(|index| alike(Point::new(index)));
        let mut lines_through = vec![Vec::new(); MOST_POINTS];
        for line in self.lines.iter().filter(|line| line.first() <= line.last()) {
            let points: PointSet = line.iter().copied().collect();
            line.iter().for_each(|point| lines_through[point.index()].push((points, &line[..])));
        }
        let mut search = Search { shape: &shape, lines_through, keep_going };
        let (mut generators, mut bases) = (Vec::new(), Vec::new());
        search.chain(&Partial { open: shape.points, images }, &mut generators, &mut bases);
        let order =
            bases.iter().map(|&(base, count)| orbit(&generators[..count], base).len()).product();
        let orbit = |point| orbit(&generators, point);
        Symmetries {
            fixed: PointSet::EVERY.filter(|point| orbit(point).len() == 1),
            leaders: PointSet::EVERY.filter(|point| orbit(point).first() == Some(point)),
            generators,
            bases,
            order,
        }
    }
}

/// A symmetry in the making: the images that each point could still have.
#[derive(Clone)]
struct Partial {
    open: PointSet,
    images: [PointSet; MOST_POINTS],
}

impl Partial {
    fn most_constrained(&self) -> Option<Point> {
        self.open.iter().min_by_key(|point| self.images[point.index()].len())
    }

    fn image(&self, point: Point) -> Point {
        self.images[point.index()].first().unwrap_or(point)
    }
}

struct Search<'a> {
    shape: &'a Shape,
    lines_through: Vec<Vec<(PointSet, &'a [Point])>>,
    keep_going: &'a mut dyn FnMut() -> bool,
}

impl Search<'_> {
    /// Adds generators for the symmetries that extend `fixed`, which moves nothing so far.
    fn chain(
        &mut self,
        fixed: &Partial,
        generators: &mut Vec<Permutation>,
        bases: &mut Vec<(Point, usize)>,
    ) {
        let Some(base) = fixed.most_constrained() else { return };
        if let Some(deeper) = self.assign(fixed, base, base) {
            self.chain(&deeper, generators, bases);
        }
        let mut reached = PointSet::only(base);
        for image in fixed.images[base.index()] {
            if !reached.contains(image) {
                generators
                    .extend(self.assign(fixed, base, image).and_then(|it| self.complete(&it)));
                reached = orbit(generators, base);
            }
        }
        bases.extend((reached.len() > 1).then_some((base, generators.len())));
    }

    fn complete(&mut self, partial: &Partial) -> Option<Permutation> {
        let Some(point) = partial.most_constrained() else {
            let moved = |it| if self.shape.points.contains(it) { partial.image(it) } else { it };
            return Some(Permutation(Permutation::identity().0.map(moved)));
        };
        if !(self.keep_going)() {
            return None;
        }
        // Staying put is tried first: generators that move little make better subgroups.
        let images = partial.images[point.index()];
        let mut choices = (images & PointSet::only(point)).iter().chain(images.without(point));
        choices.find_map(|image| self.complete(&self.assign(partial, point, image)?))
    }

    fn assign(&self, partial: &Partial, point: Point, image: Point) -> Option<Partial> {
        let mut next = Partial { open: partial.open.without(point), images: partial.images };
        next.images[point.index()] = PointSet::only(image);
        for other in next.open {
            let relation = self.shape.relation(point, other);
            let images = &mut next.images[other.index()];
            *images = images.without(image).filter(|it| self.shape.relation(image, it) == relation);
            images.first()?;
        }
        let mut settled =
            self.lines_through[point.index()].iter().filter(|it| !it.0.meets(next.open));
        let is_line = |line: &[Point]| {
            self.shape.lines.contains(&line.iter().map(|&it| next.image(it)).collect::<Vec<_>>())
        };
        settled.all(|(_, line)| is_line(line)).then_some(next)
    }
}
