//! What a line means where only the lines around it can show that. This asks the parser what is
//! above the line, and the scanner what is below it.

use super::lone_line::{LoneLine, result_tag_value};
use super::parse::{Above, Habits, Owner, Parser, Reading};
use super::scan::{Below, Input, Next, Semicolon};
use super::scan::{lines_at_end, look_below, result_line_among_tags, scan_text};
use super::token::{Scan, Token};
use pentalpha::io::input::InputError;
use pentalpha::io::rows::Row;

/// What a `;` after a space does in this line. It begins a comment if the line's game has tags.
pub fn semicolon_in(
    line: &str,
    parser: &Parser,
    input: &mut Input,
) -> Result<Semicolon, InputError> {
    let in_latest_game = parser.semicolon();
    if !line.contains(';') {
        return Ok(in_latest_game.unwrap_or(Semicolon::Separator));
    }
    let mut scan = Scan::default();
    scan_text(line, 0..line.len(), Semicolon::Comment, &mut scan);
    let has_tags = if scan.tokens.first().is_some_and(Token::is_tag) {
        true
    } else if parser.would_begin_game(&scan.tokens) {
        false
    } else if let Some(semicolon) = in_latest_game {
        return Ok(semicolon);
    } else {
        // A file of PGN may open with comments.
        look_below(input, Semicolon::Comment)?.next == Next::Tags
    };
    Ok(if has_tags { Semicolon::Comment } else { Semicolon::Separator })
}

/// What is known of where the file puts its results.
#[derive(Default)]
pub struct Context {
    habits: Habits,
    end: EndOfFile,
}

#[derive(Default)]
enum EndOfFile {
    #[default]
    NotLookedFor,
    TooFar,
    /// These kinds of line stand below the last move.
    Has(Vec<LoneLine>),
}

impl Context {
    /// How the parser is to read a line, which matters if a result stands between two games.
    pub fn reading_of(
        &mut self,
        row: &Row,
        tokens: &[Token],
        parser: &Parser,
        input: &mut Input,
    ) -> Result<Reading, InputError> {
        let opens_with_tag = tokens.first().is_some_and(Token::is_tag);
        if opens_with_tag && !parser.is_before_moves() {
            return self.reading_of_first_tag(row, tokens, parser.game_above(), input);
        }
        if opens_with_tag || parser.awaits(tokens) {
            return Ok(Reading::Plain);
        }
        let Some(line) = LoneLine::of(&row.text, tokens) else { return Ok(Reading::Plain) };
        let below = look_below(input, parser.semicolon().unwrap_or(Semicolon::Separator))?;
        if !could_head_a_game(line, below, parser) {
            return Ok(Reading::Plain);
        }
        let above = parser.game_above();
        Ok(match (line, self.owner_of(line, above, below, input)?) {
            // Unless it is clearly a title, it is the last move of a game that has not ended.
            (LoneLine::NearMove, owner) => match above {
                Some(game) if game.has_ended || owner == Owner::GameBelow => Reading::Title,
                _ => Reading::Plain,
            },
            (_, Owner::GameAbove) => Reading::Plain,
            (_, Owner::Either) => Reading::ResultInDoubt,
            (LoneLine::ResultInText, Owner::GameBelow) => Reading::Title,
            (_, Owner::GameBelow) => Reading::ResultOfGameBelow,
        })
    }

    /// Tags begin a game, but a `Result` tag may also be written below its game.
    fn reading_of_first_tag(
        &mut self,
        row: &Row,
        tokens: &[Token],
        above: Option<Above>,
        input: &mut Input,
    ) -> Result<Reading, InputError> {
        let is_second_result = above.is_some_and(|game| game.has_own_result_tag)
            && result_tag_value(&row.text, tokens).is_some();
        let owner = match (LoneLine::of(&row.text, tokens), above) {
            _ if is_second_result => Owner::GameBelow,
            (Some(line), _) => match look_below(input, Semicolon::Comment)? {
                Below { next: Next::Nothing, .. } if above.is_some() => Owner::GameAbove,
                below => self.owner_of(line, above, below, input)?,
            },
            // These may be the tags that the game just above them lacks.
            (None, Some(game)) if game.touches && !game.has_ended && !game.has_own_tags => {
                Owner::Either
            }
            (None, _) => Owner::GameBelow,
        };
        Ok(match owner {
            Owner::GameAbove => Reading::TagsOfGameAbove,
            Owner::GameBelow => Reading::Plain,
            Owner::Either => match result_line_among_tags(row, tokens, input)? {
                Some(result_line) => Reading::TagsInDoubt { result_line },
                None => Reading::Plain,
            },
        })
    }

    fn owner_of(
        &mut self,
        line: LoneLine,
        above: Option<Above>,
        below: Below,
        input: &mut Input,
    ) -> Result<Owner, InputError> {
        let owner = match self.habits.owner_of(line, above, below) {
            Some(owner) => owner,
            None => self.owner_by_end_of_file(line, input)?,
        };
        self.habits.learn(line, owner);
        Ok(owner)
    }

    /// A file that ends with a result has its results below the games.
    fn owner_by_end_of_file(
        &mut self,
        line: LoneLine,
        input: &mut Input,
    ) -> Result<Owner, InputError> {
        if matches!(self.end, EndOfFile::NotLookedFor) {
            self.end = lines_at_end(input)?.map_or(EndOfFile::TooFar, EndOfFile::Has);
        }
        Ok(match &self.end {
            EndOfFile::Has(lines) if lines.contains(&line) => Owner::GameAbove,
            // In a long file whose first game has none above it, closing words have their usual place.
            EndOfFile::TooFar if line == LoneLine::Words => Owner::GameAbove,
            _ => Owner::Either,
        })
    }
}

fn could_head_a_game(line: LoneLine, below: Below, parser: &Parser) -> bool {
    // After tags, figures end a game without moves, unless the moves follow at once.
    if parser.is_before_moves() && !parser.unfinished().tags.is_empty() {
        return below.next == Next::OpeningMove && (below.touches || line == LoneLine::Words);
    }
    matches!(below.next, Next::Tags | Next::OpeningMove)
}
