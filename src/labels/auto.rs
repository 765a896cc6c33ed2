//! The four rules by which `--labels auto` chooses a naming.

use std::cmp::Reverse;

use super::naming::{Found, Naming};
use super::search::{Agreement, Places, Search};
use crate::board::names::{fold, validate};
use crate::board::{Board, MOST_POINTS, Point, PointSet};

/// How many attempts are written in which names.
pub struct Tally {
    /// The attempts that are not empty, whether they can be read or not.
    pub out_of: u64,
    /// The readable attempts that use only the board's own names.
    pub own: u64,
    /// The readable attempts that use some other name.
    pub other: u64,
    /// One of the `own` attempts has a whole move, so it is more than a stray word such as `a`.
    pub has_own_move: bool,
}

pub struct Chooser<'a> {
    pub board: &'a Board,
    /// The board under its own names, and then under each usual numbering.
    pub usual: &'a [Board],
    /// The board whose points are the names that people wrote.
    pub names: &'a Board,
    /// Those of the `names` that the attempts use.
    pub used_names: PointSet,
    pub tally: Tally,
}

impl Chooser<'_> {
    /// Applies the first rule that fits.
    pub fn choose(&self, mut search: Search) -> Found {
        let naming = if self.all_are_in_own_names() {
            self.own_naming(search)
        } else if let Some(numbering) = self.usual_numbering_that_solves(&mut search) {
            numbering
        } else if self.other_names_are_mistakes() {
            self.own_naming(search)
        } else {
            return self.naming_that_fits_most(search);
        };
        Found { naming: Some(naming), stopped: None }
    }

    /// Rule 1: attempts that use only the board's own names are judged in those names.
    fn all_are_in_own_names(&self) -> bool {
        let Tally { out_of, own, other, .. } = self.tally;
        other == 0 && (own > 0 || out_of == 0)
    }

    /// Rule 2: a usual numbering under which some attempt is solved beats any other naming. Of
    /// several, the one that solves most wins, then the one that makes most legal, then the first.
    fn usual_numbering_that_solves(&self, search: &mut Search) -> Option<Naming> {
        let scored = self.usual.iter().map(|named| (named, search.score(self.places_on(named))));
        let solving = scored.filter(|(_, score)| score.solved > 0);
        let (named, score) =
            solving.min_by_key(|(_, score)| Reverse((score.solved, score.legal)))?;
        Some(self.usual_naming(named, score.legal))
    }

    /// Rule 3: if some attempt is moves in the board's own names, the other names are mistakes.
    /// Bare points show less, so at least half of the attempts must then be in the own names.
    fn other_names_are_mistakes(&self) -> bool {
        let Tally { own, other, has_own_move, .. } = self.tally;
        has_own_move || own > 0 && own >= other
    }

    /// Rule 4: the naming under which most attempts are legal.
    fn naming_that_fits_most(&self, mut search: Search) -> Found {
        // The usual namings are tried first, so that one of them wins any tie.
        let mut best_usual = None;
        for named in self.usual {
            if search.try_places(self.places_on(named)) {
                best_usual = Some(named);
            }
        }
        let (best, stopped) = search.run();
        let Some(best) = best.filter(|best| best.fitting > 0 || self.tally.out_of == 0) else {
            return Found { naming: None, stopped };
        };
        let naming = match best_usual {
            Some(named) if self.places_on(named) == best.places => {
                self.usual_naming(named, best.fitting)
            }
            _ => self.naming_at(&best.places, best.fitting),
        };
        Found {
            naming: Some(Naming { agreement: best.agreement, is_free: true, ..naming }),
            stopped,
        }
    }

    /// The board's own names, and beside them any naming under which more attempts would be legal.
    fn own_naming(&self, mut search: Search) -> Naming {
        let fitting = search.score(self.places_on(self.board)).legal;
        let mut naming = self.naming(self.board.clone(), Vec::new(), fitting);
        if fitting < self.tally.own + self.tally.other
            && let Some(other) = self.naming_that_fits_most(search).naming
            && other.fitting > fitting
        {
            naming.alternative = Some(other.board);
        }
        naming
    }

    fn usual_naming(&self, named: &Board, fitting: u64) -> Naming {
        let places = self.places_on(named);
        let used: PointSet =
            self.used_names.iter().filter_map(|name| places[name.index()]).collect();
        self.naming(named.clone(), Vec::from_iter(named.all() - used), fitting)
    }

    /// The naming that puts each name in its place. A point that gets none keeps its own if it can.
    fn naming_at(&self, places: &Places, fitting: u64) -> Naming {
        let names = self.names;
        let mut taken: Vec<String> =
            names.points().map(|name| fold(names.point_name(name)).into_owned()).collect();
        let mut labels = Vec::new();
        let mut unnamed = Vec::new();
        for point in self.board.points() {
            if let Some(name) = names.points().find(|name| places[name.index()] == Some(point)) {
                labels.push(names.point_name(name).to_owned());
            } else {
                let label = free_label(self.board.point_name(point), &taken);
                taken.push(fold(&label).into_owned());
                labels.push(label);
                unnamed.push(point);
            }
        }
        let named = self.board.clone().with_labels(&labels).expect("valid and distinct names");
        self.naming(named, unnamed, fitting)
    }

    fn naming(&self, board: Board, unnamed: Vec<Point>, fitting: u64) -> Naming {
        Naming {
            board,
            unnamed,
            fitting,
            out_of: self.tally.out_of,
            agreement: Agreement::Same,
            is_free: false,
            alternative: None,
        }
    }

    /// Where each name that people wrote is on a board with some naming.
    fn places_on(&self, named: &Board) -> Places {
        let mut places = [None; MOST_POINTS];
        for name in self.names.points() {
            places[name.index()] = named.point(self.names.point_name(name));
        }
        places
    }
}

/// A point's own name, or that behind a `_`, or else `_1`, `_2` and so on: the first that is free.
fn free_label(own: &str, taken: &[String]) -> String {
    let numbered = (1..).map(|number| format!("_{number}"));
    let mut labels = [own.to_owned(), format!("_{own}")].into_iter().chain(numbered);
    let is_free =
        |label: &String| validate(label).is_ok() && !taken.contains(&fold(label).into_owned());
    labels.find(is_free).expect("there are numbers enough")
}
