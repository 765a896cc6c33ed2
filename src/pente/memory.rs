//! Running short of memory: what can be done without is asked for first, and any other lack ends
//! the program with an error.

use std::alloc::{GlobalAlloc, Layout, System};

use pentalpha::io::{exit, memory_cap};

pub const SHORTAGE: &str = "there is not enough memory";

/// An allocator that never fails: Rust would abort, with the terminal as the game had it.
pub struct Allocator;

/// Whether the system would give so many `bytes` now.
#[allow(unsafe_code)]
pub fn has_room(bytes: usize) -> bool {
    Layout::array::<u8>(bytes.max(1)).is_ok_and(|layout| {
        // SAFETY: the size is not zero, and the block goes back with the layout that it came with.
        unsafe {
            let block = std::hint::black_box(System.alloc(layout));
            (!block.is_null()).then(|| System.dealloc(block, layout)).is_some()
        }
    })
}

fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() { exit::abandon(SHORTAGE) } else { block }
}

// SAFETY: every call is passed on as it came.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { memory_cap::Allocator.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { memory_cap::Allocator.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { memory_cap::Allocator.dealloc(block, layout) }
    }
}
