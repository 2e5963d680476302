//! A line for each check, and the totals.

use crate::Outcome;
use std::fmt::{Debug, Display};
use std::ops::RangeBounds;

#[derive(Default)]
pub struct Report {
    passed: usize,
    failed: usize,
    unsupported: usize,
}

impl Report {
    fn add(&mut self, passed: bool, what: impl Display, got: impl Debug, wanted: impl Debug) {
        if passed {
            self.passed += 1;
            println!("ok           {what}: {got:?}");
        } else {
            self.failed += 1;
            println!("FAILED       {what}: {got:?}, not {wanted:?}");
        }
    }

    pub fn equal<T: Debug + PartialEq>(&mut self, what: impl Display, got: T, wanted: T) {
        self.add(got == wanted, what, got, wanted);
    }

    pub fn within<T, R>(&mut self, what: impl Display, got: T, wanted: R)
    where
        T: Debug + PartialOrd,
        R: Debug + RangeBounds<T>,
    {
        self.add(wanted.contains(&got), what, got, wanted);
    }

    pub fn unsupported(&mut self, what: impl Display, answer: impl Display) {
        self.unsupported += 1;
        println!("unsupported  {what}: {answer}");
    }

    /// A call that fails ends its part, and the others go on.
    pub fn part(&mut self, name: &str, run: impl FnOnce(&mut Self) -> Outcome) {
        if let Err(error) = run(self) {
            self.failed += 1;
            println!("FAILED       {name}: {error}");
        }
    }

    /// Gives the exit status.
    pub fn finish(self) -> i32 {
        let (passed, failed, unsupported) = (self.passed, self.failed, self.unsupported);
        println!("{passed} passed, {failed} failed, {unsupported} unsupported here");
        i32::from(failed > 0)
    }
}

/// The value of a typed attribute call, or CUDA's answer as an error.
pub fn value<T>(what: impl Display, answer: Result<T, impl Display>) -> Outcome<T> {
    answer.map_err(|status| format!("{what}: CUDA answered {status}").into())
}
