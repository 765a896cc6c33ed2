//! The options that limit a command's threads, memory, time and notes.

use std::time::Duration;

use bytesize::ByteSize;

use crate::io::values::{duration, up_to};

const MOST_THREADS: usize = 256;
const LEAST_MEMORY: u64 = 1000;

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Running")]
pub struct LimitArgs {
    /// Show no progress bar and no notes
    #[arg(long, short)]
    pub quiet: bool,
    /// Use this many threads for large counts, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_THREADS>, allow_negative_numbers = true)]
    pub threads: Option<usize>,
    /// Stop if the work needs more memory than this, such as 500M or 4GiB [default: half of the machine's memory]
    #[arg(long, value_name = "SIZE", value_parser = size, allow_hyphen_values = true)]
    pub memory: Option<u64>,
    /// Stop after this long, such as 30s or 5m
    #[arg(long, value_name = "DURATION", value_parser = duration, allow_hyphen_values = true)]
    pub time_limit: Option<Duration>,
}

fn size(text: &str) -> Result<u64, String> {
    let bytes = text.trim().parse().ok().map(|size: ByteSize| size.as_u64());
    let bytes = bytes.filter(|bytes| (LEAST_MEMORY..1 << 60).contains(bytes));
    bytes.ok_or_else(|| "give a size with its unit, from 1K to 1000P, such as 500M or 4GiB".into())
}
