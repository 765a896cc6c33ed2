//! Every table and picture for a puzzle, and a page that presents them.

mod charts;
mod findings;
mod folder;
mod ledger;
mod page;
mod plan;
mod standard;
mod tips;

pub use folder::Folder;
pub use plan::Plan;
