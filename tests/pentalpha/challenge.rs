//! Challenges and worksheets.
