//! The screen of a match: two boards side by side, and the round's news below.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Block, Borders, Widget};

use super::figure;
use super::page::{Page, move_prompt, placed, styled};
use crate::app::picture::Plans;
use crate::app::play::command::Input;
use crate::app::play::duel::Duel;
use crate::app::play::notice::{notes, rule_of_a_move};
use crate::app::play::phase::Phase;
use crate::text::plural;

const GAP: u16 = 3;
/// Below each figure: the notice, the prompt and the player's keys.
const FOOT_ROWS: u16 = 3 + 1 + 1;
/// All but the figures: the gap; the title, the names, the feet, the news and the shared keys.
pub const SURROUND: Size = Size::new(GAP, 1 + 1 + FOOT_ROWS + 1 + 1);

pub fn draw(page: &mut Page, duel: &Duel, plans: &[Plans]) {
    let rows = [Length(1), Fill(1), Length(1), Length(1)];
    let [title, middle, news, keys] = Layout::vertical(rows).areas(page.buffer.area);
    let [left, gap, right] = Layout::horizontal([Fill(1), Length(GAP), Fill(1)]).areas(middle);

    let round = duel.rounds.len() + usize::from(!matches!(duel.phase, Phase::Over));
    let progress = format!("Round {round}, best of {}", duel.best_of);
    page.title(title, progress);
    let is_ready = matches!(duel.phase, Phase::Ready);
    let divider = Rect::new(gap.x + 1, gap.y, 1, gap.height - if is_ready { FOOT_ROWS } else { 0 });
    Block::new().borders(Borders::LEFT).style(Style::new().dim()).render(divider, page.buffer);
    for (side, area) in [left, right].into_iter().enumerate() {
        draw_side(page, area, duel, side, &plans[side]);
    }
    if is_ready {
        let feet = Rect { y: middle.bottom() - FOOT_ROWS, height: FOOT_ROWS - 1, ..middle };
        page.write(
            feet,
            format!("{}\n{}", rule_of_a_move(&duel.puzzle), notes(&duel.settings.notes)),
        );
    }
    let onward = if page.game.leads_on() { " Enter goes on." } else { "" };
    page.write(news, (self::news(duel, round) + onward).bold());
    let has_round_to_start = !matches!(duel.phase, Phase::Playing(_)) && !duel.is_finished();
    let shared = [(Input::Enter, "start the round"), (Input::Quit, "quit")];
    page.keys(
        keys,
        0,
        &[&shared[usize::from(!has_round_to_start)..], &page.common_keys()].concat(),
    );
}

fn news(duel: &Duel, round: usize) -> String {
    match duel.phase {
        Phase::Ready => {
            "The first to finish takes the round. Press Enter when both are ready.".into()
        }
        Phase::Playing(_) => {
            "Go! Type or click the point to start from, and then the landing.".into()
        }
        Phase::Over if duel.is_finished() => duel.verdict(),
        Phase::Over => format!("{} Press Enter for round {}.", duel.round_result(round), round + 1),
    }
}

fn draw_side(page: &mut Page, area: Rect, duel: &Duel, side: usize, plans: &Plans) {
    let seat = &duel.seats[side];
    let rows = [Length(1), Fill(1), Length(FOOT_ROWS - 2), Length(1), Length(1)];
    let [head, board, notice, prompt, keys] = Layout::vertical(rows).areas(area);
    let score = format!("{} won", plural(duel.score()[side], "round"));
    page.spread(head, duel.settings.players[side].as_str().bold().into(), score.into());
    figure::draw(page, board, side, seat, plans);
    if !matches!(duel.phase, Phase::Ready) {
        let doing = move_prompt(seat).filter(|_| matches!(duel.phase, Phase::Playing(_)));
        page.write(notice, styled(&seat.notice));
        page.write(prompt, doing.unwrap_or_else(|| placed(seat)));
    }
    let [kind, keys] = Layout::horizontal([Length(14), Fill(1)]).areas(keys);
    page.write(kind, ["Letters move", "Digits move"][side]);
    page.keys(keys, side, &[(Input::Undo, "undo"), (Input::Restart, "restart")]);
}
