//! Does one job of a plan, and tells which are done.

use std::collections::{HashMap, HashSet};

use super::folder::{Folder, Inventory, Kind};
use super::plan::{Entry, Plan};
use super::runner::Runner;
use super::task::{Share, Task};
use crate::kernel::{Budget, Question, Result};
use crate::search::Prover;

/// Compares a plan with the parts that are in the folder now.
pub struct Jobs<'a> {
    folder: &'a Folder,
    plan: &'a Plan,
    budget: &'a Budget,
    inventory: Inventory<'a>,
    /// For some places, the cases that the goal's cut cites, if it has one.
    premises: HashMap<usize, Option<HashSet<Vec<u8>>>>,
}

impl<'a> Jobs<'a> {
    pub fn new(folder: &'a Folder, plan: &'a Plan, budget: &'a Budget) -> Self {
        let inventory = Inventory::new(folder, budget);
        Self { folder, plan, budget, inventory, premises: HashMap::new() }
    }

    /// The places of the goals that a job still has to do. A goal that proved false was a wrong
    /// guess of the cuts above it, whose goals then fall to the job.
    pub fn open(&mut self, job: usize) -> Result<Vec<usize>> {
        let (mut places, mut open) = (self.plan.jobs[job].clone(), Vec::new());
        let mut next = 0;
        while let Some(&place) = places.get(next) {
            next += 1;
            let entry = &self.plan.entries[place];
            let root = &self.plan.entries[entry.root].goal;
            if self.folder.has(root, Kind::Failure) || self.folder.has(root, Kind::Proof) {
                continue;
            }
            if self.folder.has(&entry.goal, Kind::Failure) {
                let new: Vec<usize> =
                    entry.parents.iter().copied().filter(|p| !places.contains(p)).collect();
                places.extend(new);
            } else if let Some(duty) = self.duty(place)?
                && !open.contains(&duty)
                && !self.inventory.proves(&self.plan.entries[duty].goal)?
            {
                open.push(duty);
            }
        }
        Ok(open)
    }

    /// The goal that a job has to prove for this one: none if all paths to the root pass a settled
    /// goal, and the one above if that has come to rest on another move.
    fn duty(&mut self, place: usize) -> Result<Option<usize>> {
        // Only in a game does a goal rest on a guess, and a shared file system is slow to ask.
        if !matches!(self.plan.entries[place].goal.question, Question::Game(_)) {
            return Ok(Some(place));
        }
        let (mut stack, mut seen) = (vec![(place, place)], HashSet::new());
        while let Some((place, duty)) = stack.pop() {
            let entry = &self.plan.entries[place];
            if entry.root == place {
                return Ok(Some(duty));
            }
            let has = |kind| self.folder.has(&entry.goal, kind);
            if seen.insert(place) && !has(Kind::Failure) && !has(Kind::Proof) {
                for &parent in &entry.parents {
                    stack.push((parent, if self.has_left(parent, entry)? { parent } else { duty }));
                }
            }
        }
        Ok(None)
    }

    /// Whether the goal at `parent` now has a cut that does without the entry.
    fn has_left(&mut self, parent: usize, entry: &Entry) -> Result<bool> {
        if !self.premises.contains_key(&parent) {
            let cut = self.folder.cut(&self.plan.entries[parent].goal, self.budget)?;
            let cases = cut.map(|cut| cut.premises.into_iter().map(|goal| goal.case).collect());
            self.premises.insert(parent, cases);
        }
        Ok(self.premises[&parent].as_ref().is_some_and(|cases| !cases.contains(&entry.goal.case)))
    }
}

/// How far the jobs have got.
#[derive(Clone, Debug)]
pub struct Standing {
    /// The numbers, from 1, of the jobs that are not done.
    pub missing: Vec<usize>,
    /// The estimate of the CPU time that they still take.
    pub seconds: Option<f64>,
}

pub fn standing(folder: &Folder, plan: &Plan, budget: &Budget) -> Result<Standing> {
    let mut jobs = Jobs::new(folder, plan, budget);
    let (mut missing, mut seconds) = (Vec::new(), Some(0.0));
    for job in 0..plan.jobs.len() {
        let open = jobs.open(job)?;
        missing.extend((!open.is_empty()).then_some(job + 1));
        seconds =
            open.iter().fold(seconds, |sum, &place| Some(sum? + plan.entries[place].seconds?));
    }
    Ok(Standing { missing, seconds })
}

/// Does what is left of a job, counted from 0. Returns whether there was anything.
pub fn work(folder: &Folder, plan: &Plan, job: usize, prover: &Prover) -> Result<bool> {
    let mut worked = false;
    loop {
        let open = Jobs::new(folder, plan, &prover.budget).open(job)?;
        let (mut all_hold, mut done) = (true, 0.0);
        let own = 1.0 / open.len() as f64;
        for places in open.chunk_by(|&a, &b| plan.entries[a].root == plan.entries[b].root) {
            let root = &plan.entries[plan.entries[places[0]].root].goal;
            let mut runner = Runner::new(folder, prover, root, false)?;
            for entry in places.iter().map(|&place| &plan.entries[place]) {
                let share = Share { before: done, own };
                let task = Task { goal: &entry.goal, seconds: entry.seconds, share };
                all_hold &= runner.pursue_below(task, &plan.above(entry))?;
                (worked, done) = (true, done + own);
            }
        }
        if all_hold {
            return Ok(worked);
        }
    }
}
