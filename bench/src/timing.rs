//! Taking times, and printing them.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// The first argument with which this program only measures a command.
pub const MEASURE: &str = "--peak-memory";

/// The best of three, in seconds.
pub fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    (0..3)
        .map(|_| once(&mut work))
        .fold(f64::INFINITY, f64::min)
}

/// The best of five for each. They take turns, so that a busy spell of the machine hits both.
pub fn time_in_turns<T>(mut one: impl FnMut() -> T, mut other: impl FnMut() -> T) -> (f64, f64) {
    let turns = (0..5).map(|_| (once(&mut one), once(&mut other)));
    turns.fold((f64::INFINITY, f64::INFINITY), |best, turn| {
        (best.0.min(turn.0), best.1.min(turn.1))
    })
}

fn once<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

/// Runs the command to its end, and returns its peak memory in megabytes.
pub fn run(command: &mut Command) -> f64 {
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let ended = child
        .and_then(|mut child| child.wait4())
        .expect("the command starts");
    assert!(
        matches!(ended.status.code(), Some(0 | 1)),
        "{command:?} ended with {}",
        ended.status
    );
    ended.rusage.maxrss as f64 / 1e6
}

/// Like [`run`], from a fresh copy of this program: a child's peak starts at its parent's, and ours is high.
pub fn peak_memory(command: &Command) -> f64 {
    let mut fresh = Command::new(std::env::current_exe().expect("this program has a path"));
    fresh
        .arg(MEASURE)
        .arg(command.get_program())
        .args(command.get_args());
    let output = fresh
        .current_dir(command.get_current_dir().unwrap_or(".".as_ref()))
        .output()
        .expect("it starts");
    String::from_utf8_lossy(&output.stdout)
        .trim()
        .parse()
        .expect("it prints a number")
}

/// A row whose ratio is how many times as fast we are.
pub fn print_speed(what: &str, ours: f64, against: &str, theirs: f64) {
    println!(
        "| {what} | {} | {against}: {} | {:.2} times as fast |",
        show(ours),
        show(theirs),
        theirs / ours
    );
}

/// A row whose ratio is how many times as long we take.
pub fn print_cost(what: &str, ours: f64, against: &str, theirs: f64) {
    println!(
        "| {what} | {} | {against}: {} | {:.1} times as long |",
        show(ours),
        show(theirs),
        ours / theirs
    );
}

fn show(seconds: f64) -> String {
    if seconds < 1.0 {
        format!("{:.1} ms", seconds * 1000.0)
    } else {
        format!("{seconds:.2} s")
    }
}
