//! Which format a command writes: that of `--format`, or else the one that the output's name gives.

use std::io::{self, IsTerminal};
use std::path::Path;

use clap::ValueEnum;

use super::exit::Failure;
use super::extension;

/// Extensions that promise a format. `txt` is none, since it is true of all of ours.
const PROMISING: &str = "csv tsv json toml yaml xml xlsx xls ods parquet html svg pdf png jpg jpeg \
                         gif webp doc docx odt graph6 s6 edges dot sgf zip gz";

/// Refuses a name that promises a format which the command cannot write. Call it before any work.
pub fn choose<F: ValueEnum>(
    given: Option<F>,
    output: Option<&Path>,
    default: F,
) -> Result<F, Failure> {
    let name = |format: &F| format.to_possible_value().map(|it| it.get_name().to_owned());
    if given.as_ref().and_then(name).is_some_and(|it| it == "xlsx")
        && output.is_none()
        && io::stdout().is_terminal()
    {
        return Err(Failure::invalid("a workbook is not for the screen; give --output NAME.xlsx"));
    }
    let kind = output.map(extension).unwrap_or_default();
    let kind = match &*kind {
        "htm" => "html",
        "g6" => "graph6",
        "edgelist" => "edges",
        "gv" => "dot",
        other => other,
    };
    match given.or_else(|| F::from_str(kind, true).ok()) {
        None if PROMISING.split_whitespace().any(|it| it == kind) => {
            let known: Vec<_> =
                F::value_variants().iter().filter_map(name).filter(|it| it != "text").collect();
            let is_printable = known.iter().any(|it| it == "svg" || it == "html");
            let advice = match kind == "pdf" && is_printable {
                true => ". For paper or a PDF, open that in a web browser and print it at 100%",
                false => "",
            };
            Err(Failure::invalid(format!(
                "this command cannot write {kind}; end the --output name in .{}{advice}",
                known.join(" or .")
            )))
        }
        chosen => Ok(chosen.unwrap_or(default)),
    }
}
