//! What the planner has found out about one position: its symmetries, and the censuses so far.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::census::Census;
use super::families::{Groups, Kind, Unions};
use crate::board::{Jumps, PointSet, Shape};
use crate::limits::{Stopped, Watch};
use crate::search::count::sets::canon::Canon;
use crate::search::count::sets::leaves::Merging;

/// What a census is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Groups { kind: Kind, links: PointSet, symmetries: usize },
    Unions { most_points: usize },
}

/// Each part is worked out when it is first needed.
pub struct Survey {
    pub jumps: Jumps,
    pub region: PointSet,
    plain: OnceCell<Canon>,
    exact: OnceCell<Canon>,
    merging: OnceCell<Option<Canon>>,
    for_covers: OnceCell<Canon>,
    for_firsts: OnceCell<Canon>,
    /// Each with its number of samples.
    censuses: RefCell<FxHashMap<Subject, (usize, Rc<Census>)>>,
}

impl Survey {
    pub fn new(jumps: &Jumps, region: PointSet) -> Self {
        Self {
            jumps: jumps.leaving(jumps.leave() & region),
            region,
            plain: OnceCell::new(),
            exact: OnceCell::new(),
            merging: OnceCell::new(),
            for_covers: OnceCell::new(),
            for_firsts: OnceCell::new(),
            censuses: RefCell::default(),
        }
    }

    /// The canon of all the symmetries that keep the points to leave. It may be rough.
    pub fn canon(&self) -> &Canon {
        self.plain.get_or_init(|| Canon::rough(&self.jumps, self.region))
    }

    /// A table must find each group again, so its canon cannot be rough.
    pub fn exact_canon(&self) -> &Canon {
        self.exact.get_or_init(|| match self.canon() {
            canon if canon.is_rough() => Canon::new(Shape::of_jumps(&self.jumps, self.region)),
            canon => canon.clone(),
        })
    }

    /// The exact canon with leaves merged, if there are any.
    pub fn merging_canon(&self) -> Option<&Canon> {
        let merging = || self.exact_canon().merging_leaves(&self.jumps, Merging::AnyLinks);
        self.merging.get_or_init(merging).as_ref()
    }

    /// A cover does not depend on the points to leave, so they cost no symmetry and no link.
    pub fn canon_for_covers(&self) -> &Canon {
        self.for_covers.get_or_init(|| {
            let free = self.jumps.leaving(PointSet::NONE);
            let canon = match self.jumps.leave() {
                PointSet::NONE => self.canon().clone(),
                _ => Canon::rough(&free, self.region),
            };
            canon.merging_leaves(&free, Merging::AnyLinks).unwrap_or(canon)
        })
    }

    /// The counts for first landings of different orbits must not be mixed.
    pub fn canon_for_firsts(&self) -> &Canon {
        self.for_firsts.get_or_init(|| {
            let merging = self.canon().merging_leaves(&self.jumps, Merging::AlikeLinks);
            merging.unwrap_or_else(|| self.canon().clone())
        })
    }

    /// A census of the groups of one kind, with at least so many `samples`.
    pub fn groups(
        &self,
        kind: Kind,
        canon: &Canon,
        samples: usize,
        watch: &Watch,
    ) -> Result<Rc<Census>, Stopped> {
        let family = Groups { jumps: &self.jumps, region: self.region, canon, kind };
        let take = || Census::take(&family, self.region.len(), samples, watch);
        let subject = Subject::Groups { kind, links: canon.links(), symmetries: canon.order() };
        self.remembered(subject, samples, take)
    }

    /// A census of the unions of neighbourhoods, with at least so many `samples`.
    pub fn unions(
        &self,
        most_points: usize,
        samples: usize,
        watch: &Watch,
    ) -> Result<Rc<Census>, Stopped> {
        let family = Unions::new(&self.jumps, self.region, self.canon(), most_points);
        let take = || Census::take(&family, self.region.len(), samples, watch);
        self.remembered(Subject::Unions { most_points }, samples, take)
    }

    fn remembered(
        &self,
        subject: Subject,
        samples: usize,
        take: impl FnOnce() -> Result<Census, Stopped>,
    ) -> Result<Rc<Census>, Stopped> {
        let mut censuses = self.censuses.borrow_mut();
        if censuses.get(&subject).is_none_or(|&(taken_with, _)| taken_with < samples) {
            censuses.insert(subject, (samples, Rc::new(take()?)));
        }
        Ok(Rc::clone(&censuses[&subject].1))
    }
}
