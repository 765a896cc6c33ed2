//! People's own names for the points.

mod attempts;
mod auto;
mod naming;
pub(crate) mod option;
mod search;
mod vocabulary;

pub(crate) use attempts::NamingSearch;
pub(crate) use naming::Found;
pub use naming::{Naming, WrittenOptions};
pub use search::Agreement;

use crate::board::names::is_number;
use crate::board::{Board, BoardError, BoardErrorKind, Point};
use crate::text::quoted;

/// Heights are level if they differ by this share of the least distance between points. It allows
/// for rounding and for a computed layout's slight bow, and keeps every star's rows apart.
const LEVEL: f64 = 0.06;

impl Board {
    /// The points numbered from 1 as the picture is read: top to bottom, and left to right.
    ///
    /// ```
    /// let board = pentalpha::Board::classic().with_row_labels()?;
    /// assert!(board.label_pairs(&pentalpha::Board::classic()).starts_with("A=1,B=5,C=10,"));
    /// # Ok::<(), pentalpha::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If the board has no coordinates; see [`Board::with_row_labels_at`].
    pub fn with_row_labels(self) -> Result<Self, BoardError> {
        let places = self.coordinates().unwrap_or_default().to_vec();
        self.with_row_labels_at(&places)
    }

    /// As [`Board::with_row_labels`], for a picture with each point at `[x, y]`, y upward.
    ///
    /// # Errors
    /// Unless there is a place for each point.
    pub fn with_row_labels_at(self, places: &[[f64; 2]]) -> Result<Self, BoardError> {
        if places.len() != self.size() {
            return Err(
                BoardErrorKind::Labels.error("numbering by rows needs a place for each point")
            );
        }
        let pairs = (0..places.len()).flat_map(|b| (0..b).map(move |a| (places[a], places[b])));
        let level =
            LEVEL * pairs.map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1])).fold(f64::MAX, f64::min);
        let mut order: Vec<usize> = (0..places.len()).collect();
        order.sort_by(|&a, &b| places[b][1].total_cmp(&places[a][1]));
        for row in order.chunk_by_mut(|&a, &b| places[a][1] - places[b][1] <= level) {
            row.sort_by(|&a, &b| places[a][0].total_cmp(&places[b][0]));
        }
        let mut labels = vec![String::new(); places.len()];
        order
            .into_iter()
            .zip(1_u8..)
            .for_each(|(index, number)| labels[index] = number.to_string());
        self.with_labels(&labels)
    }

    /// Renames points by pairs of the present name and the new one. The rest keep their names.
    ///
    /// # Errors
    /// If a point is unknown or is given twice, or the names are not valid and distinct.
    pub fn with_label_pairs(self, pairs: &[(&str, &str)]) -> Result<Self, BoardError> {
        let mut labels = vec![None; self.size()];
        for &(old, new) in pairs {
            let fault = match self.point(old) {
                Some(point) if labels[point.index()].replace(new).is_none() => continue,
                Some(_) => "is renamed twice".to_owned(),
                None => {
                    format!("is no point; each pair begins with one of {}", self.list(self.all()))
                }
            };
            return Err(BoardErrorKind::Labels.error(format!("{} {fault}", quoted(old))));
        }
        let label =
            |point: Point| labels[point.index()].unwrap_or(self.point_name(point)).to_owned();
        let labels: Vec<String> = self.points().map(label).collect();
        self.with_labels(&labels)
    }

    /// Names the points in the board's order by a run of numbers or letters, such as `1` to `10`.
    ///
    /// # Errors
    /// Unless the ends are two numbers or two letters, with one name for each point.
    pub fn with_label_range(self, first: &str, last: &str) -> Result<Self, BoardError> {
        let are_numbers = is_number(first) && is_number(last);
        let value = |name: &str| match are_numbers {
            true => name.parse::<u32>().ok(),
            false => name.parse::<char>().ok().filter(|it| it.is_alphabetic()).map(u32::from),
        };
        let in_case = if first.contains(char::is_uppercase) {
            last.to_uppercase()
        } else {
            last.to_lowercase()
        };
        let Some((from, to)) = value(first).zip(value(&in_case)) else {
            return Err(BoardErrorKind::Labels
                .error("a range is two numbers or two letters, as in 1-10 or a-j"));
        };
        let (size, length) = (self.size(), u64::from(from.abs_diff(to)) + 1);
        if length != size as u64 {
            let cause = format!("the board has {size} points but {first}-{last} is {length} names");
            return Err(BoardErrorKind::Labels.error(cause));
        }
        let width = first.len().min(last.len());
        let values =
            (0..size as u32).map(|step| if from <= to { from + step } else { from - step });
        let label = |value| match are_numbers {
            true => format!("{value:0width$}"),
            false => char::from_u32(value).map(String::from).unwrap_or_default(),
        };
        self.with_labels(&values.map(label).collect::<Vec<_>>())
    }

    /// This board's names as pairs, `A=1,B=5,…`, with those that the `original` board has.
    pub fn label_pairs(&self, original: &Self) -> String {
        let pair = |point| format!("{}={}", original.point_name(point), self.point_name(point));
        self.points().map(pair).collect::<Vec<_>>().join(",")
    }
}
