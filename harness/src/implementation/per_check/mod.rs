//! A command written for Google's robotstxt-spec-test: one process for each check.

mod answer;
mod template;

use std::io::{self, Read};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use anyhow::anyhow;
use robots_reference::Verdict;

pub use answer::Answer;
use template::Question;
pub use template::Template;

use super::process::Process;
use super::protocol::{Reply, Request, Said};
use super::supervisor::{Connection, Replies, Supervisor};
use crate::{Fault, Identity};

/// How much output is searched for the verdict.
const MOST_OUTPUT_BYTES: u64 = 1 << 20;

/// An implementation that runs the command once for each URL.
pub fn per_check(
    identity: &Identity,
    template: &Template,
    answer: &Answer,
    timeout: Duration,
) -> anyhow::Result<Supervisor> {
    let (identity, template, answer) = (identity.clone(), template.clone(), answer.clone());
    let connect = move || {
        let (requests, inbox) = mpsc::channel();
        let replies = Box::new(PerCheck {
            identity: identity.clone(),
            template: template.clone(),
            answer: answer.clone(),
            inbox,
        });
        Ok(Connection { requests, replies })
    };
    Supervisor::start(connect, timeout).map_err(|fault| anyhow!("{fault}"))
}

struct PerCheck {
    identity: Identity,
    template: Template,
    answer: Answer,
    inbox: Receiver<Arc<Request>>,
}

impl PerCheck {
    fn check(
        &self,
        robots: &[u8],
        agent: &str,
        urls: &[String],
        timeout: Duration,
    ) -> Result<Vec<Said>, Fault> {
        let cannot_write = |error| Fault::Setup(format!("cannot write a temporary file: {error}"));
        let folder = tempfile::tempdir().map_err(cannot_write)?;
        let file = folder.path().join("robots.txt");
        fs::write(&file, robots).map_err(cannot_write)?;
        let robots = &file.to_string_lossy();
        urls.iter()
            .map(|url| self.ask(Question { robots, agent, url }, timeout).map(Said))
            .collect()
    }

    fn ask(&self, question: Question, timeout: Duration) -> Result<Verdict, Fault> {
        let mut command = self.template.command(question);
        command.stdout(Stdio::piped());
        // An argument cannot hold a NUL, or be of any length: that is not the parser's fault.
        let process = Process::spawn(command)
            .map_err(|error| Fault::Setup(format!("cannot start the command: {error}")))?;
        let mut stdout = process.take_stdout().expect("it was piped");
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut start = Vec::new();
            let _ = (&mut stdout)
                .take(MOST_OUTPUT_BYTES)
                .read_to_end(&mut start);
            let _ = sender.send(start);
            io::copy(&mut stdout, &mut io::sink())
        });
        let status = process.wait(timeout);
        // This also ends whatever it left running, which would hold the pipe open.
        let stderr = process.diagnose("");
        let late = || Fault::Timeout(format!("no answer within {timeout:?}{stderr}"));
        let status = status.ok_or_else(late)?;
        let output = output.recv_timeout(timeout).map_err(|_| late())?;
        self.answer
            .read(status, &String::from_utf8_lossy(&output), question)
            .map_err(|fault| match fault {
                Fault::Crash(how) => Fault::Crash(how + &stderr),
                other => Fault::Error(format!("{other}{stderr}")),
            })
    }
}

impl Replies for PerCheck {
    fn next(&mut self, timeout: Duration) -> Result<Result<Reply, Fault>, Fault> {
        let mut reply = Reply::default();
        match self.inbox.recv()?.as_ref() {
            Request::Check {
                robots_base64,
                agent,
                urls,
            } => reply.verdicts = Some(self.check(&robots_base64.0, agent, urls, timeout)?),
            // It lists no capability, so this can only be `hello`.
            _ => reply.identity = Some(self.identity.clone()),
        }
        Ok(Ok(reply))
    }
}
