//! `pente show`: one position as a picture.

use std::path::PathBuf;

use super::records::{Choice, Common, RecordFile};
use crate::picture;
use pentalpha::io::exit::{Failure, Outcome};
use pentalpha::io::extension;

#[derive(clap::Args)]
pub struct Arguments {
    /// A record file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    choice: Choice,
    /// The kind of picture [default: svg for an --output that ends in .svg, otherwise text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Svg,
}

pub fn run(Arguments { file, choice, format, common }: &Arguments) -> Result<Outcome, Failure> {
    let format = match (format, common.output.as_deref().map(extension).as_deref()) {
        (Some(format), _) => *format,
        (None, Some("svg")) => Format::Svg,
        (None, Some(kind @ ("png" | "jpg" | "jpeg" | "gif" | "pdf"))) => {
            return Err(Failure::invalid(format!(
                "cannot draw a .{kind} file; end --output in .svg"
            )));
        }
        (None, _) => Format::Text,
    };
    let out = common.open_output([file])?;
    let mut file = RecordFile::open(file, common.encoding, common.quiet, None)?;
    let record = choice.read_game(&mut file)?;
    let replay = choice.replay(&file, &record, common.tournament)?;
    let picture = match format {
        Format::Text => picture::diagram(&replay),
        Format::Svg => picture::svg(&replay),
    };
    out.finish_with(picture)?;
    Ok(Outcome::Answered)
}
