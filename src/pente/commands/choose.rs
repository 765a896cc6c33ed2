//! `pente move`: the computer's move.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use super::records::Common;
use super::setup::Setup;
use crate::search::{Level, Player};
use pentalpha::io::exit::{Failure, Outcome};
use pentalpha::io::values;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    strength: Strength,
    /// How long level 5 may think. Levels 1 to 4 answer at once [default: 2s]
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Txt,
}

/// Flags that say how the computer plays.
#[derive(clap::Args)]
pub struct Strength {
    /// The computer's strength, from 1 (for beginners) to 5 [default: 5]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=5))]
    level: Option<u8>,
    /// A number that fixes the random choices, so that levels 1 to 4 play the same moves again [default: a new number each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Strength {
    pub fn player(&self) -> Player {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        Player { level: self.level.map_or(Level::TOP, Level), seed }
    }
}

pub fn run(
    Arguments { setup, strength, time_limit, common }: &Arguments,
) -> Result<Outcome, Failure> {
    let deadline = time_limit.map(|limit| Instant::now() + limit);
    common.format(None, Format::Txt)?;
    let out = common.open_output(&setup.file)?;
    let mut position = setup.position(common, deadline)?;
    let time = deadline.map_or(Player::TIME, |it| it.saturating_duration_since(Instant::now()));
    let point = strength.player().choose(&position, time, &|| true);
    let point = point.ok_or_else(|| Failure::invalid("the side to move has no legal move"))?;
    let captures = position.play(point).map_err(Failure::invalid)?;
    out.finish_with(setup.notation.name_move(point, captures.any()) + "\n")?;
    Ok(Outcome::Answered)
}
