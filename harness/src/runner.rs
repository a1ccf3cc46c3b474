//! Drives work through one or more instances of an implementation.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{panic, thread};

use crate::{Identity, Implementation};

/// Starts one instance of an implementation.
pub type Start<'a> = dyn Fn() -> anyhow::Result<Box<dyn Implementation>> + Sync + 'a;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Asks every run in this process to stop and report what it has.
pub fn interrupt() {
    INTERRUPTED.store(true, Relaxed);
}

/// Has [`interrupt`] been called?
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// A job that panics takes the run down once it is joined. Until then the others go on.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does the `work` for each item, `jobs` at a time. Results reach `collect` in the items' order, so
/// that the number of jobs does not change a report. Fails only if an instance cannot start.
pub fn drive<T, R: Send>(
    start: &Start,
    jobs: NonZero<usize>,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut dyn Implementation, T) -> R + Sync,
    collect: impl FnMut(R) -> ControlFlow<()> + Send,
) -> anyhow::Result<Identity> {
    let items = Mutex::new(items.enumerate());
    let in_order = Mutex::new(InOrder {
        next: 0,
        early: BTreeMap::new(),
        collect,
    });
    let stop = AtomicBool::new(false);
    let job = || {
        let mut implementation = start().inspect_err(|_| stop.store(true, Relaxed))?;
        while !stop.load(Relaxed) && !is_interrupted() {
            let Some((index, item)) = items.lock().ok().and_then(|mut items| items.next()) else {
                break;
            };
            let result = work(&mut *implementation, item);
            let Ok(mut in_order) = in_order.lock() else {
                break;
            };
            // What an interrupt cut short is no result.
            if !stop.load(Relaxed) && !is_interrupted() && in_order.push(index, result).is_break() {
                stop.store(true, Relaxed);
            }
        }
        Ok(implementation.identity())
    };
    thread::scope(|scope| {
        let others: Vec<_> = (1..jobs.get()).map(|_| scope.spawn(job)).collect();
        let first = job();
        let others = others.into_iter().map(|other| {
            other
                .join()
                .unwrap_or_else(|panic| panic::resume_unwind(panic))
        });
        others.fold(first, Result::and)
    })
}

struct InOrder<R, C> {
    next: usize,
    early: BTreeMap<usize, R>,
    collect: C,
}

impl<R, C: FnMut(R) -> ControlFlow<()>> InOrder<R, C> {
    fn push(&mut self, index: usize, result: R) -> ControlFlow<()> {
        self.early.insert(index, result);
        while let Some(result) = self.early.remove(&self.next) {
            self.next += 1;
            (self.collect)(result)?;
        }
        ControlFlow::Continue(())
    }
}
