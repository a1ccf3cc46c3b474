//! Keeps an implementation going through its faults, wherever it runs.

use std::mem;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::anyhow;
use robots_cases::{DEFAULT_AGENT, ORIGIN};
use robots_reference::Verdict;

use super::protocol::{Body, Reply, Request, VERSION};
use crate::runner::{Start, lock};
use crate::{Fault, Fetch, Identity, Implementation};

/// `hello` may take this much longer than other requests, since it waits for the start.
const TIME_TO_START: Duration = Duration::from_secs(5);

/// After this many time-outs in a row we see whether it answers anything at all.
const SUSPICIOUS_TIMEOUTS: usize = 3;

/// The way to one running instance, which takes the requests one at a time.
pub(super) struct Connection {
    /// Dropped first, which tells the instance to end.
    pub requests: Sender<Arc<Request>>,
    pub replies: Box<dyn Replies>,
}

/// The replies of one instance, in order. Dropping them ends the instance.
pub(super) trait Replies: Send {
    /// The outer error is one after which the instance is of no further use.
    fn next(&mut self, timeout: Duration) -> Result<Result<Reply, Fault>, Fault>;
}

/// An implementation that is started again after each fault that ends it.
///
/// Its clones share one instance. While that answers one of them, the others get on with their
/// own work, or wait with their requests ready.
#[derive(Clone)]
pub struct Supervisor(Arc<Shared>);

struct Shared {
    connect: Box<dyn Fn() -> Result<Connection, Fault> + Send + Sync>,
    timeout: Duration,
    identity: Identity,
    /// Or why we have given up.
    instance: Mutex<Result<Instance, Fault>>,
    timeouts_in_a_row: AtomicUsize,
}

struct Instance {
    requests: Sender<Arc<Request>>,
    /// Each request hands the replies on to the next once it has taken its own, unless the instance
    /// is of no further use. So a request's time runs only from the end of the one before.
    last_in_line: Receiver<Box<dyn Replies>>,
    /// How many instances came before this one.
    number: usize,
}

impl Supervisor {
    pub(super) fn start(
        connect: impl Fn() -> Result<Connection, Fault> + Send + Sync + 'static,
        timeout: Duration,
    ) -> Result<Self, Fault> {
        let (instance, identity) = greet(connect()?, 0, timeout)?;
        Ok(Self(Arc::new(Shared {
            connect: Box::new(connect),
            timeout,
            identity,
            instance: Mutex::new(Ok(instance)),
            timeouts_in_a_row: AtomicUsize::new(0),
        })))
    }

    /// Starts only so many instances, however many jobs ask for one, and deals them out in turn.
    pub fn pool(
        start: impl Fn() -> anyhow::Result<Self> + Sync + 'static,
        instances: NonZero<usize>,
    ) -> Box<Start<'static>> {
        let (pool, dealt) = (vec![OnceLock::new(); instances.get()], AtomicUsize::new(0));
        Box::new(move || {
            let start = || start().map_err(|error| format!("{error:#}"));
            match pool[dealt.fetch_add(1, Relaxed) % instances].get_or_init(start) {
                Ok(supervisor) => Ok(Box::new(supervisor.clone())),
                Err(why) => Err(anyhow!("{why}")),
            }
        })
    }

    fn ask(&self, request: Request) -> Result<Reply, Fault> {
        let timeouts = &self.0.timeouts_in_a_row;
        if timeouts.load(Relaxed) >= SUSPICIOUS_TIMEOUTS {
            timeouts.store(0, Relaxed);
            self.0.give_up_if_deaf();
        }
        let reply = self.0.exchange(request);
        match reply {
            Err(Fault::Timeout(_)) => drop(timeouts.fetch_add(1, Relaxed)),
            _ => timeouts.store(0, Relaxed),
        }
        reply
    }
}

impl Shared {
    fn exchange(&self, request: Request) -> Result<Reply, Fault> {
        let request = Arc::new(request);
        loop {
            let (hand_on, next_in_line) = mpsc::channel();
            let (turn, number) = {
                let mut instance = lock(&self.instance);
                let running = instance.as_mut().map_err(|why| why.clone())?;
                // If no one listens, the reply says so.
                let _ = running.requests.send(request.clone());
                (
                    mem::replace(&mut running.last_in_line, next_in_line),
                    running.number,
                )
            };
            if let Ok(mut replies) = turn.recv() {
                let reply = replies.next(self.timeout)?;
                let _ = hand_on.send(replies);
                return reply;
            }
            self.replace(number);
        }
    }

    /// Starts an instance in place of this one, unless another clone has done so.
    fn replace(&self, number: usize) {
        let mut instance = lock(&self.instance);
        if instance.as_ref().is_ok_and(|it| it.number == number) {
            let started = (self.connect)().and_then(|it| greet(it, number + 1, self.timeout));
            *instance = match started {
                Ok((instance, _)) => Ok(instance),
                Err(fault) => Err(Fault::Setup(format!("it did not start again: {fault}"))),
            };
        }
    }

    fn give_up_if_deaf(&self) {
        let simplest = Request::Check {
            robots_base64: Body(b"User-agent: *\nDisallow: /a\n".into()),
            agent: DEFAULT_AGENT.into(),
            urls: vec![format!("{ORIGIN}/")],
        };
        if let Err(Fault::Timeout(_)) = self.exchange(simplest) {
            let why = "it times out even on the simplest file, so the rest was skipped";
            *lock(&self.instance) = Err(Fault::Setup(why.into()));
        }
    }
}

fn greet(
    mut connection: Connection,
    number: usize,
    timeout: Duration,
) -> Result<(Instance, Identity), Fault> {
    let hello = Request::Hello { protocol: VERSION };
    let _ = connection.requests.send(Arc::new(hello));
    let reply = connection.replies.next(timeout + TIME_TO_START)??;
    let malformed = "the reply needs a `name`; `version` is a string and `capabilities` a list";
    let identity = reply.identity.ok_or(Fault::Error(malformed.into()))?;
    let (hand_on, last_in_line) = mpsc::channel();
    let _ = hand_on.send(connection.replies);
    let instance = Instance {
        requests: connection.requests,
        last_in_line,
        number,
    };
    Ok((instance, identity))
}

fn verdicts(reply: Reply, urls: usize) -> Result<Vec<Verdict>, Fault> {
    match reply.verdicts {
        Some(verdicts) if verdicts.len() == urls => {
            Ok(verdicts.into_iter().map(|said| said.0).collect())
        }
        Some(verdicts) => Err(Fault::Error(format!(
            "the reply has {} verdicts for {urls} URLs",
            verdicts.len()
        ))),
        None => Err(lacks("verdicts")),
    }
}

fn lacks(field: &str) -> Fault {
    Fault::Error(format!("the reply has neither `{field}` nor `error`"))
}

impl Implementation for Supervisor {
    fn identity(&self) -> Identity {
        self.0.identity.clone()
    }

    fn check(
        &mut self,
        robots: &[u8],
        agent: &str,
        urls: &[String],
    ) -> Result<Vec<Verdict>, Fault> {
        let request = Request::Check {
            robots_base64: Body(robots.into()),
            agent: agent.into(),
            urls: urls.into(),
        };
        verdicts(self.ask(request)?, urls.len())
    }

    fn sitemaps(&mut self, robots: &[u8]) -> Result<Vec<String>, Fault> {
        let reply = self.ask(Request::Sitemaps {
            robots_base64: Body(robots.into()),
        })?;
        reply.sitemaps.ok_or_else(|| lacks("sitemaps"))
    }

    fn crawl_delay(&mut self, robots: &[u8], agent: &str) -> Result<Option<f64>, Fault> {
        Ok(self
            .ask(Request::CrawlDelay {
                robots_base64: Body(robots.into()),
                agent: agent.into(),
            })?
            .delay)
    }

    fn status(
        &mut self,
        status: u16,
        body: &[u8],
        agent: &str,
        urls: &[String],
    ) -> Result<Vec<Verdict>, Fault> {
        let request = Request::Status {
            status,
            robots_base64: Body(body.into()),
            agent: agent.into(),
            urls: urls.into(),
        };
        verdicts(self.ask(request)?, urls.len())
    }

    fn fetch(&mut self, fetch: &Fetch) -> Result<Vec<Verdict>, Fault> {
        verdicts(self.ask(Request::Fetch(fetch.clone()))?, fetch.urls.len())
    }
}
