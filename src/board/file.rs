//! Board files: reading with a caret under any fault, and printing.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::de::{DeTable, Deserializer};
use toml::{Spanned, Value};

use super::builder::Builder;
use super::{Board, BoardError, BoardErrorKind};
use crate::text::{printable, quoted};

const KEYS: [&str; 4] = ["name", "jump", "lines", "points"];
const DEFAULT_JUMP: usize = 2;
const TITLE_LIMIT: usize = 200;
const COORDINATE_LIMIT: f64 = 1e12;
const LINES_EXAMPLE: &str = r#"lines = [["A", "B", "C"], ["C", "D", "E"]]"#;

type List<T> = Spanned<Vec<T>>;
type Coordinates = Spanned<BTreeMap<Spanned<String>, Spanned<Value>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardFile {
    name: Option<Spanned<Value>>,
    jump: Option<Spanned<Value>>,
    lines: Option<List<List<Spanned<Value>>>>,
    points: Option<Coordinates>,
}

/// An error, and its bytes in the text as it was cleaned for the parser.
struct Fault {
    span: Range<usize>,
    error: BoardError,
}

impl Fault {
    fn of_format(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, error: BoardErrorKind::Format.error(message) }
    }
}

fn fault<T>(at: &Spanned<impl Sized>, message: impl Into<String>) -> Result<T, Fault> {
    Err(Fault::of_format(at.span(), message))
}

pub fn parse(default_name: &str, text: &str) -> Result<Board, BoardError> {
    // Text copied from a web page or a chat brings fences and odd spaces along.
    let kept = text.char_indices().filter_map(|(at, character)| match character {
        '\u{feff}' | '\u{200b}' => None,
        '\u{a0}' | '\u{202f}' => Some((at, ' ')),
        '`' if text[at..].starts_with("```") && (at == 0 || text[..at].ends_with('\n')) => {
            Some((at, '#'))
        }
        _ => Some((at, character)),
    });
    let clean: String = kept.clone().map(|(_, character)| character).collect();
    read_board(default_name, &clean).map_err(|Fault { span, error }| {
        let origins = kept.flat_map(|(at, character)| at..at + character.len_utf8());
        let origin = |byte| origins.clone().nth(byte).unwrap_or(text.len());
        error.in_text(text, origin(span.start)..origin(span.end))
    })
}

fn read_board(default_name: &str, text: &str) -> Result<Board, Fault> {
    let file = deserialize(text).map_err(|error| explain(text, &error))?;
    let Some(lines) = file.lines else {
        return match file.points.iter().find_map(|it| it.get_ref().get_key_value("lines")) {
            Some((key, _)) => fault(key, "`lines` is inside [points]; move it above that heading"),
            None => Err(Fault::of_format(
                0..0,
                format!("the key `lines` is missing; a board needs it, as in {LINES_EXAMPLE}"),
            )),
        };
    };
    let name = file.name.as_ref().map(read_title).transpose()?.filter(|name| !name.is_empty());
    let whole = |jump: &Spanned<Value>| {
        number(jump.get_ref()).filter(|it| it.fract() == 0.0).unwrap_or(0.0)
    };
    let jump_length = file.jump.as_ref().map_or(DEFAULT_JUMP, |jump| whole(jump) as usize);
    let mut board = read_lines(&lines)?
        .finish(name.unwrap_or_else(|| printable(default_name)), jump_length)
        .map_err(|error| Fault { span: file.jump.map_or(0..0, |jump| jump.span()), error })?;
    if let Some(points) = &file.points {
        board.coordinates = read_coordinates(&board, points)?;
    }
    Ok(board)
}

/// The keys may be in any letter case.
fn deserialize(text: &str) -> Result<BoardFile, toml::de::Error> {
    let mut table = DeTable::parse(text)?;
    for (mut key, value) in std::mem::take(table.get_mut()) {
        let (lower, span) = (key.get_ref().to_lowercase(), key.span());
        *key.get_mut() = match table.get_ref().contains_key(&*lower) {
            // As an unknown key it is pointed at.
            true => format!("{lower} at {}", span.start).into(),
            false => lower.into(),
        };
        table.get_mut().insert(key, value);
    }
    BoardFile::deserialize(Deserializer::from(table))
}

/// The parser's complaint, with what to do about it.
fn explain(text: &str, error: &toml::de::Error) -> Fault {
    let (span, said) = (error.span().unwrap_or(0..0), error.message());
    let key = text.get(span.clone()).unwrap_or_default().trim_matches(['"', '\'']);
    let distance =
        |known: &str| (key.len() < 20).then(|| strsim::osa_distance(known, &key.to_lowercase()));
    let message = if said.starts_with("unknown field") {
        match KEYS.into_iter().find(|known| distance(known).is_some_and(|it| it <= 2)) {
            Some(known) if distance(known) == Some(0) => {
                format!("the key `{known}` is given twice")
            }
            Some(known) => format!("unknown key {}, did you mean `{known}`?", quoted(key)),
            None => format!("unknown key {}; the keys are {}", quoted(key), KEYS.join(", ")),
        }
    } else if said.ends_with("expected a sequence") {
        format!("`lines` is a list, and each line is a list of points, as in {LINES_EXAMPLE}")
    } else if said.ends_with("expected a map") {
        "`points` must be a table: [points], then lines such as A = [0.0, 1.0]".into()
    } else if text.contains(['“', '”', '‘', '’']) {
        format!("not valid TOML: {said}; use straight quotes (\"), not curly ones")
    } else {
        format!("not valid TOML: {said}")
    };
    Fault::of_format(span, message)
}

fn read_title(value: &Spanned<Value>) -> Result<String, Fault> {
    match value.get_ref().as_str() {
        Some(text) if text.chars().count() <= TITLE_LIMIT => Ok(printable(text).trim().to_owned()),
        _ => fault(
            value,
            format!("`name` must be text in quotes, of at most {TITLE_LIMIT} characters"),
        ),
    }
}

/// A number, however it is spelt: `2`, `2.0` or `"2"`.
fn number(value: &Value) -> Option<f64> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        Value::Integer(number) => Some(*number as f64),
        _ => value.as_float(),
    }
}

fn read_lines(lines: &List<List<Spanned<Value>>>) -> Result<Builder, Fault> {
    if lines.get_ref().is_empty() {
        return fault(lines, format!("`lines` must list at least one line, as in {LINES_EXAMPLE}"));
    }
    let mut builder = Builder::default();
    for line in lines.get_ref() {
        if line.get_ref().is_empty() {
            return fault(line, format!("each line is a list of points, as in {LINES_EXAMPLE}"));
        }
        builder.begin_line();
        for point in line.get_ref() {
            let added = match point.get_ref() {
                Value::String(name) => builder.add(name.trim()),
                Value::Integer(number) => builder.add(&number.to_string()),
                _ => return fault(point, "a point is a name in quotes or a whole number"),
            };
            added.map_err(|error| Fault { span: point.span(), error })?;
        }
    }
    Ok(builder)
}

fn read_coordinates(board: &Board, table: &Coordinates) -> Result<Option<Vec<[f64; 2]>>, Fault> {
    let mut places = vec![None; board.size()];
    for (key, pair) in table.get_ref() {
        let name = quoted(key.get_ref());
        let Some(point) = board.point(key.get_ref().trim()) else {
            return fault(
                key,
                match KEYS.contains(&key.get_ref().as_str()) {
                    true => format!("{name} is inside [points]; move it above that heading"),
                    false => {
                        format!("point {name} is on no line; correct it, or add it to `lines`")
                    }
                },
            );
        };
        let coordinate = |it: &Value| number(it).filter(|x| x.abs() <= COORDINATE_LIMIT);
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
    if !missing.is_empty() && !table.get_ref().is_empty() {
        let missing = board.list(missing);
        return fault(
            table,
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
