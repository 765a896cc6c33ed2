//! `pente play`: a game in the terminal.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::choose::Strength;
use super::setup::Setup;
use crate::memory::{SHORTAGE, has_room};
use crate::play::{App, Game, SaveFile, Session};
use crate::rules::Side;
use crate::search::Level;
use pentalpha::io::exit::{Failure, Outcome, say};
use pentalpha::io::input::Encoding;
use pentalpha::io::output::Output;
use pentalpha::io::terminal::Terminal;
use pentalpha::io::values;
use pentalpha::text::printable;

/// For the threads of the terminal and of the computer, so that a game that starts can be finished.
const ROOM_FOR_A_GAME: usize = 16 << 20;

#[derive(clap::Args)]
#[command(mut_arg("notation", |arg| arg.help("How points are named in --white and --black")))]
#[command(mut_group("position", |group| group.required(false)))]
#[command(group = clap::ArgGroup::new("place").args(["stones", "game"]).multiple(true).requires("file"))]
#[command(group = clap::ArgGroup::new("skill").args(["level", "seed"]).multiple(true).requires("computer"))]
pub struct Arguments {
    #[command(flatten)]
    setup: Setup,
    /// Let the computer play this side
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    computer: Option<Side>,
    #[command(flatten)]
    strength: Strength,
    /// Each player's time for the whole game, such as 10m or 90s [default: no clocks]
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    clock: Option<Duration>,
    /// Apply the tournament rule: White's second stone must be outside the square H8-M12
    #[arg(long)]
    tournament: bool,
    /// Save the game in this file after every move. Games that are already in the file are kept
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Your name in the saved game. For two people, give it twice, with White's name first [default: Human]
    #[arg(long = "name", value_name = "NAME", requires = "save")]
    names: Vec<String>,
    #[command(flatten)]
    encoding: Encoding,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    if !has_room(ROOM_FOR_A_GAME) {
        return Err(Failure::invalid(SHORTAGE));
    }
    let save = arguments.save.as_deref();
    // Opening it now shows that it can be written before anyone plays.
    let output = save.map(|path| Output::open(Some(path))).transpose()?;
    // A file is kept up to date, so that not even a kill loses the game. A stream cannot be.
    let stream = output.filter(|output| !output.replaces_a_file());
    let path = save.filter(|_| stream.is_none());
    let terminal = Terminal::find().ok_or_else(|| {
        Failure::invalid(
            "play needs a terminal for both input and output, and not TERM=dumb. Without one, \
             `pente move` gives the computer's move",
        )
    })?;
    let player = arguments.strength.player();
    let game = arguments.game(player.level)?;
    let file = path.map(|path| SaveFile::open(path, &game)).transpose()?;
    let app = App::new(game, arguments.computer, player, Arc::new(terminal.waker()));

    let mut session = Session::new(app, file);
    let played = terminal.run(&mut session);
    let record = session.app.game.record();
    let saved = stream.map_or_else(|| session.save_last(), |stream| stream.finish_with(&record));
    if saved.is_err() {
        say(format_args!("The game could not be saved, so here it is:\n\n{record}"));
    }
    saved.and(played)?;

    let game = &session.app.game;
    let mut summary = match game.finish() {
        Some(finish) => format!("Game over: {finish}.\n"),
        None => format!("Game abandoned at move {}.\n", game.moves().len()),
    };
    summary.extend(path.map(|path| format!("Saved in {}\n", printable(&path.to_string_lossy()))));
    Output::open(None)?.finish_with(summary)?;
    Ok(Outcome::Answered)
}

impl Arguments {
    fn game(&self, level: Level) -> Result<Game, Failure> {
        let tags = self.tags(level)?;
        self.setup.with_replay(self.tournament, self.encoding, false, None, |replay| {
            let mut game = Game::new(replay.start.clone(), self.clock);
            game.tags = tags;
            replay
                .points()
                .into_iter()
                .try_for_each(|it| game.play(it))
                .map_err(Failure::invalid)?;
            Ok(game)
        })
    }

    /// When the game is played, and by whom.
    fn tags(&self, level: Level) -> Result<Vec<(&'static str, String)>, Failure> {
        let now = humantime::format_rfc3339(SystemTime::now()).to_string();
        let mut names = self.names.iter().cloned();
        let [white, black] = Side::BOTH.map(|side| match self.computer == Some(side) {
            true => "Computer".into(),
            false => names.next().unwrap_or_else(|| "Human".into()),
        });
        if names.next().is_some() {
            return Err(Failure::invalid("there is a --name too many: give one for each person"));
        }
        let date = now[.."YYYY-MM-DD".len()].replace('-', ".");
        let mut tags = vec![("Date", date), ("White", white), ("Black", black)];
        tags.extend(self.computer.map(|_| ("Level", level.0.to_string())));
        Ok(tags)
    }
}
