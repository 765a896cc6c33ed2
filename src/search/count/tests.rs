//! Each engine on its own against the plain search, since the planner would give such small boards
//! to none of them; and the census against what the engines really store.

use num_bigint::BigUint;

use super::backward::{self, firsts};
use super::forward::{Endings, Figures, Forward};
use super::growth;
use super::plan::{Planner, Question};
use super::sets::canon::Canon;
use super::sets::leaves::Merging;
use super::table::scope::Scope;
use super::task::Task;
use crate::board::{PointSet, Shape};
use crate::search::count_by_size;
use crate::{Board, Distinct, Options, Puzzle, Watch};

/// A connected board of at most nine points, often with points to leave. It is a tree, or a graph
/// with some of its edges subdivided, and often has a mirror.
fn puzzle(seed: u64) -> Puzzle {
    let mut draws =
        (1..).map(|salt: u64| (PointSet(seed + 9999 * salt).scrambled() >> 40) as usize);
    let mut below = |bound: usize| draws.next().unwrap() % bound;
    let has_mirror = seed.is_multiple_of(3);
    let (mut size, most) = if has_mirror { (2 + below(2), 5) } else { (2 + below(4), 8) };
    let mut edges = Vec::from_iter((1..size).map(|point| (below(point), point)));
    for _ in 0..below(4) {
        edges.push((below(size), below(size)));
    }
    edges.retain(|(a, b)| a != b);
    for index in 0..edges.len() {
        if size < most && below(3) > 0 {
            edges.push((size, edges[index].1));
            (edges[index].1, size) = (size, size + 1);
        }
    }
    if has_mirror {
        let image = |point: usize| if point == 0 { 0 } else { point + size - 1 };
        edges.extend(edges.clone().into_iter().map(|(a, b)| (image(a), image(b))));
    }
    let board =
        Board::from_lines(edges.iter().map(|(a, b)| [a.to_string(), b.to_string()]), 1).unwrap();
    let leave = Vec::from_iter(board.points().skip(1).filter(|_| seed % 4 == 1 && below(4) == 0));
    let distinct = if below(3) == 0 { Distinct::Landings } else { Distinct::Moves };
    Puzzle::new(board, Options { leave, distinct, ..Options::default() }).unwrap()
}

/// The counts for 0, 1, 2… more moves once these points are covered.
fn plain(puzzle: &Puzzle, covered: PointSet) -> Vec<BigUint> {
    let options = Options { covered: covered.iter().collect(), ..puzzle.options().clone() };
    let counts = count_by_size(&puzzle.with_options(options).unwrap(), &Watch::new()).unwrap();
    counts[covered.len()..].iter().map(|&count| count.into()).collect()
}

/// A canon as it is, and with its leaves merged if it has any.
fn with_and_without_leaves(canon: Canon, puzzle: &Puzzle, merging: Merging) -> Vec<Canon> {
    canon.merging_leaves(puzzle.jumps(), merging).into_iter().chain([canon]).collect()
}

#[test]
fn backward_counts_and_growth_agree_with_the_plain_search() {
    let (watch, mut merged, mut merged_alike) = (&Watch::new(), 0, 0);
    for (seed, puzzle) in (0..300).map(|seed| (seed, puzzle(seed))) {
        let (jumps, region, full) = (puzzle.jumps(), puzzle.board().all(), puzzle.counters());
        let (canon, expected) = (&Canon::rough(jumps, region), plain(&puzzle, PointSet::NONE));
        let task = Task { jumps, region, distinct: puzzle.options().distinct, canon, watch };
        if task.distinct == Distinct::Landings {
            assert_eq!(growth::count(task).unwrap(), expected[full], "{seed}");
        }
        let free = Puzzle::new(puzzle.board().clone(), Options::default()).unwrap();
        for canon in
            &with_and_without_leaves(Canon::rough(free.jumps(), region), &free, Merging::AnyLinks)
        {
            merged += usize::from(!canon.links().is_empty());
            let counts =
                (1..=full).map(|moves| backward::count(Task { canon, ..task }, moves).unwrap());
            assert_eq!(Vec::from_iter(counts), expected[1..=full], "{seed}");
        }
        let moves = full - seed as usize % full.min(4);
        for canon in &with_and_without_leaves(canon.clone(), &puzzle, Merging::AlikeLinks) {
            merged_alike += usize::from(!canon.links().is_empty());
            for (first, count) in firsts::count(Task { canon, ..task }, moves).unwrap() {
                assert_eq!(count, plain(&puzzle, PointSet::only(first))[moves - 1], "{seed}");
            }
        }
    }
    assert!(merged > 100 && merged_alike > 50, "{merged} and {merged_alike} boards had links");
}

#[test]
fn tables_with_merged_leaves_agree_with_the_plain_search() {
    let (watch, mut merged) = (&Watch::new(), 0);
    for (seed, puzzle) in (0..300).map(|seed| (seed, puzzle(seed))) {
        let (jumps, region, full) = (puzzle.jumps(), puzzle.board().all(), puzzle.counters());
        let canon = Canon::new(Shape::of_jumps(jumps, region));
        let Some(merging) = canon.merging_leaves(jumps, Merging::AnyLinks) else { continue };
        merged += 1;
        let most = full - seed as usize / 3 % full.min(3);
        let fewest = most - seed as usize / 9 % most;
        let scope = |distinct| Scope::new(jumps, distinct, region, fewest..=most);
        let mut table =
            Forward::build(scope(puzzle.options().distinct), merging.clone(), watch).unwrap();
        let mut endings = [canon, merging].map(|canon| {
            Endings::build(scope(Distinct::Moves), canon, Figures::ChancesAndSequences, watch)
                .unwrap()
        });
        let landings = (region - puzzle.leave()).iter().map(PointSet::only);
        let pairs = landings.clone().zip(landings.clone().skip(2)).map(|(a, b)| a | b);
        for covered in landings.chain(pairs).filter(|covered| covered.len() < most) {
            let (empty, expected) = (region - covered, plain(&puzzle, covered));
            let moves = fewest.saturating_sub(covered.len()).max(1)..most - covered.len() + 1;
            for moves in moves.clone().filter(|&moves| moves <= jumps.capacity(empty)) {
                assert!(table.answers(empty, moves..=moves), "{seed}");
                assert_eq!(table.count(empty, moves), expected[moves], "{seed}");
            }
            let [without, with] = endings.each_mut().map(|endings| {
                (endings.chances(empty, moves.clone()), endings.sequences(empty, moves.start))
            });
            assert_eq!(with, without, "{seed}");
        }
    }
    assert!(merged > 100, "{merged} boards had links");
}

#[test]
fn the_forecast_of_memory_is_within_its_margin_of_the_truth() {
    use Distinct::{Landings, Moves};
    for (name, engine, distinct, moves) in [
        ("star:12/3", "backward", Moves, 35),
        ("grid:4x6", "backward", Moves, 21),
        ("grid:2x12", "forward", Moves, 18),
        ("star:8/3", "forward", Moves, 20),
        ("grid:7x7", "clusters", Moves, 9),
        ("grid:6x7", "growth", Landings, 41),
        ("grid:8x8", "neighbourhoods", Landings, 18),
    ] {
        let options = Options { counters: Some(moves), distinct, ..Options::default() };
        let puzzle = Puzzle::new(Board::from_name(name).unwrap(), options).unwrap();
        let question = Question::total(puzzle.jumps(), puzzle.board().all(), moves..=moves);
        let watch = || Watch::new().only_engine(engine);
        let bytes = Planner::new(puzzle.jumps(), distinct, &watch()).cost(&question).unwrap().bytes;
        let fits_in =
            |share: f64| puzzle.count(&watch().memory_limit((share * bytes) as u64)).is_ok();
        assert!(!fits_in(0.5) && fits_in(6.0), "{name} by {engine}: {bytes}");
    }
}
