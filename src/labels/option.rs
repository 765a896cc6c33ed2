//! What `--labels` names: a list, pairs, a range, or `rows`.

use crate::board::{Board, BoardError, BoardErrorKind};

pub fn names_in(list: &str) -> impl Iterator<Item = &str> {
    list.split(|it: char| it == ',' || it == ';' || it.is_whitespace())
        .filter(|name| !name.is_empty())
}

/// On a board of one point, `auto` is a list like any other.
pub fn is_auto(board: &Board, labels: &str) -> bool {
    labels.trim().eq_ignore_ascii_case("auto") && board.size() > 1
}

/// Where a board's points are in its picture, y upward.
pub type Picture = fn(&Board) -> Vec<[f64; 2]>;

pub fn apply(board: Board, labels: &str, picture: Picture) -> Result<Board, BoardError> {
    let spaced = labels.replace('=', " = ");
    let names: Vec<&str> = names_in(&spaced).collect();
    let range = labels.split_once(['-', '–']).or_else(|| labels.split_once(".."));
    match (&names[..], range.map(|(first, last)| (first.trim(), last.trim()))) {
        _ if is_auto(&board, labels) => Err(BoardErrorKind::Labels.error(
            "auto finds names from moves, so it is for check and hint; they print pairs to use here",
        )),
        ([word], _) if word.eq_ignore_ascii_case("rows") && board.size() > 1 => {
            let places = picture(&board);
            board.with_row_labels_at(&places)
        }
        _ if names.contains(&"=") => {
            let pairs = names.chunks(3).map(|pair| match *pair {
                [old, "=", new] => Ok((old, new)),
                _ => {
                    Err(BoardErrorKind::Labels.error("write each pair as a point, = and its new name: A=1,B=5"))
                }
            });
            board.with_label_pairs(&pairs.collect::<Result<Vec<_>, _>>()?)
        }
        (_, Some((first, last))) if !labels.contains([',', ';']) => {
            board.with_label_range(first, last)
        }
        _ => board.with_labels(&names),
    }
}

/// The board under its own names and the usual numberings, each with how to ask for it.
pub fn usual(board: &Board, picture: Picture) -> Vec<(String, Board)> {
    let size = board.size();
    let last_letter = char::from(b'a' + size as u8 - 1);
    let ranges = [format!("1-{size}"), format!("0-{}", size - 1), format!("a-{last_letter}")];
    let named = |labels: String| Some((apply(board.clone(), &labels, picture).ok()?, labels));
    let mut usual: Vec<_> =
        ["rows".to_owned()].into_iter().chain(ranges).filter_map(named).collect();
    let from_zero = usual.first().and_then(|(rows, _)| {
        let less = |point| Some((rows.point_name(point).parse::<u8>().ok()? - 1).to_string());
        let labels: Vec<_> = rows.points().map(less).collect::<Option<_>>()?;
        named(board.clone().with_labels(&labels).ok()?.label_pairs(board))
    });
    usual.extend(from_zero);
    let flagged = usual.into_iter().map(|(named, labels)| (format!("--labels {labels}"), named));
    [("leaving out --labels".to_owned(), board.clone())].into_iter().chain(flagged).collect()
}
