//! Which format a command writes: that of `--format`, or else the one that the output's name gives.

use std::path::Path;

use clap::ValueEnum;

use super::destination::{Place, Stream};
use super::exit::Failure;
use super::extension;

/// Extensions that promise a format. `txt` is not among them, since all our formats but one are text.
const PROMISING: &str = "csv tsv json toml yaml xml xlsx xls ods parquet html svg pdf png jpg jpeg \
                         gif webp doc docx odt graph6 s6 edges dot sgf zip gz";

/// Chooses the format, and refuses one that cannot be written there. Call it before any work.
pub fn choose<F: ValueEnum>(
    given: Option<F>,
    output: Option<&Path>,
    default: F,
) -> Result<F, Failure> {
    let format = match given {
        Some(format) => format,
        None => format_by_extension(output)?.unwrap_or(default),
    };
    if name(&format) == "xlsx" && Place::new(output, Stream::Output).is_terminal() {
        return Err(Failure::invalid("a workbook is not for the screen; give --output NAME.xlsx"));
    }
    Ok(format)
}

fn name(format: &impl ValueEnum) -> String {
    format.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// `None` if the output's name promises no format.
fn format_by_extension<F: ValueEnum>(output: Option<&Path>) -> Result<Option<F>, Failure> {
    let extension = output.map(extension).unwrap_or_default();
    let promised = match extension.as_str() {
        "htm" => "html",
        "g6" => "graph6",
        "edgelist" => "edges",
        "gv" => "dot",
        other => other,
    };
    if let Ok(format) = F::from_str(promised, true) {
        return Ok(Some(format));
    }
    if !PROMISING.split_whitespace().any(|format| format == promised) {
        return Ok(None);
    }
    let offered: Vec<_> =
        F::value_variants().iter().map(name).filter(|format| format != "text").collect();
    let can_be_printed = offered.iter().any(|format| format == "svg" || format == "html");
    let advice = if promised == "pdf" && can_be_printed {
        ". For paper or a PDF, open that in a web browser and print it at 100%"
    } else {
        ""
    };
    Err(Failure::invalid(format!(
        "this command cannot write {promised}; end the --output name in .{}{advice}",
        offered.join(" or .")
    )))
}
