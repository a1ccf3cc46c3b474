//! An adapter: a long-lived process that speaks the protocol.

use std::io::{self, BufReader, Write};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::anyhow;

use super::process::{CommandLine, Process};
use super::protocol::{self, Reply, Request};
use super::supervisor::{Connection, Replies, Supervisor};
use crate::Fault;
use crate::report::visible;

/// A reply may be this much longer than four times its request.
const SPARE_REPLY_BYTES: usize = 1 << 20;

/// How often we look whether an adapter that has not answered is still there.
const HEARTBEAT: Duration = Duration::from_millis(100);

/// How long an adapter has to exit once its input or output is closed.
const TIME_TO_EXIT: Duration = Duration::from_millis(250);

/// Starts the adapter and says hello. It is started again after each crash, time-out or malformed reply.
pub fn subprocess(command: &CommandLine, timeout: Duration) -> anyhow::Result<Supervisor> {
    let own = command.clone();
    Supervisor::start(move || Adapter::spawn(&own), timeout)
        .map_err(|fault| anyhow!("`{command}` did not answer `hello`: {fault}"))
}

struct Adapter {
    process: Process,
    replies: Receiver<io::Result<Option<Vec<u8>>>>,
    next_id: u64,
}

impl Adapter {
    fn spawn(command: &CommandLine) -> Result<Connection, Fault> {
        let mut command = command.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let process = Process::spawn(command)
            .map_err(|error| Fault::Setup(format!("cannot start it: {error}")))?;
        let pipes = process.take_stdin().zip(process.take_stdout());
        let (mut stdin, stdout) = pipes.expect("both were piped");

        // Writing can block as well as reading, so both happen where a deadline can abandon them.
        // An adapter gets no request before it has answered the last, whatever waits in the inbox.
        let (requests, inbox) = mpsc::channel::<Arc<Request>>();
        let (outbox, replies) = mpsc::channel();
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            let mut exchange = |id, request: &Request| {
                let line = protocol::encode(id, request)?;
                match stdin.write_all(&line) {
                    Ok(()) => protocol::read_line(&mut stdout, 4 * line.len() + SPARE_REPLY_BYTES),
                    Err(_) => Ok(None),
                }
            };
            (0..)
                .zip(inbox)
                .try_for_each(|(id, request)| outbox.send(exchange(id, &request)))
        });
        let replies = Box::new(Self {
            process,
            replies,
            next_id: 0,
        });
        Ok(Connection { requests, replies })
    }

    fn next_line(&self, timeout: Duration) -> Result<Vec<u8>, Fault> {
        let start = Instant::now();
        let mut has_ended = false;
        loop {
            match self
                .replies
                .recv_timeout(timeout.saturating_sub(start.elapsed()).min(HEARTBEAT))
            {
                Ok(Ok(Some(line))) => return Ok(line),
                Ok(Err(error)) => {
                    return Err(Fault::Error(
                        self.process
                            .diagnose(&format!("the reply is malformed: {error}")),
                    ));
                }
                // A process that it started may hold the pipe open after its end.
                Err(RecvTimeoutError::Timeout) if !has_ended => {
                    has_ended = self.process.wait(Duration::ZERO).is_some();
                    if !has_ended && start.elapsed() >= timeout {
                        return Err(Fault::Timeout(
                            self.process
                                .diagnose(&format!("no answer within {timeout:?}")),
                        ));
                    }
                }
                Ok(Ok(None)) | Err(_) => {
                    let how = match self.process.wait(TIME_TO_EXIT) {
                        Some(status) => format!("it ended with {status}"),
                        None => "it closed its input or output".into(),
                    };
                    return Err(Fault::Crash(self.process.diagnose(&how)));
                }
            }
        }
    }
}

impl Replies for Adapter {
    fn next(&mut self, timeout: Duration) -> Result<Result<Reply, Fault>, Fault> {
        let id = self.next_id;
        self.next_id += 1;
        let line = self.next_line(timeout)?;
        let malformed = |why| {
            Fault::Error(
                self.process
                    .diagnose(&format!("{why}: {}", visible::short(line.trim_ascii()))),
            )
        };
        match protocol::decode(id, &line).map_err(malformed)? {
            Err(fault) if id == 0 => Err(Fault::Error(self.process.diagnose(&fault.to_string()))),
            reply => Ok(reply),
        }
    }
}

impl Drop for Adapter {
    /// Its input has just been closed, and it may have something to save, such as coverage.
    fn drop(&mut self) {
        self.process.wait(TIME_TO_EXIT);
    }
}
