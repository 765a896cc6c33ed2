//! The screen of one board: the figure, a panel beside it, and words and keys below.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::figure;
use super::page::{Page, move_prompt, placed, rows_taken, styled};
use crate::app::picture::Plans;
use crate::app::play::command::Input;
use crate::app::play::notice::rule_of_a_move;
use crate::app::play::phase::Phase;
use crate::app::play::solo::Solo;
use crate::app::play::standings::verdict;
use crate::io::clock::time_taken;

const PANEL_WIDTH: u16 = 26;
/// Enough for nearly every notice, so that the figure keeps still.
const NOTICE_ROWS: u16 = 3;
const LEAST_NOTICE_ROWS: u16 = 2;
const KEY_ROWS: u16 = 2;
/// All but the figure: the panel and a gap; the title, the notice, the prompt and the keys.
pub const SURROUND: Size = Size::new(PANEL_WIDTH + 1, 1 + LEAST_NOTICE_ROWS + 1 + KEY_ROWS);

pub fn draw(page: &mut Page, solo: &Solo, plans: &Plans) {
    let (area, seat) = (page.buffer.area, &solo.seat);
    let room = Size::new(area.width - SURROUND.width, area.height - SURROUND.height);
    // A long notice borrows what rows the figure can spare.
    let spare = room.height.saturating_sub(plans.nearest_to(room).height);
    let notice = styled(&seat.notice);
    let wanted = rows_taken(&notice, area.width);
    let notice_rows = wanted.max(NOTICE_ROWS).min(LEAST_NOTICE_ROWS + spare);
    let rows = [Length(1), Fill(1), Length(notice_rows), Length(1), Length(KEY_ROWS)];
    let [title, middle, mut notice_area, prompt_area, keys] = Layout::vertical(rows).areas(area);
    let [board, panel] =
        Layout::horizontal([Fill(1), Length(PANEL_WIDTH)]).spacing(1).areas(middle);

    page.title(title, turn(solo));
    figure::draw(page, board, 0, seat, plans);
    draw_panel(page, panel, solo);
    take_rows(&mut notice_area, notice_rows.saturating_sub(wanted));
    page.write(notice_area, notice);
    page.write(prompt_area, prompt(page, solo).bold());
    page.keys(keys, 0, &[offered_keys(solo), page.common_keys()].concat());
}

fn turn(solo: &Solo) -> String {
    match solo.attempts {
        Some(each) => {
            format!("{}, attempt {} of {each}", solo.settings.players[solo.player], solo.number)
        }
        None => format!("Attempt {}", solo.number),
    }
}

fn prompt(page: &Page, solo: &Solo) -> String {
    let (seat, players) = (&solo.seat, &solo.settings.players);
    let (undo, restart) = (page.key(Input::Undo), page.key(Input::Restart));
    match solo.phase {
        Phase::Ready if !seat.attempt.puzzle().is_solvable() => {
            format!("Press Enter to try it anyway, or {} to quit.", page.key(Input::Quit))
        }
        Phase::Ready if solo.attempts.is_some() => {
            format!("{}: Enter or your first move starts the clock.", players[solo.player])
        }
        Phase::Ready => "Enter or your first move starts the clock.".into(),
        Phase::Playing(_) => move_prompt(seat).unwrap_or_else(|| {
            if seat.knows_of_fatal_move() {
                let back = page.key(Input::BackToFatal);
                format!("Press {back} to go back to the fatal move, or {undo} to undo one move.")
            } else if seat.attempt.is_stuck() {
                format!("Press {undo} to undo one move, or {restart} for another attempt.")
            } else {
                "Type or click the point to start from, and then the landing.".into()
            }
        }),
        Phase::Over if page.game.leads_on() => {
            let result = solo.is_finished().then(|| verdict(&solo.standings()) + " ");
            format!("{}Press Enter for the next challenge.", result.unwrap_or_default())
        }
        Phase::Over if solo.is_finished() => verdict(&solo.standings()),
        Phase::Over if solo.is_free_play() => {
            format!("Press {restart} to play again, or {undo} to step back through the moves.")
        }
        Phase::Over if players.len() > 1 => {
            format!(
                "Press Enter to pass the board to {}.",
                players[(solo.player + 1) % players.len()]
            )
        }
        Phase::Over => "Press Enter for the next attempt.".into(),
    }
}

fn offered_keys(solo: &Solo) -> Vec<(Input, &'static str)> {
    let coach = (Input::Coach, if solo.seat.coach { "coach (on)" } else { "coach (off)" });
    let mut keys = match solo.phase {
        Phase::Ready => vec![(Input::Enter, "start"), coach],
        Phase::Over if solo.is_finished() => vec![],
        Phase::Over if solo.is_free_play() => {
            vec![(Input::Undo, "undo"), (Input::Restart, "restart")]
        }
        Phase::Over => vec![(Input::Enter, "next attempt")],
        Phase::Playing(_) => vec![
            (Input::Undo, "undo"),
            (Input::Redo, "redo"),
            (Input::Restart, if solo.attempts.is_some() { "give up" } else { "restart" }),
            (Input::Hint, "hint"),
            (Input::ShowRest, "show the rest"),
            coach,
        ],
    };
    keys.push((Input::Quit, "quit"));
    if let Phase::Playing(_) = solo.phase {
        keys.extend([(Input::NextPoint, "next point"), (Input::Cancel, "cancel")]);
    }
    keys
}

fn draw_panel(page: &mut Page, area: Rect, solo: &Solo) {
    let (seat, attempt) = (&solo.seat, &solo.seat.attempt);
    let board = attempt.board();
    let [_, mut area] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    if solo.attempts.is_some() {
        draw_standings(page, &mut area, solo);
    }
    let mut progress = Text::from(placed(seat).bold());
    if !attempt.puzzle().is_solvable() {
        progress.push_line("There is no solution.");
    }
    progress.push_line(match attempt.played() {
        [] => rule_of_a_move(attempt.puzzle()),
        played => board.moves_text(played),
    });
    let mut sections = vec![progress, figure::legend(seat).into()];
    if seat.coach && !attempt.is_solved() {
        let mut wins = attempt.winning_moves();
        wins.retain(|next| seat.aim().is_none_or(|from| from == next.from));
        let wins = if wins.is_empty() { "none".into() } else { board.moves_text(&wins) };
        let from = seat.aim().map(|it| format!("Winning moves from {}", board.point_name(it)));
        let heading = from.unwrap_or("Moves that still win".into());
        sections.push(vec![Line::from(heading).bold(), wins.into()].into());
    }
    for section in sections {
        let rows = rows_taken(&section, area.width);
        page.write(take_rows(&mut area, rows), section);
        take_rows(&mut area, rows.min(1));
    }
}

fn draw_standings(page: &mut Page, area: &mut Rect, solo: &Solo) {
    let columns = |solves: &str, time: &str| Line::from(format!("{solves:>6} {time:>7}"));
    page.spread(take_rows(area, 1), "Player".bold().into(), columns("solved", "time").bold());
    let table = solo.standings();
    for standing in &table {
        let helped = if standing.helped > 0 { "*" } else { "" };
        let solves = format!("{helped}{}/{}", standing.solves, standing.attempts);
        let time = if standing.solves > 0 { time_taken(standing.time) } else { "-".into() };
        page.spread(take_rows(area, 1), standing.name.into(), columns(&solves, &time));
    }
    if table.iter().any(|standing| standing.helped > 0) {
        page.write(take_rows(area, 1), "* had help");
    }
    take_rows(area, 1);
}

/// Cuts up to this many rows off the top of the area.
fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}
