//! The planner beside each single engine, on seeded boards, sizes, options and commands.
//!
//! It calls the library functions behind `count`, `stats`, `hint --all` and `solve --sample`, since
//! only the library can be held to one engine. `PENTALPHA_SEED` gives other cases.

use std::time::{Duration, Instant};

use pentalpha::{Board, Distinct, Method, Options, Point, Puzzle, Watch, stats};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::measure::verdict;

const CASES: usize = 300;
/// A case is left out if the planner needs longer than this, and no engine is clearly quicker.
const LONGEST: Duration = Duration::from_millis(1500);
const MEMORY: u64 = 4 << 30;
/// The seconds that the planner may take beyond its share of the best engine's time.
const GRACE: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
enum Job {
    Count,
    Stats,
    Hint,
    Sample(u64),
}

struct Draws(ChaCha8Rng);

impl Draws {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A random tree of 16 to 36 points, with so many further edges for each ten points.
    fn graph(&mut self, further_edges: usize) -> String {
        let points = 16 + self.below(21);
        let mut edges = Vec::from_iter((1..points).map(|point| (self.below(point), point)));
        while edges.len() < points - 1 + further_edges * points / 10 {
            let edge = (self.below(points), self.below(points));
            if edge.0 < edge.1 && !edges.contains(&edge) {
                edges.push(edge);
            }
        }
        let lines = Vec::from_iter(edges.iter().map(|(a, b)| format!("[{a}, {b}]")));
        Board::from_toml(&format!("jump = 1\nlines = [{}]", lines.join(", "))).unwrap().to_graph6()
    }

    fn board(&mut self) -> (String, Board) {
        let stars =
            ["8/2", "9/2", "12/2", "17/2", "7/3", "8/3", "9/3", "10/3", "11/3", "12/3", "9/4"];
        let grids = ["2x9", "2x16", "3x6", "3x8", "3x11", "4x4", "4x5", "4x7", "5x5", "5x6", "6x6"];
        let name = match self.below(5) {
            0 => format!("star:{}", self.one_of(&stars)),
            1 => format!(
                "{}:{}",
                self.one_of(&["grid", "grid", "king", "knight"]),
                self.one_of(&grids)
            ),
            kind => {
                let further_edges = [0, 2 + self.below(4), 10 + self.below(30)][kind - 2];
                let graph = self.graph(further_edges);
                return (graph.clone(), Board::from_graph6(&graph).unwrap());
            }
        };
        (name.clone(), Board::from_name(&name).unwrap())
    }

    /// A puzzle that can be won, with its flags.
    fn puzzle(&mut self) -> Option<(String, Puzzle)> {
        let (name, board) = self.board();
        let points: Vec<Point> = board.points().collect();
        let (mut options, point) = (Options::default(), self.one_of(&points));
        let point_name = board.point_name(point);
        let option = match self.below(10) {
            0 => format!("--start {point_name}"),
            1 => format!("--leave {point_name}"),
            2 => format!("--placed {point_name}"),
            3 => "--up-to-symmetry".into(),
            _ => String::new(),
        };
        options.start = option.starts_with("--start").then_some(point);
        options.leave.extend(option.starts_with("--leave").then_some(point));
        options.placed.extend(option.starts_with("--placed").then_some(point));
        options.up_to_symmetry = option == "--up-to-symmetry";
        let (distinct, word) = self.one_of(&[
            (Distinct::Moves, "moves"),
            (Distinct::Moves, "moves"),
            (Distinct::Landings, "landings"),
        ]);
        options.distinct = distinct;
        // The engines differ most on a nearly full board, so half of the cases have one.
        let most = Puzzle::new(board.clone(), options.clone()).ok()?.most_counters();
        let among = self.one_of(&[most, most.min(7)]);
        let counters = most - self.below(among);
        options.counters = Some(counters);
        let flags = format!("--board '{name}' --counters {counters} --distinct {word} {option}");
        Some((flags, Puzzle::new(board, options).ok().filter(Puzzle::is_solvable)?))
    }
}

/// The seconds that a job takes, and its answer; `None` if it meets a limit.
fn timed(
    job: Job,
    puzzle: &Puzzle,
    engine: Option<&'static str>,
    limit: Duration,
) -> Option<(f64, String)> {
    let once = || {
        let watch = Watch::new().time_limit(limit).memory_limit(MEMORY);
        let (watch, started) =
            (&engine.into_iter().fold(watch, Watch::only_engine), Instant::now());
        let answer = match job {
            Job::Count => format!("{:?}", puzzle.count(watch).ok()?),
            Job::Stats => format!("{:?}", stats::grid(puzzle, Method::Fast, watch).ok()?),
            Job::Hint => format!("{:?}", puzzle.solutions_by_move(watch).ok()?),
            Job::Sample(draws) => format!("{:?}", puzzle.sample(draws, 1, watch).ok()?),
        };
        Some((started.elapsed().as_secs_f64(), answer))
    };
    let (seconds, answer) = once()?;
    // The better of two runs is fairer to short ones.
    let again = if seconds < 0.3 { once().map_or(seconds, |run| run.0) } else { seconds };
    Some((seconds.min(again), answer))
}

/// The engines that can do a job.
fn engines_for(job: Job, puzzle: &Puzzle) -> Vec<&'static str> {
    let mut engines = match puzzle.options().distinct {
        Distinct::Moves => vec!["clusters"],
        Distinct::Landings if puzzle.counters() == puzzle.most_counters() => {
            vec!["growth", "neighbourhoods"]
        }
        _ => vec!["neighbourhoods"],
    };
    engines.extend(["backward", "forward"]);
    if !matches!(job, Job::Count) || puzzle.options().start.is_some() {
        engines.push("firsts");
    }
    engines
}

pub fn engines() {
    let seed = std::env::var("PENTALPHA_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut draws = Draws(ChaCha8Rng::seed_from_u64(seed));
    let (mut ratios, mut too_long) = (Vec::new(), 0);
    while ratios.len() < CASES {
        let Some((flags, puzzle)) = draws.puzzle() else { continue };
        let sample = Job::Sample(draws.one_of(&[1, 1, 10, 1000]));
        let job = draws.one_of(&[Job::Count, Job::Stats, Job::Hint, sample]);
        // An engine need only run for as long as the best one so far.
        let mut best: Option<(f64, &str, String)> = None;
        let planned = timed(job, &puzzle, None, LONGEST);
        for engine in engines_for(job, &puzzle) {
            let to_beat = best.as_ref().map(|best| best.0).or(planned.as_ref().map(|run| run.0));
            let limit = to_beat.map_or(LONGEST.div_f64(1.5), Duration::from_secs_f64);
            if let Some((seconds, answer)) = timed(job, &puzzle, Some(engine), limit) {
                best = Some((seconds, engine, answer));
            }
        }
        let Some((best_seconds, engine, expected)) = best else {
            match planned {
                Some(_) => ratios.push(1.0),
                None => too_long += 1,
            }
            continue;
        };
        let planned = planned.or_else(|| timed(job, &puzzle, None, 5 * LONGEST));
        let (seconds, answer) = planned.unwrap_or((f64::INFINITY, expected.clone()));
        assert_eq!(answer, expected, "{job:?} {flags}: the planner and {engine} disagree");
        let ratio = (seconds - GRACE) / best_seconds;
        if ratio > 1.5 {
            println!("    {job:?} {flags}: {seconds:.3} s, and by {engine} {best_seconds:.3} s");
        }
        ratios.push(ratio);
    }
    println!("{CASES} cases, without {too_long} more that took too long");
    let close = ratios.iter().filter(|&&ratio| ratio <= 1.5).count();
    verdict(
        "percent within 1.5 times the best engine",
        100.0 * close as f64 / CASES as f64,
        95.0..,
    );
    verdict("times the best engine, at worst", ratios.into_iter().fold(0.0, f64::max), ..=3.0);
}
