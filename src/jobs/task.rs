//! A goal with its place in the work, for the report of progress.

use std::sync::Arc;

use crate::kernel::Fact;
use crate::search::Progress;

/// A goal's place in the work, as fractions of it.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub before: f64,
    pub own: f64,
}

/// What is known of a goal before it is worked on.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub goal: &'a Fact,
    /// Its estimate, which is infinite once it has proved too large for one part.
    pub seconds: Option<f64>,
    pub share: Share,
}

impl<'a> Task<'a> {
    /// A goal that is all the work there is.
    pub fn sole(goal: &'a Fact) -> Self {
        Self { goal, seconds: None, share: Share { before: 0.0, own: 1.0 } }
    }

    /// Makes a report on this goal one on the whole.
    pub fn progress(self, to: Arc<dyn Progress>) -> Arc<dyn Progress> {
        if self.share.own < 1.0 { Arc::new(Overall { to, share: self.share }) } else { to }
    }
}

struct Overall {
    to: Arc<dyn Progress>,
    share: Share,
}

impl Progress for Overall {
    fn report(&self, work: &str, share: Option<f64>) {
        self.to.report(work, Some(self.share.before + self.share.own * share.unwrap_or(1.0)));
    }
}
