//! How much memory this process can really have.

use sysinfo::{MemoryRefreshKind, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// For a system that does not say.
const ASSUMED_MEMORY: u64 = 4 << 30;

/// The bytes that stored sets may take: what was `asked` for, or half of the machine's, but never
/// so much that the system would end the program first.
pub fn memory_budget(asked: Option<u64>, threads: Option<usize>) -> u64 {
    let (total, available) = machine_memory().unwrap_or((ASSUMED_MEMORY, ASSUMED_MEMORY));
    let total = total.min(process_limit(threads).unwrap_or(u64::MAX));
    // The rest is for the program itself, and for what the allocator holds back.
    asked.unwrap_or(total / 2).min(total.min(available) / 5 * 4)
}

/// The memory of the machine or of our control group, and how much of the machine's is free for use.
fn machine_memory() -> Option<(u64, u64)> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let own = sysinfo::get_current_pid().ok()?;
    let nothing_more = ProcessRefreshKind::nothing();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, nothing_more);
    // The system's own figure is the root group's, which misses a limit set on a service.
    let limits = system.process(own).and_then(Process::cgroup_limits);
    let container = limits.map_or(u64::MAX, |limits| limits.total_memory);
    let (total, available) = (system.total_memory().min(container), system.available_memory());
    (total > 0 && available > 0).then_some((total, available))
}

/// What `ulimit -v` and `ulimit -d` leave, after the address space that each thread reserves.
#[cfg(unix)]
fn process_limit(threads: Option<usize>) -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    const ARENA: u64 = 64 << 20;
    let limit =
        [Resource::As, Resource::Data].into_iter().filter_map(|it| getrlimit(it).current).min()?;
    let threads = threads
        .or_else(|| std::thread::available_parallelism().ok().map(usize::from))
        .unwrap_or(1) as u64;
    Some(limit.saturating_sub((threads + 1) * ARENA).max(limit / 16))
}

#[cfg(not(unix))]
fn process_limit(_threads: Option<usize>) -> Option<u64> {
    None
}
