//! Which of the shared options each command shows in its help. A hidden option is still accepted.

use clap::Command;

/// The options that `-h` leaves to `--help`, so that it fits a screen.
const RARE: &str = "after bare boards by challenge_column chances column continuing covered \
                    dead_ends distinct labels leave max_points memory method placed quiet \
                    show_illegal skip start_from tab threads time_limit up_to_symmetry";

/// The shared options that do nothing for this command, or that it refuses.
fn options_without_use(command: &str) -> &'static str {
    match command {
        "board" => "counters start start_from distinct up_to_symmetry threads memory time_limit",
        "challenge" => {
            "counters start start_from placed covered leave after distinct up_to_symmetry"
        }
        "check" => "distinct up_to_symmetry threads",
        "hint" => "up_to_symmetry",
        "page" | "play" => "distinct up_to_symmetry",
        _ => "",
    }
}

/// Hides what a reader of this command's help does not need, and keeps the examples for `--help`.
pub fn tidy(command: Command) -> Command {
    let without_use = options_without_use(command.get_name());
    let examples = command.get_after_help().cloned().unwrap_or_default();
    let command = command.mut_args(|option| {
        let is_among = |ids: &str| ids.split(' ').any(|id| option.get_id() == id);
        if is_among(without_use) {
            option.hide(true)
        } else if is_among(RARE) {
            option.hide_short_help(true)
        } else {
            option
        }
    });
    command.after_long_help(examples).after_help(None::<&str>)
}
