//! A child process and all that it starts, ended together: on drop, and on Ctrl-C.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, Once, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::strays;
use crate::runner::{self, lock};

/// How much of the end of standard error is kept.
const DIAGNOSTIC_BYTES: usize = 2000;

/// How long a run has after Ctrl-C to report what it found.
const TIME_TO_REPORT: Duration = Duration::from_secs(3);

type Child = Mutex<Box<dyn ChildWrapper>>;

static RUNNING: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

/// A running command, in a process group (on Windows, a job) of its own.
pub struct Process {
    child: Arc<Child>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    stderr_reader: JoinHandle<()>,
}

impl Process {
    /// Starts the command. Its standard error is drained, and the end kept as a diagnostic.
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        handle_interrupts();
        strays::mark(&mut command);
        command.stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        // Held while spawning, so that an interrupt either sees the child or prevents it.
        let mut running = lock(&RUNNING);
        if runner::is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let mut child = command.spawn()?;
        let (pipe, stderr) = (child.stderr().take(), Arc::default());
        let tail = Arc::clone(&stderr);
        let stderr_reader = thread::spawn(move || pipe.map_or((), |pipe| keep_tail(pipe, &tail)));
        let child = Arc::new(Mutex::new(child));
        running.retain(|other| other.strong_count() > 0);
        running.push(Arc::downgrade(&child));
        Ok(Self {
            child,
            stderr,
            stderr_reader,
        })
    }

    /// Its standard input, if that was piped.
    pub fn take_stdin(&self) -> Option<ChildStdin> {
        lock(&self.child).stdin().take()
    }

    /// Its standard output, if that was piped.
    pub fn take_stdout(&self) -> Option<ChildStdout> {
        lock(&self.child).stdout().take()
    }

    /// How it ended, if it does so in time.
    pub fn wait(&self, timeout: Duration) -> Option<ExitStatus> {
        poll(timeout, || lock(&self.child).try_wait().ok().flatten())
    }

    /// Ends it, and returns the message followed by the end of its standard error.
    pub fn diagnose(&self, message: &str) -> String {
        kill(&self.child);
        poll(Duration::from_millis(200), || {
            self.stderr_reader.is_finished().then_some(())
        });
        match String::from_utf8_lossy(lock(&self.stderr).make_contiguous()).trim() {
            "" => message.into(),
            stderr => format!("{message}; its standard error ends:\n{stderr}"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(&self.child);
        self.wait(Duration::from_secs(1));
    }
}

/// From now on, Ctrl-C or a request to terminate ends every [`Process`] and interrupts the runner.
pub fn handle_interrupts() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // A program that has a handler of its own keeps it.
        let _ = ctrlc::set_handler(|| {
            runner::interrupt();
            lock(&RUNNING)
                .iter()
                .filter_map(Weak::upgrade)
                .for_each(|child| kill(&child));
            thread::sleep(TIME_TO_REPORT);
            strays::end_all();
            std::process::exit(2);
        });
    });
}

fn kill(child: &Child) {
    // It fails only if the whole group is gone already.
    let _ = lock(child).start_kill();
}

fn keep_tail(mut pipe: impl Read, tail: &Mutex<VecDeque<u8>>) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        let mut tail = lock(tail);
        tail.extend(&buffer[length.saturating_sub(DIAGNOSTIC_BYTES)..length]);
        let excess = tail.len().saturating_sub(DIAGNOSTIC_BYTES);
        tail.drain(..excess);
    }
}

/// Looks often at first, so that a quick process costs little waiting.
fn poll<T>(timeout: Duration, look: impl Fn() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match look() {
            None if start.elapsed() < timeout => {
                thread::sleep(
                    (start.elapsed() / 8)
                        .clamp(Duration::from_micros(200), Duration::from_millis(20)),
                );
            }
            seen => return seen,
        }
    }
}

/// A command line, run without a shell.
#[derive(Clone, Debug)]
pub struct CommandLine {
    /// The program and its arguments.
    pub words: Vec<String>,
    /// The folder to run it in, if not ours.
    pub folder: Option<std::path::PathBuf>,
}

impl CommandLine {
    /// The command, with no input or output until the caller asks for some.
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.words.first().map_or("", String::as_str));
        command
            .args(self.words.iter().skip(1))
            .stdin(Stdio::null())
            .stdout(Stdio::null());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

impl std::fmt::Display for CommandLine {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&crate::report::visible::command(&self.words))
    }
}
