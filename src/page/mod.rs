//! The puzzle in a browser, and worksheets.
