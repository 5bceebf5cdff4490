//! Counts drawing positions by exhaustive trees, and their orbits by Burnside's lemma.

use std::sync::Arc;

use super::refutation::read_decisions;
use super::{Cursor, Decision, Family, Literal, Propagator, State, families};
use crate::kernel::board::Cells;
use crate::kernel::cell_set::cell;
use crate::kernel::error::require;
use crate::kernel::question::DrawCount;
use crate::kernel::wire::Reader;
use crate::kernel::{
    Bounds, Budget, Cell, Error, Fact, Lemma, Level, NONE, Permutation, Question, Result, limits,
};

/// The most rotations and reflections of a board, times its cells.
const GROUP_CELLS: usize = 1 << 23;

/// What has to be counted for a `count_draws` question.
#[derive(Debug)]
pub struct Census<'a> {
    pub families: Vec<Arc<Family<'a>>>,
    /// The group under which positions are identified, as maps of literals, identity first.
    group: Vec<Vec<Literal>>,
    /// Whether the group takes drawing positions to drawing positions.
    invariant: bool,
    /// How many cells have colour 0, if that is prescribed.
    quota: Option<usize>,
    budget: Budget,
}

/// The positions that one term counts, and that agree with the decisions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub term: usize,
    pub decisions: Vec<Decision>,
}

impl<'a> Census<'a> {
    pub fn new(count: &'a DrawCount, budget: &Budget) -> Result<Self> {
        let (size, sets) = (count.board.size()?, count.board.sets()?);
        let motions = if count.symmetry {
            motions(count.board.cells(), size)?
        } else {
            vec![Permutation::identity(size)]
        };
        let mut invariant = true;
        for motion in &motions[1..] {
            budget.check()?;
            invariant = invariant && motion.maps(sets, sets);
        }
        // With an odd stone, no swapped position is one that is counted.
        let swaps = usize::from(count.swap && !(count.balanced && size % 2 == 1));
        let on_literals = |motion: &Permutation, swap| {
            (0..2 * size)
                .map(|l| 2 * motion.apply(cell(l / 2)) as usize + ((l % 2) ^ swap))
                .collect()
        };
        let group =
            motions.iter().flat_map(|m| (0..=swaps).map(|swap| on_literals(m, swap))).collect();
        let mut families = families(std::slice::from_ref(&count.board), budget)?;
        families.push(families[0].clone());
        Ok(Self {
            families,
            group,
            invariant,
            quota: count.balanced.then(|| size.div_ceil(2)),
            budget: budget.clone(),
        })
    }

    /// One map for each tree, which counts the positions that the map fixes.
    pub fn terms(&self) -> &[Vec<Literal>] {
        if self.invariant { &self.group } else { &self.group[..1] }
    }

    /// The shares that a fact's case is made of: one, or for the whole question each term's.
    pub fn shares(&self, case: &[u8]) -> Result<Vec<Share>> {
        let (mut reader, terms) = (Reader::new(case), self.terms());
        if case.is_empty() {
            return Ok((0..terms.len())
                .map(|term| Share { term, decisions: Vec::new() })
                .collect());
        }
        let term = reader.below(terms.len(), "term")?;
        Ok(vec![Share { term, decisions: read_decisions(reader.rest(), 2 * terms[term].len())? }])
    }

    /// The start of a share's tree.
    pub fn cursor<'b>(&'b self, share: &Share, budget: &'b Budget) -> Cursor<'b> {
        let propagator = Propagator::new(&self.families, &self.terms()[share.term]);
        Cursor::new(propagator, &share.decisions, budget)
    }

    /// The number by which a tree cites the next premise. Those below it are a leaf and the splits.
    pub fn citation(&self) -> usize {
        self.group[0].len() + 1
    }

    /// The case's number, from the sum over the leaves of its trees. Sums saturate at [`NONE`].
    pub fn answer(&self, case: &[u8], sum: Level) -> Result<Level> {
        if sum == NONE {
            return Err(Error::limit("too many drawing positions: the limit is 2^128 - 2"));
        }
        Ok(if case.is_empty() { sum / self.terms().len() as Level } else { sum })
    }

    /// What a case adds to the sum, if that can be told without splitting it.
    pub fn leaf(&self, state: &State, term: &[Literal]) -> Result<Option<Level>> {
        let size = term.len() / 2;
        let having =
            |colour| (0..cell(size)).filter(|&cell| state.colour(cell) == Some(colour)).count();
        let (first, second) = (having(0), having(1));
        if self.quota.is_some_and(|quota| first > quota || second > size - quota) {
            return Ok(Some(0));
        }
        if !self.invariant {
            self.budget.check()?;
            return Ok((first + second == size).then(|| self.is_least(state).into()));
        }
        let planes = self.families[0].planes;
        if state
            .counters
            .iter()
            .any(|blocks| blocks.iter().step_by(planes).any(|live| *live != [0; 4]))
        {
            return Ok(None);
        }
        self.completions(state, term, self.quota.map(|quota| quota - first)).map(Some)
    }

    /// The ways to colour the open cells that `term` fixes, with `wanted` of them in colour 0.
    fn completions(&self, state: &State, term: &[Literal], wanted: Option<usize>) -> Result<Level> {
        // `ways[k]` is for the cycles so far and `k` cells in colour 0, or any number if none is wanted.
        let mut ways: Vec<Level> = vec![0; wanted.unwrap_or(0) + 1];
        ways[0] = 1;
        let mut seen = vec![false; term.len() / 2];
        for start in (0..seen.len()).filter(|&start| state.colour(cell(start)).is_none()) {
            let (mut literal, mut shares) = (2 * start, [0, 0]);
            if seen[start] {
                continue;
            }
            while !std::mem::replace(&mut seen[literal / 2], true) {
                shares[literal % 2] += usize::from(wanted.is_some());
                literal = term[literal];
            }
            if literal != 2 * start {
                return Ok(0);
            }
            if ways.len() > 1000 {
                self.budget.check()?;
            }
            for k in (0..ways.len()).rev() {
                let [one, other] = shares.map(|share| k.checked_sub(share).map_or(0, |k| ways[k]));
                ways[k] = one.saturating_add(other);
            }
        }
        Ok(ways[ways.len() - 1])
    }

    /// Whether no image of a complete position is a drawing position that comes before it.
    fn is_least(&self, state: &State) -> bool {
        !self.group.iter().any(|map| {
            let image = || map.iter().map(|&literal| state.allowed[literal]);
            let first = |cell: &Cell| state.allowed[map[2 * *cell as usize]];
            let mixed = |set: &[Cell]| set.iter().any(first) && !set.iter().all(first);
            image().lt(state.allowed.iter().copied()) && self.families[0].sets.iter().all(mixed)
        })
    }
}

/// The rotations and reflections of a cube or grid, identity first.
fn motions(cells: &Cells, size: usize) -> Result<Vec<Permutation>> {
    let sides = cells.sides().ok_or_else(|| Error::input("`symmetry` needs a cube or a grid"))?;
    let axes: Vec<usize> = (0..sides.len()).filter(|&axis| sides[axis] > 1).collect();
    // For each of these axes in turn: the axis that it takes its coordinate from, and whether reversed.
    let mut choices: Vec<Vec<(usize, bool)>> = vec![Vec::new()];
    for &axis in &axes {
        let mut longer = Vec::new();
        for choice in &choices {
            let fits = |&&from: &&usize| {
                sides[from] == sides[axis] && choice.iter().all(|used| used.0 != from)
            };
            for &from in axes.iter().filter(fits) {
                longer.extend(
                    [false, true].map(|reversed| [choice, &[(from, reversed)][..]].concat()),
                );
            }
        }
        limits::within(longer.len().checked_mul(size), GROUP_CELLS, "symmetries times cells")?;
        choices = longer;
    }
    let points: Vec<Vec<u32>> = (0..cell(size)).map(|cell| cells.point(cell)).collect();
    let image = |choice: &[(usize, bool)], point: &[u32]| {
        axes.iter().zip(choice).fold(0, |cell, (&axis, &(from, reversed))| {
            cell * sides[axis] + if reversed { sides[axis] - 1 - point[from] } else { point[from] }
        })
    };
    choices
        .iter()
        .map(|choice| Permutation::new(points.iter().map(|p| image(choice, p)).collect()))
        .collect()
}

pub(super) fn check(lemma: &Lemma, body: &mut Reader, budget: &Budget) -> Result<()> {
    let Question::CountDraws(count) = &lemma.fact.question else {
        return Err(Error::rejected("the question is not a count"));
    };
    let census = Census::new(count, budget)?;
    let (mut sum, mut premises): (Level, _) = (0, lemma.premises.iter());
    for share in census.shares(&lemma.fact.case)? {
        budget.check()?;
        let mut cursor = census.cursor(&share, budget);
        while let Some(state) = cursor.state() {
            require!(!body.rest().is_empty(), "a tree leaves a case open");
            let positions = match body.below(census.citation() + 1, "literal")? {
                0 => census
                    .leaf(state, &census.terms()[share.term])?
                    .ok_or_else(|| Error::rejected("a leaf still has to be split"))?,
                code if code == census.citation() => {
                    let here = Share { term: share.term, decisions: cursor.path().to_vec() };
                    cited(&census, &lemma.fact, premises.next(), here)?
                }
                code => {
                    cursor.split(code - 1)?;
                    continue;
                }
            };
            sum = sum.saturating_add(positions);
            cursor.close();
        }
    }
    let answer = census.answer(&lemma.fact.case, sum)?;
    require!(Bounds::exactly(answer).implies(lemma.fact.bounds), "the trees count {answer}");
    Ok(())
}

/// The number of positions in a share, which the premise has to state.
fn cited(census: &Census, fact: &Fact, premise: Option<&Fact>, share: Share) -> Result<Level> {
    census.budget.check()?;
    let premise = premise.ok_or_else(|| Error::rejected("a tree cites too many premises"))?;
    require!(
        premise.question.to_string() == fact.question.to_string()
            && !premise.case.is_empty()
            && census.shares(&premise.case)? == [share],
        "a premise does not count the case that cites it"
    );
    premise.bounds.value().ok_or_else(|| Error::rejected("a premise states no exact count"))
}
