//! `pentalpha board`

use std::io::{self, Write};

use super::options::CommonArgs;
use crate::app::picture::position_diagram;
use crate::explain::words;
use crate::io::exit::{Failure, Outcome};
use crate::rules::Puzzle;
use crate::text::plural;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A diagram, then the lines, the jumps, and how many counters fit
    Text,
    /// A board file, which you can edit and give to --board
    Toml,
    /// The jump graph (the points, linked where a move is possible), for nauty
    Graph6,
    /// The jump graph, with one link on each line
    Edges,
    /// The jump graph, for Graphviz
    Dot,
}

/// Show the board: which point is which, its lines and jumps, and how many counters fit
///
/// With --covered, --placed or --after, the diagram shows the counters too.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha board
  pentalpha board --covered A,C,F
  pentalpha board --board star:7/3 --format toml --output seven.toml")]
pub struct Args {
    /// How to write the board [default: text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let format = args.common.format(args.format, Format::Text)?;
    let (puzzle, work, out) = args.common.start()?;
    work.deliver(out, |out| match format {
        Format::Text => describe(&puzzle, out),
        Format::Toml => out.write_all(puzzle.board().to_toml().as_bytes()),
        Format::Graph6 => writeln!(out, "{}", puzzle.board().to_graph6()),
        Format::Edges => out.write_all(puzzle.board().to_edges().as_bytes()),
        Format::Dot => out.write_all(puzzle.board().to_dot().as_bytes()),
    })
}

fn describe(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let board = puzzle.board();
    let (points, lines) = (plural(board.size(), "point"), plural(board.lines().len(), "line"));
    let diagram = position_diagram(puzzle, None);
    writeln!(out, "{}: {points} on {lines}\n\n{diagram}\nLines:", board.name())?;
    for line in board.lines() {
        writeln!(out, "  {}", board.list(line.iter().copied()))?;
    }
    let (jumps, steps) =
        (plural(board.graph().edge_count(), "jump"), plural(board.jump_length(), "step"));
    writeln!(out, "\nJumps ({jumps} of {steps}, each either way):")?;
    for point in board.points() {
        let reached = Some(board.list(board.jumps().neighbours(point))).filter(|it| !it.is_empty());
        writeln!(out, "  {}: {}", board.point_name(point), reached.as_deref().unwrap_or("(none)"))?;
    }
    let ring = board.points().next().and_then(|first| board.jumps().chain_from(first, board.all()));
    if let Some(ring) = ring.filter(|ring| board.graph().edge_count() == ring.len()) {
        let names: Vec<_> = ring.iter().chain(&ring[..1]).map(|&it| board.point_name(it)).collect();
        writeln!(out, "\nThe jumps join the points in one ring:\n  {}", names.join(" - "))?;
    }
    if !puzzle.leave().is_empty() {
        writeln!(out, "\nTo leave empty: {}", board.list(puzzle.leave()))?;
    }
    let covered = board.all() - puzzle.position().empty;
    if !covered.is_empty() {
        writeln!(out, "\nCovered: {}", board.list(covered))?;
    }
    writeln!(
        out,
        "\nMost counters: {}, because {}.",
        puzzle.most_counters(),
        words::why_no_more_fit(puzzle)
    )
}
