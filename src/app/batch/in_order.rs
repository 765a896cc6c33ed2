//! Working on a stream with several threads, and delivering the results in the stream's order.
//!
//! A parallel iterator would hold finished results back while it waits for a slow input.

use std::collections::BTreeMap;
use std::io;
use std::sync::mpsc::sync_channel;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;

use crate::search::lock;

/// Jobs that may wait their turn, and results that may wait for a slower one.
const BACKLOG: usize = 256;

struct Delivery<R, D> {
    next: usize,
    waiting: BTreeMap<usize, R>,
    deliver: D,
    outcome: io::Result<()>,
}

/// Gives `feed` a function that takes jobs, and that says `false` once delivering has failed.
pub fn map_in_order<J: Send, R: Send, T>(
    threads: usize,
    feed: impl FnOnce(&mut dyn FnMut(J) -> bool) -> T,
    work: impl Fn(J) -> R + Sync,
    deliver: impl FnMut(R) -> io::Result<()> + Send,
) -> io::Result<T> {
    let delivery =
        Mutex::new(Delivery { next: 0, waiting: BTreeMap::new(), deliver, outcome: Ok(()) });
    let (has_room, (sender, jobs)) = (Condvar::new(), sync_channel(BACKLOG));
    // Says whether to go on.
    let finish = |number: usize, result: R| {
        let is_far_ahead =
            |it: &mut Delivery<R, _>| number > it.next + BACKLOG && it.outcome.is_ok();
        let mut guard = has_room
            .wait_while(lock(&delivery), is_far_ahead)
            .unwrap_or_else(PoisonError::into_inner);
        let it = &mut *guard;
        it.waiting.insert(number, result);
        while it.outcome.is_ok()
            && let Some(result) = it.waiting.remove(&it.next)
        {
            (it.outcome, it.next) = ((it.deliver)(result), it.next + 1);
        }
        has_room.notify_all();
        it.outcome.is_ok()
    };
    let fed = thread::scope(|scope| {
        let jobs = Arc::new(Mutex::new(jobs));
        let start = |_| {
            let (jobs, work, finish) = (Arc::clone(&jobs), &work, &finish);
            let next = move || lock(&jobs).recv().ok();
            let run =
                move || std::iter::from_fn(next).all(|(number, job)| finish(number, work(job)));
            thread::Builder::new().spawn_scoped(scope, run).ok()
        };
        let (has_threads, mut numbers) = ((0..threads).map_while(start).count() > 0, 0..);
        drop(jobs);
        let (work, finish) = (&work, &finish);
        feed(&mut move |job| match numbers.next().unwrap_or(usize::MAX) {
            number if has_threads => sender.send((number, job)).is_ok(),
            number => finish(number, work(job)),
        })
    });
    delivery.into_inner().unwrap_or_else(PoisonError::into_inner).outcome.map(|()| fed)
}
