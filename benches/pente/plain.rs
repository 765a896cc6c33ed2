//! A plain depth-first Pente search that shares no code with the program.
//!
//! It keeps counts for each five-point window, a hash table and killer moves. With shortcuts it
//! is the benchmark's baseline. Without them it is the full-width search that the tests trust.

pub const WHITE: usize = 0;
pub const BLACK: usize = 1;
pub const POINTS: usize = 361;
pub const CENTRE: usize = 180;

const COLUMNS: &str = "ABCDEFGHJKLMNOPQRST";
const DIRECTIONS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];

/// The algebraic name of a point; points are numbered row by row from A1.
pub fn name(point: usize) -> String {
    format!("{}{}", &COLUMNS[point % 19..][..1], point / 19 + 1)
}

pub fn point(name: &str) -> usize {
    (name[1..].parse::<usize>().unwrap() - 1) * 19 + COLUMNS.find(&name[..1]).unwrap()
}

/// The `N` points from `from` on in one direction, if all are on the board.
fn ray<const N: usize>(from: usize, (right, up): (i32, i32)) -> Option<[usize; N]> {
    let at = |steps: i32| (from as i32 % 19 + steps * right, from as i32 / 19 + steps * up);
    let (x, y) = at(N as i32 - 1);
    let index = |(x, y): (i32, i32)| (y * 19 + x) as usize;
    ((0..19).contains(&x) && (0..19).contains(&y))
        .then(|| std::array::from_fn(|steps| index(at(steps as i32))))
}

struct Geometry {
    windows: Vec<[usize; 5]>,
    windows_at: Vec<Vec<usize>>,
    /// For each point, the rays of four that start there.
    brackets_at: Vec<Vec<[usize; 4]>>,
}

static GEOMETRY: std::sync::LazyLock<Geometry> = std::sync::LazyLock::new(|| {
    let starts = (0..POINTS).flat_map(|from| DIRECTIONS[..4].iter().map(move |&way| (from, way)));
    let windows: Vec<[usize; 5]> = starts.filter_map(|(from, way)| ray(from, way)).collect();
    let through = |point| (0..windows.len()).filter(|&it| windows[it].contains(&point)).collect();
    let brackets = |from| DIRECTIONS.iter().filter_map(|&way| ray(from, way)).collect();
    let (windows_at, brackets_at) =
        ((0..POINTS).map(through).collect(), (0..POINTS).map(brackets).collect());
    Geometry { windows, windows_at, brackets_at }
});

fn scramble(number: usize) -> u64 {
    let bits = (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 31).wrapping_mul(0xd6e8_feb8_6659_fd93);
    (bits ^ bits >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93) ^ bits >> 32
}

#[derive(Clone)]
pub struct Board {
    pub cells: [Option<u8>; POINTS],
    pub pairs: [usize; 2],
    pub tournament: bool,
    /// Each side's stones, in no order.
    pub stones: [Vec<usize>; 2],
    counts: [[u8; 2]; 1020],
    /// For each side, how many windows hold 3, 4 or 5 of its stones and none of the enemy's.
    live: [[i32; 6]; 2],
    hash: u64,
    captured: Vec<usize>,
}

impl Board {
    pub fn new(stones: [&str; 2], pairs: [usize; 2]) -> Self {
        let mut board = Self {
            cells: [None; POINTS],
            pairs,
            tournament: false,
            stones: Default::default(),
            counts: [[0; 2]; 1020],
            live: [[0; 6]; 2],
            hash: 0,
            captured: Vec::new(),
        };
        for (side, names) in stones.into_iter().enumerate() {
            names.split_whitespace().for_each(|name| board.toggle(side, point(name)));
        }
        board
    }

    /// Adds or removes one stone, capturing nothing.
    pub fn toggle(&mut self, side: usize, point: usize) {
        let is_added = self.cells[point].is_none();
        self.cells[point] = is_added.then_some(side as u8);
        if is_added {
            self.stones[side].push(point);
        } else {
            let at = self.stones[side].iter().rposition(|&stone| stone == point).unwrap();
            self.stones[side].swap_remove(at);
        }
        self.hash ^= scramble(2 * point + side);
        let change = if is_added { 1 } else { -1 };
        for &window in &GEOMETRY.windows_at[point] {
            let counts = &mut self.counts[window];
            let fewer = usize::from(counts[side]) - usize::from(!is_added);
            counts[side] = (fewer + usize::from(is_added)) as u8;
            if fewer < 2 && counts[1 - side] < 3 {
                continue;
            }
            if counts[1 - side] == 0 {
                self.live[side][fewer] -= change;
                self.live[side][fewer + 1] += change;
            } else if fewer == 0 {
                self.live[1 - side][usize::from(counts[1 - side])] -= change;
            }
        }
    }

    fn holds(&self, point: usize, side: usize) -> bool {
        self.cells[point] == Some(side as u8)
    }

    /// The enemy pairs that lie next to `from`, each with the point beyond it.
    fn pairs_from(&self, side: usize, from: usize) -> impl Iterator<Item = &'static [usize; 4]> {
        let is_pair =
            move |ray: &&[usize; 4]| self.holds(ray[1], 1 - side) && self.holds(ray[2], 1 - side);
        GEOMETRY.brackets_at[from].iter().filter(is_pair)
    }

    pub fn is_legal(&self, side: usize, point: usize) -> bool {
        let played = |side: usize| self.stones[side].len() + 2 * self.pairs[1 - side];
        let is_near = (point % 19).abs_diff(9) < 3 && (point / 19).abs_diff(9) < 3;
        self.cells[point].is_none()
            && match (side, played(WHITE)) {
                (WHITE, 0) => played(BLACK) > 0 || point == CENTRE,
                (WHITE, 1) => !(self.tournament && is_near),
                _ => true,
            }
    }

    /// Plays a stone and returns the pairs that it took.
    pub fn play(&mut self, side: usize, point: usize) -> usize {
        self.toggle(side, point);
        let before = self.pairs[side];
        for &[_, near, far, end] in &GEOMETRY.brackets_at[point] {
            if self.holds(near, 1 - side) && self.holds(far, 1 - side) && self.holds(end, side) {
                self.toggle(1 - side, near);
                self.toggle(1 - side, far);
                self.captured.extend([near, far]);
                self.pairs[side] += 1;
            }
        }
        self.pairs[side] - before
    }

    fn take_back(&mut self, side: usize, point: usize, pairs: usize) {
        for _ in 0..2 * pairs {
            let stone = self.captured.pop().unwrap();
            self.toggle(1 - side, stone);
        }
        self.pairs[side] -= pairs;
        self.toggle(side, point);
    }

    /// A rough worth of a move: the rows that it builds and blocks, and the pairs that it takes or saves.
    #[allow(dead_code, reason = "only the benchmark's matches use it")]
    pub fn promise(&self, side: usize, point: usize) -> usize {
        let worth = |side: usize| {
            let counts = GEOMETRY.windows_at[point].iter().map(|&window| self.counts[window]);
            let rows = counts.filter(|it| it[1 - side] == 0).map(|it| 1 << (2 * it[side]));
            let pairs = self.pairs_from(side, point).filter(|ray| self.holds(ray[3], side));
            rows.sum::<usize>() + 64 * pairs.count()
        };
        3 * worth(side) + 2 * worth(1 - side)
    }

    pub fn has_won(&self, side: usize) -> bool {
        self.live[side][5] > 0 || self.pairs[side] >= 5
    }

    fn capturing_points(&self, side: usize) -> impl Iterator<Item = usize> {
        let rays = self.stones[side].iter().flat_map(move |&stone| self.pairs_from(side, stone));
        rays.map(|ray| ray[3]).filter(|&end| self.cells[end].is_none())
    }

    /// The points of the windows with so many stones of `side` and none of the enemy.
    fn window_points(&self, side: usize, stones: u8) -> impl Iterator<Item = usize> {
        let owners = if stones < 3 || self.live[side][usize::from(stones)] > 0 {
            &self.stones[side][..]
        } else {
            &[]
        };
        let windows = owners.iter().flat_map(|&stone| &GEOMETRY.windows_at[stone]);
        let is_wanted =
            move |&&it: &&usize| self.counts[it][side] == stones && self.counts[it][1 - side] == 0;
        windows.filter(is_wanted).flat_map(|&window| GEOMETRY.windows[window])
    }

    fn winning_capture(&self, side: usize) -> Option<usize> {
        let takes =
            |point| self.pairs_from(side, point).filter(|ray| self.holds(ray[3], side)).count();
        let wins =
            |&point: &usize| self.pairs[side] + takes(point) >= 5 && self.is_legal(side, point);
        self.capturing_points(side).find(wins)
    }

    fn can_win_now(&self, side: usize) -> bool {
        self.live[side][4] > 0 || self.winning_capture(side).is_some()
    }

    /// The moves that may stop the enemy's win in one: the block and the captures.
    fn forced_replies(&self, side: usize) -> Option<Vec<usize>> {
        let gap = self.window_points(1 - side, 4).find(|&point| self.cells[point].is_none());
        let block = gap.or_else(|| self.winning_capture(1 - side))?;
        Some(self.capturing_points(side).chain([block]).collect())
    }

    /// The vacant ends of the enemy's pairs.
    fn pair_ends(&self, side: usize) -> impl Iterator<Item = usize> {
        let rays = self.stones[1 - side].iter().flat_map(|&stone| &GEOMETRY.brackets_at[stone]);
        let ends = rays.filter(move |ray| self.holds(ray[1], 1 - side)).map(|ray| ray[2]);
        ends.filter(|&end| self.cells[end].is_none())
    }

    /// The only moves that may win within `moves`, where the counts can tell.
    fn useful_points(&self, side: usize, moves: usize) -> Option<Vec<usize>> {
        let mut points: Vec<_> = match moves {
            2 => {
                let mut points: Vec<_> = self.capturing_points(side).collect();
                if self.pairs[side] + points.len() >= 4 {
                    points.extend(self.pair_ends(side));
                }
                points.extend(self.window_points(side, 3));
                points
            }
            3 if self.live[side][3] == 0 && self.pair_ends(side).next().is_none() => {
                self.window_points(side, 2).collect()
            }
            _ => return None,
        };
        points.retain(|&point| self.cells[point].is_none());
        points.sort_unstable();
        points.dedup();
        Some(points)
    }
}

pub struct Search {
    board: Board,
    attacker: usize,
    /// Whether to answer a win in one with only blocks and captures, to pass to test for threats,
    /// and to drop the attacker's last moves by the counts. The last two assume that the defender has a
    /// harmless move, as it has on any but a crowded board.
    shortcuts: bool,
    table: Vec<(u64, bool)>,
    /// For each side and number of moves left, all points, with the latest killer moves first.
    killers: [Vec<Vec<usize>>; 2],
    last_success: usize,
}

impl Search {
    pub fn baseline(board: &Board, attacker: usize) -> Self {
        Self {
            shortcuts: true,
            table: vec![(0, false); 1 << 22],
            ..Self::full_width(board, attacker)
        }
    }

    /// Whether the attacker, if it is to move, wins within so many `moves`.
    pub fn wins_within(&mut self, moves: usize) -> bool {
        self.succeeds(self.attacker, moves)
    }

    pub fn full_width(board: &Board, attacker: usize) -> Self {
        let vacant = board.cells.iter().filter(|cell| cell.is_none()).count();
        Self {
            board: board.clone(),
            attacker,
            shortcuts: false,
            table: vec![(0, false); (vacant * 1000).next_power_of_two().min(1 << 18)],
            killers: [WHITE, BLACK].map(|_| vec![(0..POINTS).collect(); 16]),
            last_success: CENTRE,
        }
    }

    /// The length of the shortest win, and the names of all its keys in alphabetical order.
    pub fn solve(&mut self, max_moves: usize) -> Option<(usize, Vec<String>)> {
        (1..=max_moves).find_map(|moves| {
            let is_key = |&point: &usize| self.succeeds_with(self.attacker, point, moves);
            let mut keys: Vec<_> = (0..POINTS).filter(is_key).map(name).collect();
            keys.sort();
            (!keys.is_empty()).then_some((moves, keys))
        })
    }

    /// Whether `side` gets its way by playing `point`, when the attacker has `moves` left.
    pub fn succeeds_with(&mut self, side: usize, point: usize, moves: usize) -> bool {
        if !self.board.is_legal(side, point) {
            return false;
        }
        let pairs = self.board.play(side, point);
        let left = moves - usize::from(side == self.attacker);
        let succeeds = self.board.has_won(side) || (left > 0 && !self.succeeds(1 - side, left));
        self.board.take_back(side, point, pairs);
        succeeds
    }

    fn succeeds(&mut self, side: usize, moves: usize) -> bool {
        let is_attacking = side == self.attacker;
        if self.board.can_win_now(side) {
            return true;
        }
        if is_attacking && moves == 1 {
            return false;
        }
        if self.board.stones[WHITE].len() + self.board.stones[BLACK].len() == POINTS {
            return !is_attacking;
        }
        if moves == 1 {
            return self.search(side, moves);
        }
        let [white, black] = self.board.pairs;
        let key = self.board.hash ^ scramble(1000 + side + 2 * (moves + 16 * (white + 16 * black)));
        let slot = key as usize % self.table.len();
        if self.table[slot].0 != key {
            self.table[slot] = (key, self.search(side, moves));
        }
        self.table[slot].1
    }

    fn search(&mut self, side: usize, moves: usize) -> bool {
        let mut few = None;
        if self.shortcuts {
            few = self.board.forced_replies(side);
            if few.is_none() && side == self.attacker {
                few = self.board.useful_points(side, moves);
            } else if few.is_none() && !self.succeeds(self.attacker, moves) {
                return true;
            }
        }
        if let Some(few) = few {
            let found = few.into_iter().find(|&point| self.succeeds_with(side, point, moves));
            self.last_success = found.unwrap_or(self.last_success);
            return found.is_some();
        }
        // What punished the pass is a likely point to take away.
        let threat = self.last_success;
        if side != self.attacker && self.succeeds_with(side, threat, moves) {
            return true;
        }
        for place in 0..POINTS {
            let point = self.killers[side][moves][place];
            if self.succeeds_with(side, point, moves) {
                self.killers[side][moves][..=place].rotate_right(1);
                self.last_success = point;
                return true;
            }
        }
        false
    }
}
