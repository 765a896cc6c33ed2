//! What a command says about work that a limit has stopped, or that was refused.

use std::io;

use bytesize::ByteSize;
use indicatif::HumanCount;

use crate::io::exit::Failure;
use crate::limits::{Cause, Progress, Stopped};
use crate::search::Reach;

const MORE_MEMORY: &str = "--memory (on a machine that has it)";

/// What can end work that writes as it goes.
#[derive(Debug, thiserror::Error)]
pub enum Interruption {
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error(transparent)]
    Output(#[from] io::Error),
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        let flag = if stopped.cause == Cause::Memory { MORE_MEMORY } else { "--time-limit" };
        Self::Limit(format!(
            "{}.\nTry a larger {flag} or a smaller board. Counting is quickest with few \
             --counters or with the most that fit, and slowest in between.",
            what_happened(stopped),
        ))
    }
}

/// How a command ends that was refused, on a board where something else is in `reach`.
pub fn refusal(stopped: Stopped, reach: &Reach) -> Failure {
    let sizes = reach.sizes.iter().map(|sizes| match (sizes.start(), sizes.end()) {
        (only, last) if only == last => format!("--counters {only}"),
        (first, last) => format!("--counters from {first} to {last}"),
    });
    let landings = reach.has_landings.then(|| "--distinct landings".to_owned());
    match Vec::from_iter(sizes.chain(landings)).join(", or ") {
        nothing if nothing.is_empty() => stopped.into(),
        in_reach => Failure::Limit(format!(
            "{}.\nTry a larger {MORE_MEMORY}, or what should fit on this board: {in_reach}.",
            what_happened(stopped)
        )),
    }
}

pub fn what_happened(stopped: Stopped) -> String {
    let progress = stopped.progress;
    match stopped.memory_needed {
        Some(bytes) => format!(
            "stopped before counting: it would need {} {}, far beyond the memory limit",
            if bytes == u64::MAX { "more than" } else { "about" },
            ByteSize(bytes)
        ),
        None => format!(
            "{stopped} after {:.1} s: {}",
            progress.elapsed.as_secs_f64(),
            extent(&progress)
        ),
    }
}

/// How much has been done.
pub fn extent(progress: &Progress) -> String {
    match progress.sets {
        0 => format!("{} steps taken", HumanCount(progress.steps)),
        sets => format!(
            "{} sets of points stored, {} of memory in use",
            HumanCount(sets),
            ByteSize(progress.memory)
        ),
    }
}
