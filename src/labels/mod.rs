//! People's own names for the points.
