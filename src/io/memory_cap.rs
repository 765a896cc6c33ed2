//! A cap on the memory that a crate may take for a file, where a few bytes can stand for gigabytes.
//!
//! Rust cannot return from a failed allocation, so the program ends there, with an error.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::Mutex;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use super::exit;

const NO_CAP: isize = isize::MAX;

/// Bytes that may still be taken.
static ROOM: AtomicIsize = AtomicIsize::new(NO_CAP);
static REFUSAL: Mutex<String> = Mutex::new(String::new());

/// The system's allocator, held to the cap while there is one.
pub struct Allocator;

/// Does the work. If that takes more than `bytes`, the `refusal` is the program's last word.
pub fn within<T>(bytes: usize, refusal: String, work: impl FnOnce() -> T) -> T {
    *REFUSAL.lock().expect("nothing panics with it") = refusal;
    ROOM.store(bytes as isize, Relaxed);
    let done = work();
    ROOM.store(NO_CAP, Relaxed);
    done
}

#[inline(always)]
fn take(bytes: isize) {
    let less = |room: isize| (room != NO_CAP).then(|| room.saturating_sub(bytes));
    if ROOM.fetch_update(Relaxed, Relaxed, less).is_ok_and(|room| room < bytes) {
        refuse();
    }
}

#[cold]
fn refuse() -> ! {
    ROOM.store(NO_CAP, Relaxed);
    exit::abandon(&REFUSAL.lock().map(|it| it.clone()).unwrap_or_default())
}

// SAFETY: every call is passed on to the system's allocator as it came.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        take(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        take(layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        take(size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        take(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}
