//! Timing whole commands whose output goes into a pipe.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// The bytes kept from the end of a command's output.
const TAIL: usize = 8192;

pub struct Measured {
    pub seconds: f64,
    /// The processor time of all its threads.
    pub processor_seconds: f64,
    pub mebibytes: f64,
    pub bytes: usize,
    /// How the output ends.
    pub tail: String,
}

pub fn command(program: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(arguments.split_whitespace());
    command
}

fn once(command: &mut Command) -> Measured {
    let (mut buffer, mut tail, mut bytes) = (vec![0; 1 << 17], Vec::new(), 0);
    let started = Instant::now();
    let mut child =
        command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("the command starts");
    let mut pipe = child.stdout.take().expect("a pipe was asked for");
    while let read @ 1.. = pipe.read(&mut buffer).expect("the pipe can be read") {
        bytes += read;
        tail.extend_from_slice(&buffer[read.saturating_sub(TAIL)..read]);
        tail.drain(..tail.len().saturating_sub(TAIL));
    }
    let usage = child.wait4().expect("the command ends").rusage;
    let (seconds, mebibytes) =
        (started.elapsed().as_secs_f64(), usage.maxrss as f64 / f64::from(1 << 20));
    let processor_seconds = (usage.utime + usage.stime).as_secs_f64();
    Measured {
        seconds,
        processor_seconds,
        mebibytes,
        bytes,
        tail: String::from_utf8_lossy(&tail).trim().to_owned(),
    }
}

/// The median of several runs. The `expected` text must be near the end of each output.
pub fn measure(name: &str, runs: usize, command: Command, expected: &str) -> Measured {
    let [median] = measure_in_turn(runs, [(name.to_owned(), command, expected.to_owned())]);
    median
}

/// As [`measure`], with the commands taking turns, so that a machine whose speed drifts is fair.
pub fn measure_in_turn<const N: usize>(
    runs: usize,
    jobs: [(String, Command, String); N],
) -> [Measured; N] {
    let mut jobs = jobs.map(|job| (job, Vec::new()));
    for _ in 0..runs {
        for ((name, command, expected), all) in &mut jobs {
            let run = once(command);
            assert!(
                run.tail.contains(&*expected),
                "{name}: expected `{expected}` in\n{}",
                run.tail
            );
            all.push(run);
        }
    }
    jobs.map(|((name, ..), mut all)| {
        all.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let median = all.swap_remove(runs / 2);
        let Measured { seconds, processor_seconds, mebibytes, .. } = median;
        println!("{name:<56}{seconds:>10.4} s{processor_seconds:>10.3} s of processor{mebibytes:>7.0} MiB");
        median
    })
}

/// Prints a measured figure beside its target.
pub fn verdict(what: &str, figure: f64, target: impl std::ops::RangeBounds<f64> + std::fmt::Debug) {
    println!(
        "    {what}: {figure:.2}, target {target:?}: {}",
        if target.contains(&figure) { "met" } else { "MISSED" }
    );
}
