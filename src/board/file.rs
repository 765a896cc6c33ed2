//! Board files: reading with a caret under any fault, and printing.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Board, BoardError, MOST_POINTS, Point, names};
use crate::text::{printable, quoted};

const KEYS: [&str; 4] = ["name", "jump", "lines", "points"];
const DEFAULT_JUMP: usize = 2;
const TITLE_LIMIT: usize = 200;
const COORDINATE_LIMIT: f64 = 1e12;
const LINES_EXAMPLE: &str = r#"lines = [["A", "B", "C"], ["C", "D", "E"]]"#;

type Value<'a> = Spanned<DeValue<'a>>;

struct Fault {
    span: Range<usize>,
    message: String,
}

fn fault<T>(at: &Spanned<impl Sized>, message: impl Into<String>) -> Result<T, Fault> {
    Err(Fault { span: at.span(), message: message.into() })
}

pub fn parse(default_name: &str, text: &str) -> Result<Board, BoardError> {
    // Text copied from a web page or a chat brings these along; the lines keep their numbers.
    let unfenced = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    let text = &unfenced
        .collect::<Vec<_>>()
        .join("\n")
        .replace(['\u{a0}', '\u{202f}'], " ")
        .replace(['\u{feff}', '\u{200b}'], "");
    read_board(default_name, text)
        .map_err(|fault| BoardError::in_text(text, fault.span, fault.message))
}

fn read_board(default_name: &str, text: &str) -> Result<Board, Fault> {
    let table = DeTable::parse(text).map_err(|error| syntax_fault(text, &error))?;
    let [name, jump, lines, points] = known_keys(table.get_ref())?;
    let Some(lines) = lines else {
        let message =
            format!("the key `lines` is missing; a board needs it, as in {LINES_EXAMPLE}");
        return Err(Fault { span: 0..0, message });
    };
    let name = name.map(read_title).transpose()?.filter(|name| !name.is_empty());
    let jump = jump.map_or(Ok(DEFAULT_JUMP), read_jump)?;
    let (point_names, lines) = in_natural_order(read_lines(lines)?);
    let name = name.unwrap_or_else(|| printable(default_name));
    let mut board = Board::assemble(name, point_names, lines, jump, None);
    board.coordinates =
        points.map(|points| read_coordinates(&board, points)).transpose()?.flatten();
    Ok(board)
}

fn syntax_fault(text: &str, error: &toml::de::Error) -> Fault {
    let span = error.span().unwrap_or(0..0);
    let advice = if text.contains(['“', '”', '‘', '’']) {
        "; use straight quotes (\"), not curly ones"
    } else if error.message().contains("recurs") {
        "; it is nested too deeply"
    } else {
        ""
    };
    Fault { span, message: format!("not valid TOML: {}{advice}", error.message()) }
}

/// The value of each of [`KEYS`], in any letter case.
fn known_keys<'t, 'a>(table: &'t DeTable<'a>) -> Result<[Option<&'t Value<'a>>; 4], Fault> {
    let mut values = [None; 4];
    for (key, value) in table {
        let word = key.get_ref().to_lowercase();
        match KEYS.iter().position(|known| *known == word) {
            Some(index) if values[index].replace(value).is_none() => {}
            Some(_) => return fault(key, format!("the key `{word}` is given twice")),
            None => {
                let is_close =
                    |known: &&str| word.len() < 20 && strsim::osa_distance(known, &word) <= 2;
                let advice = match KEYS.into_iter().find(is_close) {
                    Some(known) => format!(", did you mean `{known}`?"),
                    None => format!("; the keys are {}", KEYS.join(", ")),
                };
                return fault(key, format!("unknown key {}{advice}", quoted(key.get_ref())));
            }
        }
    }
    for (key, _) in values[3].and_then(|it: &Value| it.get_ref().as_table()).into_iter().flatten() {
        if values[2].is_none() && key.get_ref() == "lines" {
            return fault(key, "`lines` is inside [points]; move it above that heading");
        }
    }
    Ok(values)
}

fn read_title(value: &Value) -> Result<String, Fault> {
    match value.get_ref().as_str() {
        Some(text) if text.chars().count() <= TITLE_LIMIT => Ok(printable(text).trim().to_owned()),
        _ => fault(
            value,
            format!("`name` must be text in quotes, of at most {TITLE_LIMIT} characters"),
        ),
    }
}

fn integer(value: &DeValue) -> Option<i64> {
    let number = value.as_integer()?;
    i64::from_str_radix(number.as_str(), number.radix()).ok()
}

/// A number, however it is spelt: `2`, `2.0` or `"2"`.
fn number(value: &DeValue) -> Option<f64> {
    match value {
        DeValue::Float(number) => number.as_str().parse().ok(),
        DeValue::String(text) => text.trim().parse().ok(),
        _ => integer(value).map(|number| number as f64),
    }
}

fn read_jump(value: &Value) -> Result<usize, Fault> {
    match number(value.get_ref()) {
        Some(jump) if jump.fract() == 0.0 && (1.0..MOST_POINTS as f64).contains(&jump) => {
            Ok(jump as usize)
        }
        _ => fault(value, format!("`jump` must be a whole number from 1 to {}", MOST_POINTS - 1)),
    }
}

fn read_name(value: &Value) -> Result<String, Fault> {
    let name = match (value.get_ref().as_str(), integer(value.get_ref())) {
        (Some(text), _) => text.trim().to_owned(),
        (_, Some(number)) => number.to_string(),
        _ => return fault(value, "a point is a name in quotes or a whole number"),
    };
    names::validate(&name).or_else(|message| fault(value, message))?;
    Ok(name)
}

/// The names in order of appearance, and the lines as indices into them.
fn read_lines(value: &Value) -> Result<(Vec<String>, Vec<Vec<usize>>), Fault> {
    let Some(rows) = value.get_ref().as_array().filter(|rows| !rows.is_empty()) else {
        return fault(value, format!("`lines` must list at least one line, as in {LINES_EXAMPLE}"));
    };
    let (mut point_names, mut lines) = (Vec::new(), Vec::new());
    let (mut indices, mut seen) = (FxHashMap::default(), FxHashSet::default());
    for row in rows.iter() {
        let Some(cells) = row.get_ref().as_array().filter(|cells| !cells.is_empty()) else {
            return fault(row, format!("each line is a list of points, as in {LINES_EXAMPLE}"));
        };
        let mut line = Vec::new();
        for cell in cells.iter() {
            let name = read_name(cell)?;
            let index =
                *indices.entry(names::fold(&name).into_owned()).or_insert(point_names.len());
            if index == MOST_POINTS {
                let name = quoted(&name);
                return fault(
                    cell,
                    format!("{name} is point 65; the limit is {MOST_POINTS} points"),
                );
            } else if index == point_names.len() {
                point_names.push(name);
            } else if line.contains(&index) {
                let name = quoted(&point_names[index]);
                return fault(cell, format!("point {name} is on this line twice"));
            }
            line.push(index);
        }
        // A line given again, in either direction, is the same line.
        if seen.insert(line.clone().min(line.iter().rev().copied().collect())) {
            lines.push(line);
        }
    }
    Ok((point_names, lines))
}

fn in_natural_order(
    (appeared, lines): (Vec<String>, Vec<Vec<usize>>),
) -> (Vec<String>, Vec<Vec<Point>>) {
    let mut sorted = appeared.clone();
    sorted.sort_by(|a, b| names::natural_order(&names::fold(a), &names::fold(b)));
    let place = |name| sorted.iter().take_while(|other| *other != name).count();
    let points: Vec<Point> = appeared.iter().map(|name| Point::new(place(name))).collect();
    let lines = lines.iter().map(|line| line.iter().map(|&index| points[index]).collect());
    (sorted, lines.collect())
}

fn read_coordinates(board: &Board, value: &Value) -> Result<Option<Vec<[f64; 2]>>, Fault> {
    let Some(table) = value.get_ref().as_table() else {
        return fault(
            value,
            "`points` must be a table: [points], then lines such as A = [0.0, 1.0]",
        );
    };
    let mut places = vec![None; board.size()];
    for (key, pair) in table {
        let name = quoted(key.get_ref());
        let Some(point) = board.point(key.get_ref().trim()) else {
            return fault(
                key,
                match KEYS.contains(&key.get_ref().as_ref()) {
                    true => format!("{name} is inside [points]; move it above that heading"),
                    false => {
                        format!("point {name} is on no line; correct it, or add it to `lines`")
                    }
                },
            );
        };
        let coordinate = |it: &Value| number(it.get_ref()).filter(|x| x.abs() <= COORDINATE_LIMIT);
        let place = match pair.get_ref().as_array().map(|pair| &pair[..]) {
            Some([x, y]) => coordinate(x).zip(coordinate(y)),
            _ => None,
        };
        let Some(place) = place else {
            return fault(
                pair,
                format!("point {name} needs [x, y]: two finite numbers within ±1e12"),
            );
        };
        if places[point.index()].replace(place.into()).is_some() {
            return fault(key, format!("point {name} has coordinates twice"));
        }
    }
    let missing = board.all().filter(|point| places[point.index()].is_none());
    if !missing.is_empty() && !table.is_empty() {
        let missing = board.list(missing);
        return fault(
            value,
            format!("no coordinates for {missing}; give them for every point or none"),
        );
    }
    Ok(places.into_iter().collect())
}

pub fn print(board: &Board) -> String {
    let string = |text: &str| toml::Value::from(text).to_string();
    let mut text =
        format!("name = {}\njump = {}\nlines = [\n", string(board.name()), board.jump_length());
    for line in board.lines() {
        let names: Vec<String> =
            line.iter().map(|&point| string(board.point_name(point))).collect();
        text += &format!("  [{}],\n", names.join(", "));
    }
    text += "]\n";
    if let Some(coordinates) = board.coordinates() {
        text += "\n[points]\n";
        for (point, [x, y]) in board.points().zip(coordinates) {
            let name = board.point_name(point);
            let key = if name.is_ascii() { name.to_owned() } else { string(name) };
            text += &format!("{key} = [{x:?}, {y:?}]\n");
        }
    }
    text
}
