//! A fault in a file, shown as its line with a caret underneath.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::text::visible;

/// Bytes of a long line that are kept on each side of the fault.
const CONTEXT: usize = 100;

/// A message tied to a place in one line of a file.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    file: String,
    line_number: u64,
    excerpt: String,
    span: Range<usize>,
    message: String,
}

impl Diagnostic {
    /// A fault at the bytes `span` of `line`.
    pub fn in_line(
        file: &str,
        line_number: u64,
        line: &str,
        span: Range<usize>,
        message: impl Into<String>,
    ) -> Self {
        let start = line.floor_char_boundary(span.start);
        let end = line.ceil_char_boundary(span.end.clamp(start, start + CONTEXT));
        let from = line.floor_char_boundary(start.saturating_sub(CONTEXT));
        let to = line.ceil_char_boundary(end + CONTEXT);
        let mut excerpt = String::from(if from > 0 { "..." } else { "" });
        excerpt.extend(line[from..start].chars().map(visible));
        let caret_start = excerpt.len();
        excerpt.extend(line[start..end].chars().map(visible));
        let span = caret_start..excerpt.len();
        excerpt.extend(line[end..to].chars().map(visible));
        excerpt.push_str(if to < line.len() { "..." } else { "" });
        Self { file: file.to_owned(), line_number, excerpt, span, message: message.into() }
    }

    /// A fault at the bytes `span` of a whole file's `text`.
    pub fn in_text(file: &str, text: &str, span: Range<usize>, message: impl Into<String>) -> Self {
        let text = text.trim_end();
        let at = text.floor_char_boundary(span.start);
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        let number = text[..start].matches('\n').count() as u64 + 1;
        Self::in_line(file, number, line, at - start..span.end.saturating_sub(start), message)
    }
}

/// Prints the place and the message, then the line; the caller puts `error: ` or the like in front.
impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let message: String = self.message.chars().map(visible).collect();
        writeln!(out, "{}, line {}: {message}", self.file, self.line_number)?;
        let snippet = Snippet::source(&self.excerpt)
            .line_start(usize::try_from(self.line_number).unwrap_or(0))
            .annotation(AnnotationKind::Primary.span(self.span.clone()));
        let report = [Group::with_level(Level::ERROR).element(snippet)];
        out.write_str(&Renderer::plain().term_width(8 * CONTEXT).render(&report))
    }
}

impl std::error::Error for Diagnostic {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stands_under_the_fault() {
        let shown = Diagnostic::in_text("f", "one\né two\n", 7..10, "no").to_string();
        assert_eq!(shown, "f, line 2: no\n  |\n2 | é two\n  |   ^^^");
    }

    #[test]
    fn a_long_line_is_cut_round_the_fault() {
        let line = format!("{0}\x1bZ{0}", "é".repeat(50_000));
        let shown = Diagnostic::in_line("f", 1, &line, 100_001..100_002, "no").to_string();
        assert!(shown.len() < 600 && shown.contains('Z') && !shown.contains('\x1b'));
    }
}
