//! What each key means. No command ever takes a key that a point's name needs.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::command::{Command, Input};
use super::game::Game;
use super::typing::is_in_a_name;
use crate::board::names::is_name_character;

/// Each works with Ctrl, and alone where [`letters_are_commands`].
const LETTERS: [(char, Input); 7] = [
    ('u', Input::Undo),
    ('y', Input::Redo),
    ('r', Input::Restart),
    ('s', Input::ShowRest),
    ('k', Input::Coach),
    ('x', Input::BackToFatal),
    ('q', Input::Quit),
];

/// Signs that occur in no name.
const SIGNS: [(char, Input); 4] = [
    ('?', Input::Hint),
    ('!', Input::Rules),
    (']', Input::NextChallenge),
    ('[', Input::PreviousChallenge),
];

/// Each player's own keys in a match. The right-hand player's are on the number pad too.
const MATCH_KEYS: [(char, Command); 5] = [
    (',', (0, Input::Undo)),
    (';', (0, Input::Restart)),
    ('/', (1, Input::Undo)),
    ('=', (1, Input::Restart)),
    ('+', (1, Input::Restart)),
];

/// Not where a name has one of them, and not where a slip of the finger would lose a contest.
fn letters_are_commands(game: &Game) -> bool {
    let is_casual = matches!(game, Game::Solo(solo) if solo.attempts.is_none());
    let board = game.seats()[0].attempt.board();
    (is_casual || game.is_finished()) && !LETTERS.iter().any(|it| is_in_a_name(board, it.0))
}

fn letter_input(letter: char) -> Option<Input> {
    LETTERS.iter().find(|it| it.0 == letter.to_ascii_lowercase()).map(|it| it.1)
}

pub fn read(game: &Game, key: KeyEvent) -> Vec<Command> {
    // Esc with another key close behind it arrives as that key with Alt.
    let follows_escape = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT;
    follows_escape.then_some((0, Input::Cancel)).into_iter().chain(read_one(game, key)).collect()
}

fn read_one(game: &Game, key: KeyEvent) -> Option<Command> {
    // Ctrl with Alt is how Windows reports AltGr, which types ordinary characters.
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let input = match key.code {
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => match letter {
            'c' | 'd' => Input::Quit,
            'z' => Input::Undo,
            'h' => Input::Erase,
            'j' => Input::Enter,
            _ => letter_input(letter)?,
        },
        KeyCode::Char(character) => return read_character(game, character),
        KeyCode::Enter => Input::Enter,
        KeyCode::F(1) => Input::Rules,
        KeyCode::PageDown => Input::NextChallenge,
        KeyCode::PageUp => Input::PreviousChallenge,
        KeyCode::Esc => Input::Cancel,
        KeyCode::Backspace | KeyCode::Delete => Input::Erase,
        KeyCode::Tab | KeyCode::Right | KeyCode::Down => Input::NextPoint,
        KeyCode::BackTab | KeyCode::Left | KeyCode::Up => Input::PreviousPoint,
        _ => return None,
    };
    let is_one_players = matches!(input, Input::Undo | Input::Restart);
    (!is_one_players || matches!(game, Game::Solo(_))).then_some((0, input))
}

fn read_character(game: &Game, character: char) -> Option<Command> {
    if let Some(input) = letter_input(character).filter(|_| letters_are_commands(game)) {
        return Some((0, input));
    }
    if let Some(&(_, input)) = SIGNS.iter().find(|it| it.0 == character) {
        return Some((0, input));
    }
    let lower = character.to_ascii_lowercase();
    match game {
        Game::Duel(_) if character.is_ascii_digit() => Some((1, Input::Type(character))),
        Game::Duel(_) if character.is_alphabetic() => Some((0, Input::Type(character))),
        Game::Duel(_) => MATCH_KEYS.iter().find(|it| it.0 == character).map(|it| it.1),
        // A move may be typed as it is shown, and between numbers that is `5to10`.
        Game::Solo(solo)
            if "to".contains(lower)
                && solo.seat.aim().is_some()
                && !is_in_a_name(solo.seat.attempt.board(), lower) =>
        {
            Some((0, Input::Separate))
        }
        Game::Solo(_) if is_name_character(character) => Some((0, Input::Type(character))),
        Game::Solo(_) => Some((0, Input::Separate)),
    }
}

/// The key to show for a command.
pub fn name(game: &Game, command: Command) -> String {
    let own = MATCH_KEYS.iter().find(|it| it.1 == command && matches!(game, Game::Duel(_)));
    let letter = LETTERS.iter().find(|it| it.1 == command.1).map(|it| it.0.to_ascii_uppercase());
    let sign = own.map(|it| it.0).or(SIGNS.iter().find(|it| it.1 == command.1).map(|it| it.0));
    match (sign, letter, command.1) {
        (Some(key), ..) => key.to_string(),
        (_, Some(letter), _) if letters_are_commands(game) => letter.into(),
        (_, Some(letter), _) => format!("Ctrl-{letter}"),
        (.., Input::NextPoint) => "Tab".into(),
        (.., Input::Cancel) => "Esc".into(),
        _ => "Enter".into(),
    }
}
