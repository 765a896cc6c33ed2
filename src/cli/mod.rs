//! The two programs. Only this module prints, exits or draws a progress bar.

mod exit;
mod manual;
pub mod pentalpha;
pub mod pente;
mod progress;
mod values;
