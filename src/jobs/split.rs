//! Cuts the open goals until they can be packed into jobs of similar size.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::cases::Cases;
use super::folder::{Folder, Inventory, Kind};
use super::goal;
use super::plan::{Entry, Plan};
use super::survey::survey;
use super::work::Jobs;
use crate::kernel::language::Files;
use crate::kernel::{Fact, Result};
use crate::search::Prover;

/// The most goals for each job. Cutting ends there, even if one goal is still too large.
const GOALS_A_JOB: usize = 16;
/// A goal is cut whatever its grain, if it is more than one part in this many of the total.
const COARSEST: f64 = 16.0;
/// With few goals each is sampled several times, so that the total rests on about this many.
const FEWEST_SAMPLES: usize = 32;
/// Estimates are capped at this, so that they can be added and stored.
const FOREVER: f64 = 1e36;

/// Plans all that is left of the folder's claim as jobs 1 to `jobs`.
pub fn split(folder: &Folder, jobs: usize, prover: &Prover, files: &dyn Files) -> Result<Plan> {
    let (attempt, findings) = survey(folder, &folder.statement()?, &[], prover, files)?;
    if attempt.proved.is_none() && findings.open.is_empty() {
        return Err(attempt.obstacle());
    }
    let open = if attempt.proved.is_some() { Vec::new() } else { findings.open };
    let entry = |(root, goal)| Entry { goal, root, parents: Vec::new(), seconds: None };
    let entries: Vec<Entry> = open.into_iter().enumerate().map(entry).collect();
    let places: Vec<usize> = (0..entries.len()).collect();
    let plan = Plan { attachments: attempt.evaluation.attachments, entries, jobs: Vec::new() };
    extend(plan, &places, jobs, folder, prover)
}

/// Moves what is left of one job, counted from 0, into new jobs after the last.
pub fn split_job(
    folder: &Folder,
    mut plan: Plan,
    job: usize,
    jobs: usize,
    prover: &Prover,
) -> Result<Plan> {
    let places = Jobs::new(folder, &plan, &prover.budget).open(job)?;
    plan.jobs[job].clear();
    extend(plan, &places, jobs, folder, prover)
}

/// Adds jobs for the goals at these places, and saves the plan.
fn extend(
    mut plan: Plan,
    places: &[usize],
    jobs: usize,
    folder: &Folder,
    prover: &Prover,
) -> Result<Plan> {
    let roots: HashMap<usize, Fact> = places
        .iter()
        .map(|&p| plan.entries[p].root)
        .map(|root| (root, plan.entries[root].goal.clone()))
        .collect();
    let cases = roots
        .iter()
        .map(|(&place, root)| Ok((place, Cases::new(prover, root)?)))
        .collect::<Result<_>>()?;
    let mut cutter = Cutter {
        folder,
        prover,
        cases,
        inventory: Inventory::new(folder, &prover.budget),
        places: places
            .iter()
            .map(|&place| (goal::name(&plan.entries[place].goal), place))
            .collect(),
        entries: &mut plan.entries,
        waiting: BinaryHeap::new(),
    };
    places.iter().try_for_each(|&place| cutter.enqueue(place))?;
    let goals = cutter.cut_for(jobs)?;
    plan.jobs.extend(pack(&plan.entries, goals, jobs));
    plan.save(folder)?;
    Ok(plan)
}

/// An entry's estimate, as bits that are ordered as the estimates are. Without one it is largest.
fn size(entry: &Entry) -> u64 {
    entry.seconds.unwrap_or(FOREVER).to_bits()
}

struct Cutter<'a> {
    folder: &'a Folder,
    prover: &'a Prover,
    /// For the place of each root.
    cases: HashMap<usize, Cases<'a>>,
    inventory: Inventory<'a>,
    entries: &'a mut Vec<Entry>,
    /// For the name of each goal that has come up.
    places: HashMap<String, usize>,
    /// The goals that are not cut yet, by size and place.
    waiting: BinaryHeap<(u64, usize)>,
}

impl Cutter<'_> {
    /// Estimates a goal, or goes on to its premises if it has been cut before.
    fn enqueue(&mut self, place: usize) -> Result<()> {
        let mut stack = vec![place];
        while let Some(place) = stack.pop() {
            let Entry { goal, root, .. } = self.entries[place].clone();
            if let Some(cut) = self.folder.cut(&goal, &self.prover.budget)? {
                stack.extend(self.add(place, cut.premises));
            } else if root == place && self.is_lost(root)? {
                stack.extend(self.add(place, Vec::from_iter(goal::opposite(&goal))));
            } else {
                self.estimate(place, 1)?;
                self.waiting.push((size(&self.entries[place]), place));
            }
        }
        Ok(())
    }

    fn is_lost(&mut self, root: usize) -> Result<bool> {
        let failed = |goal: &Fact| self.folder.has(goal, Kind::Failure);
        let is_lost = |cases: &mut Cases| cases.is_lost(self.prover, cases.root, &failed);
        self.cases.get_mut(&root).map_or(Ok(false), is_lost)
    }

    fn estimate(&mut self, place: usize, samples: usize) -> Result<()> {
        let entry = &mut self.entries[place];
        let Some(cases) = self.cases.get_mut(&entry.root) else { return Ok(()) };
        // A finished goal stays in a job, which does it again should its part get damaged.
        entry.seconds = match self.inventory.proves(&entry.goal)? {
            true => Some(0.0),
            false => cases.estimate(self.prover, &entry.goal, samples)?.map(|s| s.min(FOREVER)),
        };
        Ok(())
    }

    /// Enters the premises of a cut, and returns the places of the new ones.
    fn add(&mut self, parent: usize, premises: Vec<Fact>) -> Vec<usize> {
        let (first, root) = (self.entries.len(), self.entries[parent].root);
        for goal in premises {
            let place = *self.places.entry(goal::name(&goal)).or_insert_with(|| {
                self.entries.push(Entry { goal, root, parents: Vec::new(), seconds: None });
                self.entries.len() - 1
            });
            self.entries[place].parents.push(parent);
        }
        (first..self.entries.len()).collect()
    }

    /// Cuts the largest goal until it is within a job's share. Returns the goals that are left.
    fn cut_for(mut self, jobs: usize) -> Result<Vec<usize>> {
        let (mut uncut, mut total, mut cuts_since) = (Vec::new(), 0.0, 0);
        while let Some(&(_, place)) = self.waiting.peek() {
            let Entry { goal, root, seconds, .. } = self.entries[place].clone();
            let count = self.waiting.len() + uncut.len();
            let fits = |total: f64| seconds.is_some_and(|seconds| seconds <= total / jobs as f64);
            // The sum changes slowly once there are many goals.
            if fits(total) || cuts_since >= count / 256 {
                let goals = self.waiting.iter().map(|goal| goal.1).chain(uncut.iter().copied());
                total = goals.filter_map(|place| self.entries[place].seconds).sum();
                cuts_since = 0;
            }
            if fits(total) || count >= GOALS_A_JOB * jobs {
                break;
            }
            cuts_since += 1;
            self.prover.report("cutting", Some((count as f64 / (2 * jobs) as f64).min(0.99)));
            self.waiting.pop();
            let failed = |goal: &Fact| self.folder.has(goal, Kind::Failure);
            match self
                .cases
                .get_mut(&root)
                .filter(|cases| {
                    seconds.is_none_or(|seconds| seconds > cases.grain().min(total / COARSEST))
                })
                .map_or(Ok(None), |cases| cases.cut(self.prover, &goal, &failed))?
            {
                // A goal that its cut proves outright is as small as can be.
                Some(cut) if !cut.premises.is_empty() => {
                    self.folder.save(&goal, Kind::Cut, [&cut])?;
                    self.add(place, cut.premises)
                        .into_iter()
                        .try_for_each(|place| self.enqueue(place))?;
                }
                _ => uncut.push(place),
            }
        }
        uncut.extend(std::mem::take(&mut self.waiting).into_sorted_vec().iter().map(|goal| goal.1));
        if let samples @ 2.. = FEWEST_SAMPLES / uncut.len().max(1) {
            uncut.iter().try_for_each(|&place| self.estimate(place, samples))?;
        }
        Ok(uncut)
    }
}

/// Gives each goal, largest first, to the job with the least work so far.
fn pack(entries: &[Entry], mut goals: Vec<usize>, jobs: usize) -> Vec<Vec<usize>> {
    goals.sort_by_key(|&place| Reverse(size(&entries[place])));
    let mut packed = vec![Vec::new(); jobs];
    let mut loads: BinaryHeap<Reverse<(u64, usize)>> =
        (0..jobs).map(|job| Reverse((0, job))).collect();
    for place in goals {
        if let Some(mut least) = loads.peek_mut() {
            let Reverse((load, job)) = &mut *least;
            *load = (f64::from_bits(*load) + f64::from_bits(size(&entries[place]))).to_bits();
            packed[*job].push(place);
        }
    }
    packed
}
