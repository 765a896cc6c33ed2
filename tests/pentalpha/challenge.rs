//! `pentalpha challenge`, its worksheets, and the reading of a set.

use std::collections::BTreeSet;

use num_rational::BigRational;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::common::*;

fn chance(row: &[String]) -> BigRational {
    format!("{}/{}", row[7], row[8]).parse().unwrap()
}

fn levels(set: &[Vec<String>]) -> [usize; 3] {
    ["easy", "medium", "hard"].map(|level| set.iter().filter(|row| row[1] == level).count())
}

#[test]
fn the_classic_star_has_so_many_of_each_level() {
    let all = run("challenge --count 1000000000 --seed 1");
    assert_eq!(levels(&records(&all.out)), [700, 319, 114]);
    assert!(all.code == 0 && all.err.contains("only 1133"), "{}", all.err);
    let unique = rows("challenge --count 35 --level hard --unique");
    assert!(levels(&unique) == [0, 0, 34] && unique.iter().all(|row| row[6] == "1"));
    assert_eq!(run("challenge --count 114 --level hard --seed 2").err, "");
}

#[test]
fn a_seed_gives_one_set_from_easy_to_hard() {
    let set = rows("challenge --count 10 --seed 7");
    assert_eq!(levels(&set), [4, 3, 3]);
    assert!(set.is_sorted_by(|a, b| chance(a) >= chance(b)));
    assert_eq!(set, rows("challenge --count 10 --seed 7 --threads 1 --memory 2M"));
    assert_ne!(set, rows("challenge --count 10 --seed 8"));
    let unseeded = run("challenge");
    let seed = unseeded.err.split("add ").nth(1).unwrap();
    assert_eq!(run(&format!("challenge {seed}")).out, unseeded.out);
}

#[test]
fn each_row_agrees_with_the_other_commands_even_on_a_large_board() {
    for board in ["classic --labels 1,2,3,4,5,6,7,8,9,10", "boards/grid-6x6.toml", "star:12/5"] {
        let set = rows(&format!("challenge --count 3 --seed 3 --board {board}"));
        assert_eq!(levels(&set), [1, 1, 1], "{board}");
        for row in set {
            let flags = [("placed", 2), ("leave", 3), ("start", 4)].map(|(flag, at)| {
                match row[at].trim_start_matches('\'') {
                    "" => String::new(),
                    points => format!("--{flag} '{points}'"),
                }
            });
            let puzzle = format!("--board {board} {}", flags.join(" "));
            assert_eq!(answer(&format!("count {puzzle}")), row[6]);
            assert!(answer(&format!("check {puzzle} {}", row[9])).contains("solved"));
            let sizes = rows(&format!("stats sizes {puzzle} --counters {}", row[5]));
            assert_eq!(sizes[0][6..8], row[7..9]);
        }
    }
}

/// A challenge as a role for each point: placed, free, to leave, or the named start.
type Roles = Vec<char>;

/// The rules and symmetries straight from the lines, sharing no code with the program.
struct BruteForce {
    jumps: BTreeSet<(usize, usize)>,
    symmetries: Vec<Vec<usize>>,
}

impl BruteForce {
    fn new(size: usize, lines: &[Vec<usize>], jump: usize) -> Self {
        let both_ways = |line: &Vec<usize>| [line.clone(), line.iter().rev().copied().collect()];
        let lines: BTreeSet<_> = lines.iter().flat_map(both_ways).collect();
        let jumps =
            lines.iter().flat_map(|line| line.windows(jump + 1)).map(|it| (it[0], it[jump]));
        let mut symmetries = vec![vec![]];
        for point in 0..size {
            let with = |order: &Vec<usize>, at| [&order[..at], &[point], &order[at..]].concat();
            symmetries =
                symmetries.iter().flat_map(|it| (0..=point).map(move |at| with(it, at))).collect();
        }
        symmetries.retain(|map| {
            lines
                .iter()
                .all(|line| lines.contains(&line.iter().map(|&it| map[it]).collect::<Vec<_>>()))
        });
        Self { jumps: jumps.collect(), symmetries }
    }

    fn class(&self, roles: &Roles) -> Roles {
        self.symmetries.iter().map(|map| map.iter().map(|&it| roles[it]).collect()).min().unwrap()
    }

    /// The longest play, the number of ways to it, and the chance of it.
    fn play(&self, roles: &Roles) -> (usize, u64, BigRational) {
        let may_land = |role| role == if roles.contains(&'s') { 's' } else { 'f' };
        let moves =
            self.jumps.iter().filter(|&&(from, to)| roles[from] != 'p' && may_land(roles[to]));
        let after = |&(_, to): &(usize, usize)| {
            self.play(&[&roles[..to], &['p'], &roles[to + 1..]].concat())
        };
        let next: Vec<_> = moves.map(after).collect();
        let Some(longest) = next.iter().map(|it| it.0).max() else {
            return (0, 1, BigRational::from_integer(1.into()));
        };
        let best = || next.iter().filter(|it| it.0 == longest);
        let chance = best().map(|it| &it.2).sum::<BigRational>()
            / BigRational::from_integer(next.len().into());
        (longest + 1, best().map(|it| it.1).sum(), chance)
    }

    fn challenges(&self, size: u32) -> BTreeSet<(Roles, usize, u64, BigRational)> {
        let roles =
            |code: usize| (0..size).map(|at| ['p', 'f', 'l', 's'][code >> (2 * at) & 3]).collect();
        let is_allowed = |roles: &Roles| {
            ['l', 's'].iter().all(|role| roles.iter().filter(|&it| it == role).count() < 2)
        };
        let classes: BTreeSet<_> = (0..4_usize.pow(size))
            .map(roles)
            .filter(is_allowed)
            .map(|it| self.class(&it))
            .collect();
        let challenge = |roles: Roles| {
            let (counters, solutions, chance) = self.play(&roles);
            let unnamed = roles.iter().map(|&it| if it == 's' { 'f' } else { it }).collect();
            (chance <= "1/2".parse().unwrap() && self.play(&unnamed).0 == counters)
                .then_some((roles, counters, solutions, chance))
        };
        classes.into_iter().filter_map(challenge).collect()
    }
}

#[test]
fn classes_counts_and_chances_equal_the_brute_force() {
    let (scratch, mut random, mut found) = (Scratch::new(), ChaCha8Rng::seed_from_u64(13), 0);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut boards = vec![
        (1, (1..6).map(|leaf| vec![0, leaf]).collect::<Vec<_>>()),
        (1, vec![vec![0, 1, 2], vec![3, 4, 5]]),
        (1, (0..6).map(|at| vec![at, (at + 1) % 6]).collect()),
    ];
    for round in 0..10 {
        let mut lines: Vec<Vec<usize>> = Vec::new();
        for _ in 0..3 + round % 2 {
            let mut points: Vec<_> = (0..6).collect();
            lines.push(
                (0..2 + round % 2 + below(2)).map(|_| points.remove(below(points.len()))).collect(),
            );
        }
        // A mirror image gives the board a symmetry.
        let mirrored = lines.iter().map(|line| line.iter().map(|it| 5 - it).collect());
        lines.extend(mirrored.take(round % 3 * 4).collect::<Vec<_>>());
        let unused: Vec<_> = (0..6).filter(|it| !lines.concat().contains(it)).collect();
        lines.extend(unused.into_iter().map(|point| vec![point]));
        boards.push((1 + round % 2, lines));
    }
    for (jump, lines) in boards {
        let file = scratch.file("board.toml", format!("jump = {jump}\nlines = {lines:?}"));
        let (brute, set) = (
            BruteForce::new(6, &lines, jump),
            rows(&format!("challenge --count 9999 --board {file}")),
        );
        let read = |row: &Vec<String>| {
            let mut roles = vec!['f'; 6];
            for (cell, role) in row[2..5].iter().zip(['p', 'l', 's']) {
                cell.matches(char::is_numeric)
                    .for_each(|it| roles[it.parse::<usize>().unwrap()] = role);
            }
            (brute.class(&roles), row[5].parse().unwrap(), row[6].parse().unwrap(), chance(row))
        };
        let expected = brute.challenges(6);
        assert_eq!(
            (set.len(), set.iter().map(read).collect()),
            (expected.len(), expected),
            "{lines:?}"
        );
        found += set.len();
    }
    assert!(found > 500, "only {found} challenges were compared");
}

#[test]
fn huge_groups_of_symmetries_are_no_obstacle() {
    let scratch = Scratch::new();
    let complete = scratch.file("complete.toml", graph(30, |_, _| true));
    let none = run(&format!("challenge --board {complete}"));
    assert!(none.code == 0 && none.out.lines().count() == 1 && none.err.contains("no such"));
    let rooks = scratch.file("rook.toml", rook(8, 8));
    assert_eq!(levels(&rows(&format!("challenge --board {rooks} --seed 2"))), [4, 4, 4]);
    // On a hub with spokes, the number of free spokes and the roles say all that there is to say.
    let hub = scratch.file("hub.toml", graph(12, |a, _| a == 0));
    let set = rows(&format!("challenge --board {hub} --count 999"));
    let kind = |row: &Vec<String>| {
        (row[2].split_whitespace().count(), row[3].is_empty(), row[4].is_empty())
    };
    assert!(set.len() > 30 && set.iter().map(kind).collect::<BTreeSet<_>>().len() == set.len());
}

#[test]
fn options_that_a_challenge_cannot_honour_are_refused() {
    let options = [
        "--counters 7",
        "--start A",
        "--start-from A",
        "--placed A",
        "--covered A",
        "--leave A",
        "--after A-G",
        "--distinct landings",
        "--up-to-symmetry",
    ];
    for option in options {
        assert_refused(&format!("challenge {option}"), option.split(' ').next().unwrap());
    }
    assert_refused("challenge --count 0", "from 1");
    for limit in ["--memory 20K", "--time-limit 50ms"] {
        let stopped = run(&format!("challenge --board star:12/5 --count 100000 {limit}"));
        assert!(stopped.code == 3 && stopped.err.contains("gave up at the"), "{stopped:?}");
    }
}

#[test]
fn a_worksheet_has_a_board_for_each_challenge_and_each_move_of_its_key() {
    let scratch = Scratch::new();
    let board = read("boards/classic.toml").replace("\"classic\"", "'</title><script>&'");
    let options = format!("--count 5 --seed 1 --board {}", scratch.file("board.toml", board));
    let set = rows(&format!("challenge {options}"));
    let html = answer(&format!("challenge {options} --format html"));
    let (sheet, key) = html.split_once("Answer key").unwrap();
    let moves: usize = set.iter().map(|row| row[5].parse::<usize>().unwrap()).sum();
    assert_eq!([sheet, key].map(|part| part.matches("<svg").count()), [1 + set.len(), moves]);
    assert_eq!(sheet.matches("<li></li>").count(), moves);
    assert!(sheet.contains(&format!("<b>{}</b>, a good first move", &set[0][9][..3])));
    assert!(!html.contains("<script") && html.contains("&lt;/title&gt;&lt;script&gt;&amp;"));
}

#[test]
fn the_name_of_the_output_can_ask_for_a_worksheet() {
    let scratch = Scratch::new();
    answer(&format!("challenge --seed 1 -o {}", scratch.arg("sheet.html")));
    assert_eq!(
        read(scratch.path("sheet.html")).trim_end(),
        answer("challenge --seed 1 --format html")
    );
    assert_refused(&format!("challenge -o {}", scratch.arg("sheet.pdf")), "web browser and print");
}

#[test]
fn a_search_without_end_gives_up_with_what_it_has_found() {
    let none = run("challenge --seed 1 --board rook:2x16 --level hard --unique");
    assert!(none.code == 3 && none.err.contains("allowance of steps"), "{none:?}");
    let some = run("challenge --seed 1 --board rook:2x16 --unique --count 5000 --time-limit 300ms");
    let found = format!("with {} of 5000 challenges found", records(&some.out).len());
    assert!(some.code == 3 && some.out.contains("easy") && some.err.contains(&found), "{some:?}");
}

#[test]
fn a_saved_set_prints_as_it_was_made_and_the_key_says_how_to_make_it() {
    let (scratch, made) =
        (Scratch::new(), "challenge --count 5 --seed 3 --level easy --labels 'A=1, B=2'");
    let (set, sheet) = (answer(made), answer(&format!("{made} --format html")));
    let command =
        sheet.split_once("<code>").unwrap().1.split_once(" --output set.csv</code>").unwrap().0;
    assert_eq!(answer(command.trim().strip_prefix("pentalpha ").unwrap()), set);
    let again =
        format!("challenge --labels A=1,B=2 --challenges {}", scratch.file("set.csv", &set));
    assert_eq!(answer(&again), set);
    let without_command = Vec::from_iter(sheet.lines().filter(|line| !line.contains("<code>")));
    assert_eq!(Vec::from_iter(answer(&format!("{again} --format html")).lines()), without_command);

    let edited = scratch.file("edited.csv", "challenge,level,placed\n<b>Mine,<i>,A");
    let sheet = answer(&format!("challenge --challenges {edited} --format html"));
    assert!(
        sheet.contains("&lt;b&gt;Mine. Place 8")
            && !sheet.contains("<b>Mine")
            && !sheet.contains("<i>")
    );
    let full = scratch.file("full.csv", "challenge,placed\n1,A B C D E F G H I");
    assert_refused(&format!("challenge --challenges {full} --format html"), "line 2");
}

#[test]
fn a_time_limit_ends_a_worksheet_with_a_key_for_each_card() {
    let scratch = Scratch::new();
    let rows: String = (1..=400).map(|number| format!("{number},a1\n")).collect();
    let set = scratch.file("set.csv", format!("challenge,placed\n{rows}"));
    for source in ["--seed 1 --count 100000".to_owned(), format!("--challenges {set}")] {
        let cut =
            run(&format!("challenge --board grid:5x5 {source} --format html --time-limit 300ms"));
        assert!(cut.code == 3 && cut.err.contains("time limit"), "{}", cut.err);
        let [cards, answers] =
            ["class=\"challenge\"", "class=\"answer\""].map(|part| cut.out.matches(part).count());
        assert!(cards > 0 && cards == answers, "{cards} cards and {answers} answers");
        assert!(cut.out.ends_with("</html>\n") && !cut.out.contains("<code>"));
    }
}
