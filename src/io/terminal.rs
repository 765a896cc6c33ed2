//! The loop that both games run in: keys, clicks, pastes, the clock and signals.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::crossterm::event::{self, KeyEvent, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::full_screen::{FullScreen, is_in_background};
use super::signals::{self, Signal};

const QUEUE_LENGTH: usize = 64;
/// `kill %1` continues a stopped job and ends it. This is time enough for the second signal.
const SIGNAL_DELAY: Duration = Duration::from_millis(200);

/// Something that a player did.
#[derive(Clone, Debug)]
pub enum Event {
    Key(KeyEvent),
    /// With the left button.
    Click(Position),
    Paste(String),
}

/// What the loop runs. `now` is the time played: it stands still while the game is out of sight.
pub trait Game {
    /// Brings the game up to date. It is called before every picture, and last of all.
    fn tick(&mut self, now: Duration);
    /// Draws the game, and says whether the window is large enough to show it.
    fn draw(&mut self, frame: &mut Frame) -> bool;
    /// How long after the last tick the picture stays right if nobody acts; `None` is for ever.
    fn quiet_for(&self) -> Option<Duration>;
    /// `Break` leaves the game.
    fn handle(&mut self, event: Event, now: Duration) -> ControlFlow<()>;
}

enum Message {
    Player(Event),
    Redraw,
    Signal(Signal),
    Failed(io::Error),
}

/// A terminal on which a person can both type and see.
pub struct Terminal {
    sender: SyncSender<Message>,
    messages: Receiver<Message>,
    is_reading: bool,
    now: Duration,
}

/// Whether a person can both type and see.
fn is_interactive() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Whether colour is wanted: `NO_COLOR` is unset or empty.
pub fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

impl Terminal {
    /// The terminal, if there is one that can show a game. Nothing on it changes yet.
    pub fn find() -> Option<Self> {
        let (sender, messages) = sync_channel(QUEUE_LENGTH);
        is_interactive().then(|| Self { sender, messages, is_reading: false, now: Duration::ZERO })
    }

    /// A function by which any thread can ask for a tick and a new picture at once.
    pub fn waker(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        let sender = self.sender.clone();
        // If the queue is full, the loop is awake anyway.
        move || drop(sender.try_send(Message::Redraw))
    }

    /// Runs the game until the player quits, a signal ends it or the terminal closes. The caller
    /// goes on alike after each, to save and print.
    pub fn run(mut self, game: &mut impl Game) -> io::Result<()> {
        let sender = self.sender.clone();
        signals::forward(move |signal| drop(sender.send(Message::Signal(signal))))?;
        let played = self.play(game);
        game.tick(self.now);
        played.map_err(|error| io::Error::other(format!("the terminal failed: {error}")))
    }

    fn play(&mut self, game: &mut impl Game) -> io::Result<()> {
        while self.wait_for_foreground().is_continue() {
            match self.show(game)? {
                Signal::End => break,
                Signal::Suspend => signals::suspend(),
                Signal::Resume => {}
            }
        }
        Ok(())
    }

    fn wait_for_foreground(&self) -> ControlFlow<()> {
        while is_in_background() {
            match self.messages.recv_timeout(SIGNAL_DELAY) {
                Ok(Message::Signal(Signal::End)) => return ControlFlow::Break(()),
                Err(_) if is_in_background() => signals::ask_for_terminal(),
                _ => {}
            }
        }
        ControlFlow::Continue(())
    }

    /// Holds the screen until there is a reason to give it back.
    fn show(&mut self, game: &mut impl Game) -> io::Result<Signal> {
        let mut screen = FullScreen::enter()?;
        self.start_reading()?;
        let mut last_look = Instant::now();
        loop {
            game.tick(self.now);
            let mut fits = false;
            screen.terminal.draw(|frame| fits = game.draw(frame))?;
            let quiet = game.quiet_for().filter(|_| fits).unwrap_or(Duration::MAX);
            let message = self.messages.recv_timeout(quiet.saturating_sub(last_look.elapsed()));
            let before = std::mem::replace(&mut last_look, Instant::now());
            if fits {
                self.now += last_look - before;
            }
            match message.unwrap_or(Message::Redraw) {
                Message::Player(event) => {
                    if game.handle(event, self.now).is_break() {
                        return Ok(Signal::End);
                    }
                }
                Message::Redraw => {}
                Message::Signal(Signal::Resume) if !is_in_background() => screen.reclaim()?,
                Message::Signal(signal) => return Ok(signal),
                Message::Failed(error) => return Err(error),
            }
        }
    }

    /// Reads on a thread of its own, since crossterm never returns once the terminal has closed.
    fn start_reading(&mut self) -> io::Result<()> {
        if std::mem::replace(&mut self.is_reading, true) {
            return Ok(());
        }
        let sender = self.sender.clone();
        let (started, has_started) = sync_channel(0);
        std::thread::Builder::new().spawn(move || {
            // This begins to listen for resizes, which must not be missed after the first picture.
            let _ = event::poll(Duration::ZERO);
            let _ = started.send(());
            std::iter::repeat_with(read).flatten().try_for_each(|it| sender.send(it).ok())
        })?;
        let _ = has_started.recv_timeout(SIGNAL_DELAY);
        Ok(())
    }
}

fn read() -> Option<Message> {
    Some(match event::read() {
        Ok(event::Event::Key(key)) if !key.is_release() => Message::Player(Event::Key(key)),
        Ok(event::Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            Message::Player(Event::Click(Position::new(mouse.column, mouse.row)))
        }
        Ok(event::Event::Paste(text)) => Message::Player(Event::Paste(text)),
        Ok(event::Event::Resize(..)) => Message::Redraw,
        Ok(_) => return None,
        Err(error) => Message::Failed(error),
    })
}
