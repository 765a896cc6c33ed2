//! The sets that each engine would store, as trees of decisions for a census.

use super::census::{Decision, Draft, Family, Member};
use crate::board::{Jumps, Point, PointSet};
use crate::search::count::fixed_count::interleavings;
use crate::search::count::neighbourhoods::centres;
use crate::search::count::sets::canon::Canon;

/// Which groups an engine stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// The cluster sum: those of at most so many points.
    Small { most_points: usize },
    /// The forward table: those that so many moves can cut out.
    CutOut { most_border: usize },
    /// The backward count: those whose outside has at most so many groups with no point to leave.
    Coverable { spare_groups: usize },
    /// Growth: those that are left when neighbourhoods are removed.
    Grown,
}

/// Groups of one kind. A draft decides on one neighbour of its group after another, and its `near`
/// points are the group with all its neighbours.
pub struct Groups<'a> {
    pub jumps: &'a Jumps,
    pub region: PointSet,
    pub canon: &'a Canon,
    pub kind: Kind,
}

impl Family for Groups<'_> {
    fn root(&self) -> Draft {
        let leave = self.leave();
        match self.kind {
            Kind::Coverable { .. } => Draft { outside: leave, ..Draft::default() },
            Kind::Grown => {
                leave.iter().fold(Draft::default(), |draft, point| self.with(draft, point))
            }
            Kind::Small { .. } | Kind::CutOut { .. } => Draft::default(),
        }
    }

    fn decide(&self, draft: Draft) -> Decision {
        // Until the group has its first point, any point can be that one.
        let open = if draft.inside.is_empty() { self.region } else { draft.near };
        let Some(point) = (open - draft.inside - draft.outside).first() else {
            return Decision::default();
        };
        // Twins are packed, so if one is outside, the later ones are too.
        let twins = self.canon.twins().iter().find(|twins| twins.contains(point));
        let refused = twins.map_or(PointSet::only(point), |&twins| twins - draft.inside);
        let [larger, same_size] =
            [self.with(draft, point), Draft { outside: draft.outside | refused, ..draft }]
                .map(|next| self.allows(next.inside, next.outside, next.near).then_some(next));
        Decision { larger, same_size }
    }

    fn member(&self, Draft { inside, near, .. }: Draft) -> Option<Member> {
        let outside = self.region - inside;
        let (border, avoided) = match self.kind {
            _ if !self.allows(inside, outside, near) => return None,
            Kind::Grown if !is_cut_off(self.jumps, near - inside, self.region - near) => {
                return None;
            }
            Kind::CutOut { .. } => ((self.near_core(inside, near) & outside).len(), PointSet::NONE),
            Kind::Coverable { .. } => (0, self.leave()),
            Kind::Small { .. } | Kind::Grown => (0, PointSet::NONE),
        };
        Some(Member { border, merged: self.canon.sets_merged_with(inside, avoided) })
    }
}

impl Groups<'_> {
    fn leave(&self) -> PointSet {
        self.jumps.leave() & self.region
    }

    fn with(&self, draft: Draft, point: Point) -> Draft {
        let near = draft.near.with(point) | (self.jumps.neighbours(point) & self.region);
        Draft { inside: draft.inside.with(point), near, ..draft }
    }

    /// Whether a group of this kind can hold the points `inside` and none of those `outside`.
    fn allows(&self, inside: PointSet, outside: PointSet, near: PointSet) -> bool {
        match self.kind {
            Kind::Small { most_points } => inside.len() <= most_points,
            Kind::CutOut { most_border } => {
                let border = self.near_core(inside, near) & outside;
                border.len() <= most_border && !border.meets(self.leave())
            }
            Kind::Coverable { spare_groups } => {
                let is_spare =
                    |group: &PointSet| group.meets(outside) && !group.meets(self.leave());
                self.jumps.groups(self.region - inside).filter(is_spare).nth(spare_groups).is_none()
            }
            Kind::Grown => {
                let far = self.region - near;
                (near & outside).iter().all(|point| self.jumps.neighbours(point).meets(far))
            }
        }
    }

    /// The forward table leaves what lies beyond a group's links out of its border.
    fn near_core(&self, inside: PointSet, near: PointSet) -> PointSet {
        match self.canon.links() {
            PointSet::NONE => near,
            links => self.jumps.around(inside - links) & self.region,
        }
    }
}

/// The unions of at most `most_points` points that the sum over neighbourhoods stores.
///
/// A draft decides for one centre after another whether the union holds its whole neighbourhood.
/// Its `near` points are the centres that are decided, and those `outside` were refused.
pub struct Unions<'a> {
    jumps: &'a Jumps,
    region: PointSet,
    canon: &'a Canon,
    most_points: usize,
    centres: PointSet,
}

impl<'a> Unions<'a> {
    pub fn new(jumps: &'a Jumps, region: PointSet, canon: &'a Canon, most_points: usize) -> Self {
        Self { jumps, region, canon, most_points, centres: centres(jumps, region) }
    }

    fn neighbourhood(&self, centre: Point) -> PointSet {
        self.jumps.neighbours(centre).with(centre) & self.region
    }

    /// The centres whose whole neighbourhoods are in a union.
    fn held(&self, union: PointSet) -> PointSet {
        (self.centres & union).filter(|centre| (self.neighbourhood(centre) - union).is_empty())
    }
}

impl Family for Unions<'_> {
    fn root(&self) -> Draft {
        Draft::default()
    }

    fn decide(&self, draft: Draft) -> Decision {
        let Some(centre) = (self.centres - draft.near).first() else { return Decision::default() };
        let decided = Draft { near: draft.near.with(centre), ..draft };
        let union = draft.inside | self.neighbourhood(centre);
        if union == draft.inside {
            return Decision { larger: None, same_size: Some(decided) };
        }
        let is_allowed = union.len() <= self.most_points && !self.held(union).meets(draft.outside);
        Decision {
            larger: is_allowed.then_some(Draft { inside: union, ..decided }),
            same_size: Some(Draft { outside: draft.outside.with(centre), ..decided }),
        }
    }

    fn member(&self, Draft { inside, .. }: Draft) -> Option<Member> {
        let held = self.held(inside);
        if !is_cut_off(self.jumps, inside - held, held) {
            return None;
        }
        let choices =
            |&twins: &PointSet| interleavings((twins & inside).len(), (twins - inside).len());
        let of_twins: f64 = self.canon.twins().iter().map(|twins| choices(twins) as f64).product();
        Some(Member {
            border: 0,
            merged: of_twins * self.canon.sets_merged_with(inside, PointSet::NONE),
        })
    }
}

/// Whether some of the `centres`, of which no two are neighbours, are beside all of the `border`.
fn is_cut_off(jumps: &Jumps, border: PointSet, centres: PointSet) -> bool {
    let choices = border.iter().map(|point| jumps.neighbours(point) & centres);
    let Some(fewest) = choices.min_by_key(|choices| choices.len()) else { return true };
    fewest.iter().any(|centre| {
        let near = jumps.neighbours(centre).with(centre);
        is_cut_off(jumps, border - near, centres - near)
    })
}
