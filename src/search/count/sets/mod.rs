//! What the engines share for handling sets of points: choosing one to stand for many, cutting
//! them apart, and storing them.

pub mod canon;
mod cores;
pub mod cuts;
mod image_table;
pub mod layer;
pub mod leaves;
mod rough_canon;
