//! `pente show`: one position as a picture.

use super::records::Common;
use super::setup::Setup;
use crate::picture;
use pentalpha::io::exit::{Failure, Outcome};

#[derive(clap::Args)]
#[command(mut_arg("notation", |arg| arg.help("How points are named in --white and --black")))]
#[command(mut_arg("tournament", |arg| arg.hide(true)))]
pub struct Arguments {
    #[command(flatten)]
    setup: Setup,
    /// Write on each stone the number of the move that played it
    #[arg(long)]
    numbers: bool,
    /// The kind of picture [default: chosen by the ending of --output, or else text]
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

pub fn run(Arguments { setup, numbers, format, common }: &Arguments) -> Result<Outcome, Failure> {
    let format = common.format(*format, Format::Text)?;
    let out = common.open_output(&setup.file)?;
    let draw = match format {
        Format::Text => picture::diagram,
        Format::Svg => picture::svg,
    };
    let Common { tournament, encoding, quiet, .. } = *common;
    let picture = setup
        .with_replay(tournament, encoding, quiet, None, |replay| Ok(draw(&replay, *numbers)))?;
    out.finish_with(picture)?;
    Ok(Outcome::Answered)
}
