//! A Rust parser on a thread of its own, so that a panic or a hang is a finding like any other.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::anyhow;

use super::protocol::{self, Reply, Request};
use super::supervisor::{Connection, Replies, Supervisor};
use crate::{Fault, Implementation};

/// As much as a main thread usually has, so that recursion fails no sooner here than there.
const STACK_SIZE: usize = 8 << 20;

/// Runs what `new` makes, and makes another after a panic or time-out. A thread that hangs cannot
/// be ended; it is left behind until the process ends.
pub fn in_process<I: Implementation + 'static>(
    new: Arc<dyn Fn() -> I + Send + Sync>,
    timeout: Duration,
) -> anyhow::Result<Box<dyn Implementation>> {
    let supervisor = Supervisor::start(move || Worker::spawn(new.clone()), timeout);
    Ok(Box::new(supervisor.map_err(|fault| {
        anyhow!("the implementation did not start: {fault}")
    })?))
}

struct Worker {
    replies: Receiver<Result<Reply, Fault>>,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    fn spawn<I: Implementation + 'static>(
        new: Arc<dyn Fn() -> I + Send + Sync>,
    ) -> Result<Connection, Fault> {
        let (requests, inbox) = mpsc::channel::<Arc<Request>>();
        let (outbox, replies) = mpsc::channel();
        let thread = thread::Builder::new()
            .stack_size(STACK_SIZE)
            .spawn(move || {
                let mut implementation = new();
                for request in inbox {
                    let reply = protocol::answer(&mut implementation, &request);
                    // After a time-out no one listens.
                    if outbox.send(reply).is_err() {
                        break;
                    }
                }
            })?;
        let thread = Some(thread);
        let replies = Box::new(Self { replies, thread });
        Ok(Connection { requests, replies })
    }

    fn panic_message(&mut self) -> String {
        let payload = self.thread.take().and_then(|thread| thread.join().err());
        let text = payload.as_ref().and_then(|payload| {
            (payload.downcast_ref::<&str>().copied())
                .or(payload.downcast_ref::<String>().map(String::as_str))
        });
        format!("panicked: {}", text.unwrap_or("no message"))
    }
}

impl Replies for Worker {
    fn next(&mut self, timeout: Duration) -> Result<Result<Reply, Fault>, Fault> {
        self.replies
            .recv_timeout(timeout)
            .map_err(|error| match error {
                RecvTimeoutError::Timeout => {
                    Fault::Timeout(format!("no answer within {timeout:?}"))
                }
                RecvTimeoutError::Disconnected => Fault::Crash(self.panic_message()),
            })
    }
}
