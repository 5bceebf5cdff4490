//! Counts a search's work, so that it stops at the same point on every machine.

use fastrand::Rng;

use crate::kernel::Budget;

/// The steps between two looks at the budget.
const POLL_STEPS: u64 = 1 << 20;

/// An allowance of steps, each a few nanoseconds, and the random numbers to spend them with.
pub struct Effort<'a> {
    pub random: Rng,
    round: u32,
    /// One candidate in this many is tried.
    sparseness: u32,
    spent: u64,
    limit: u64,
    next_poll: u64,
    budget: &'a Budget,
}

impl<'a> Effort<'a> {
    pub fn new(steps: u64, round: u32, budget: &'a Budget) -> Self {
        let random = Rng::with_seed(round.into());
        Self { random, round, sparseness: 1, spent: 0, limit: steps, next_poll: POLL_STEPS, budget }
    }

    /// With a seed above 0 the random numbers are others, and candidates are skipped at random, so
    /// that repeats of one round get to later ones.
    pub fn varied(self, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let sparseness = 1 << random.u32(..6);
        if seed == 0 { self } else { Self { random, sparseness, ..self } }
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    /// The most cells in listed sets that the steps left, and the memory, allow a search on.
    pub fn most_incidences(&self, colours: usize) -> usize {
        ((self.left() / 8) as usize).min(self.budget.memory() / (64 * colours))
    }

    /// Counts steps, and says whether any are left. A spent budget uses them all up.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> bool {
        self.spent = self.spent.saturating_add(steps as u64);
        if self.spent >= self.next_poll {
            self.next_poll = self.spent.saturating_add(POLL_STEPS);
            if self.budget.check().is_err() {
                self.spent = u64::MAX;
            }
        }
        self.spent < self.limit
    }

    /// Counts the steps of a task that cannot stop halfway, unless too few are left to start it.
    pub fn afford(&mut self, steps: usize) -> Option<()> {
        (steps as u64 <= self.left() && self.spend(steps)).then_some(())
    }

    /// Runs a search on at most this many of the steps.
    pub fn within<T>(&mut self, steps: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.limit = limit.min(self.spent.saturating_add(steps));
        let found = search(self);
        self.limit = limit;
        found
    }

    /// Tries candidates in turn, each on a slice of the steps. From round to round the slices grow
    /// in both size and number, so every candidate is at last searched to any depth.
    pub fn try_each<C, T>(
        &mut self,
        candidates: impl IntoIterator<Item = C>,
        mut search: impl FnMut(C, &mut Self) -> Option<T>,
    ) -> Option<T> {
        let slice = self.left() >> (1 + self.round / 2);
        let mut candidates = candidates.into_iter();
        while self.spend(100) {
            let candidate = candidates.next()?;
            if self.sparseness > 1 && self.random.u32(..self.sparseness) > 0 {
                continue;
            }
            if let found @ Some(_) = self.within(slice, |effort| search(candidate, effort)) {
                return found;
            }
        }
        None
    }
}
