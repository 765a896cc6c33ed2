//! `signals.rs`, for systems that have none.

#[allow(dead_code)]
pub enum Signal {
    End,
    Suspend,
    Resume,
}

pub fn watch() {}
pub fn suspend() {}
pub fn ask_for_terminal() {}
pub fn obey_postponed() {}

pub fn forward(_: impl Fn(Signal)) -> std::io::Result<()> {
    Ok(())
}
