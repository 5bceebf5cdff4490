//! Builds the trees that count drawing positions, whole or in cases.

use super::heuristic::Heuristic;
use super::{Prover, seconds_a_split};
use crate::kernel::cell_set::cell;
use crate::kernel::question::DrawCount;
use crate::kernel::rules::branching::census::{Census, Share};
use crate::kernel::rules::branching::{Cursor, Decision, Literal, Propagator, State, afford};
use crate::kernel::{Bounds, Budget, Error, Fact, Ledger, Lemma, Level, Question, Result};
use crate::lemmas::{Writer, census};
use crate::search::sample::{self, Sample, thin};

/// The cases that a sample follows from one level to the next, for each of its repeats.
const WIDTH: usize = 32;
/// The work in a case is guessed to double with so many more open cells.
const CELLS_TO_DOUBLE: f64 = 3.0;
/// What a node costs, in splits of a refutation, where far more is propagated.
const SPLITS_A_NODE: f64 = 0.15;
/// A sample stops at this many cases, which no computer will get through.
const HOPELESS: f64 = 1e40;

/// Admits the exact count.
pub fn count(prover: &Prover, count: &DrawCount) -> Result<()> {
    prover.admit(Counts::new(count, &prover.budget)?.solve(prover, &[])?)
}

/// Works on one count. A case is given by the bytes that a fact has for it.
pub struct Counts<'a> {
    count: &'a DrawCount,
    census: Census<'a>,
}

/// What becomes of an open case.
enum Verdict {
    Counted(Level),
    Split(Literal),
}

impl<'a> Counts<'a> {
    pub fn new(count: &'a DrawCount, budget: &Budget) -> Result<Self> {
        Ok(Self { count, census: Census::new(count, budget)? })
    }

    /// The lemma that counts the case.
    pub fn solve(&self, prover: &Prover, case: &[u8]) -> Result<Lemma> {
        let (mut heuristic, budget) = (Heuristic::new(&self.census.families), &prover.budget);
        let (mut trees, mut sum, mut nodes): (_, Level, _) = (Writer::default(), 0, 0u64);
        for share in self.census.shares(case)? {
            let mut cursor = self.census.cursor(&share, budget);
            while let Some(state) = cursor.state() {
                nodes += 1;
                if nodes % (1 << 16) == 0 {
                    afford(trees.0.len(), budget)?;
                    prover.report("counting", None);
                }
                match self.judge(state, share.term, &mut heuristic, cursor.level())? {
                    Verdict::Counted(positions) => {
                        sum = sum.saturating_add(positions);
                        trees.number(0);
                        cursor.close();
                    }
                    Verdict::Split(literal) => {
                        trees.number(literal + 1);
                        cursor.split(literal)?;
                    }
                }
            }
        }
        Ok(census::lemma(self.count, case, self.census.answer(case, sum)?, trees.finish()))
    }

    /// A lemma that adds up smaller cases, unless the case is too simple for that. Its numbers are
    /// left open, for [`add_up`].
    pub fn cut(&self, case: &[u8], budget: &Budget) -> Result<Option<Lemma>> {
        let mut heuristic = Heuristic::new(&self.census.families);
        let (mut trees, mut cited) = (Writer::default(), Vec::new());
        for share in self.census.shares(case)? {
            let mut cursor = self.census.cursor(&share, budget);
            if let Some(state) = cursor.state().filter(|_| !case.is_empty()) {
                let Verdict::Split(literal) = self.judge(state, share.term, &mut heuristic, 0)?
                else {
                    return Ok(None);
                };
                trees.number(literal + 1);
                cursor.split(literal)?;
            }
            while cursor.state().is_some() {
                trees.number(self.census.citation());
                cited.push(Share { term: share.term, decisions: cursor.path().to_vec() });
                cursor.close();
            }
        }
        Ok((!cited.is_empty()).then(|| census::open_sum(self.count, case, &cited, trees.finish())))
    }

    /// About how many CPU seconds the case takes. A sample of each level stands for all of it.
    pub fn estimate(&self, case: &[u8], samples: usize, budget: &Budget) -> Result<f64> {
        let families = &self.census.families;
        let (mut heuristic, mut random) = (Heuristic::new(families), sample::seeded(case));
        let mut level = Vec::new();
        for share in self.census.shares(case)? {
            budget.check()?;
            level.extend(open_cases(self.census.cursor(&share, budget), share.term, 1.0));
        }
        let mut nodes = 0.0;
        while !level.is_empty() {
            for Sample { node, weight, .. } in
                thin(std::mem::take(&mut level), WIDTH * samples, &mut random)
            {
                budget.check()?;
                nodes += weight;
                let Case { term, decisions, state } = node;
                if let Verdict::Split(literal) = self.judge(&state, term, &mut heuristic, 0)? {
                    let propagator = Propagator::new(families, &self.census.terms()[term]);
                    let mut cursor = Cursor::at(propagator, &decisions, Some(state), budget);
                    cursor.split(literal)?;
                    level.extend(open_cases(cursor, term, weight));
                }
            }
            if nodes > HOPELESS {
                return Ok(f64::INFINITY);
            }
        }
        Ok(nodes * SPLITS_A_NODE * seconds_a_split(families))
    }

    #[inline]
    fn judge(
        &self,
        state: &State,
        term: usize,
        heuristic: &mut Heuristic,
        level: usize,
    ) -> Result<Verdict> {
        let term = &self.census.terms()[term];
        if let Some(positions) = self.census.leaf(state, term)? {
            return Ok(Verdict::Counted(positions));
        }
        let any_open = || (0..term.len()).find(|literal| state.colour(cell(literal / 2)).is_none());
        let literal = heuristic.choose(state, level).or_else(any_open);
        literal
            .map(Verdict::Split)
            .ok_or_else(|| Error::unknown("a full position could not be counted"))
    }
}

struct Case {
    term: usize,
    decisions: Vec<Decision>,
    state: State,
}

/// The cases that a cursor has still to come to.
fn open_cases(mut cursor: Cursor, term: usize, weight: f64) -> Vec<Sample<Case>> {
    let mut cases = Vec::new();
    while let Some(state) = cursor.state().cloned() {
        let open = state.allowed.chunks(2).filter(|colours| colours == &[true; 2]).count();
        // The cap keeps a sample's mass finite.
        let hardness = (open as f64 / CELLS_TO_DOUBLE).min(512.0).exp2();
        let node = Case { term, decisions: cursor.path().to_vec(), state };
        cases.push(Sample { node, weight, hardness });
        cursor.close();
    }
    cases
}

/// Fills in the numbers of a cut, once the ledger has those of its premises.
pub fn add_up(mut cut: Lemma, ledger: &Ledger, budget: &Budget) -> Result<Lemma> {
    let Question::CountDraws(count) = &cut.fact.question else { return Ok(cut) };
    let mut sum: Level = 0;
    for premise in &mut cut.premises {
        premise.bounds = ledger.bounds_in_case(&premise.question, &premise.case);
        sum = sum.saturating_add(premise.bounds.low);
    }
    let answer = Census::new(count, budget)?.answer(&cut.fact.case, sum)?;
    Ok(Lemma { fact: Fact { bounds: Bounds::exactly(answer), ..cut.fact }, ..cut })
}
