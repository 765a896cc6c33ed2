//! Text diagrams, SVG pictures and charts.

mod arrows;
mod canvas;
pub mod charts;
pub mod diagram;
mod figure;
mod geometry;
mod layout;
mod placement;
mod plan;
mod poster;
pub mod rules;
mod scene;
mod sheet;

pub use diagram::position_diagram;
pub use figure::group_shades;
pub use layout::Layout;
pub use plan::Plans;
pub use poster::{attempt_thumbnail, picture, rule_picture, thumbnail};
pub use scene::Scene;
pub use sheet::{Paper, answer_sheet, board_sheet, move_by_move};
