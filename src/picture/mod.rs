//! Text diagrams, SVG pictures and charts.

mod arrows;
mod canvas;
mod charts;
mod diagram;
mod figure;
mod geometry;
mod layout;
mod scenes;
mod sheet;

pub use charts::{size_chart, start_chart, strategy_chart};
pub use diagram::diagram;
pub use layout::Layout;
pub use scenes::{attempt_picture, jump_picture};
pub use sheet::{Paper, answer_sheet, board_sheet};
