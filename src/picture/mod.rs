//! Text diagrams, SVG pictures and charts.

mod diagram;
mod geometry;
mod layout;

pub use diagram::diagram;
pub use layout::Layout;
