//! The plan: which goals there are, and which job works on which.

use std::collections::HashMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::folder::{DEPTH, Folder, Kind};
use super::sealed;
use crate::kernel::language::{self, Attachment};
use crate::kernel::{Bounds, Budget, Error, Fact, Level, Question, Result, Source};

/// Estimates are capped at this many seconds, so that they can be added and stored.
pub const FOREVER: f64 = 1e36;

/// A goal of the plan.
#[derive(Clone, Debug)]
pub struct Entry {
    pub goal: Fact,
    /// The place of the goal about a whole question that this one serves.
    pub root: usize,
    /// The places of the goals whose cuts rest on this one.
    pub parents: Vec<usize>,
    /// The estimate of its CPU time.
    pub seconds: Option<f64>,
}

impl Entry {
    /// The estimate, as bits that are ordered as the estimates are. Without one it is largest.
    pub fn size(&self) -> u64 {
        self.seconds.unwrap_or(FOREVER).to_bits()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// What the claim's files held when it was split.
    pub attachments: Vec<Attachment>,
    pub entries: Vec<Entry>,
    /// For each job, the places of its goals.
    pub jobs: Vec<Vec<usize>>,
}

/// The plan as JSON.
#[derive(Serialize, Deserialize)]
struct Stored {
    files: Vec<(String, String)>,
    questions: Vec<String>,
    goals: Vec<StoredGoal>,
    jobs: Vec<Vec<usize>>,
}

#[derive(Serialize, Deserialize)]
struct StoredGoal {
    question: usize,
    low: Level,
    high: Level,
    case: Vec<u8>,
    root: usize,
    parents: Vec<usize>,
    seconds: Option<f64>,
}

fn path(folder: &Folder) -> PathBuf {
    folder.path.join("plan")
}

impl Plan {
    /// The estimate of a job's CPU time, if all its goals have one. Jobs count from 0 here.
    pub fn seconds(&self, job: usize) -> Option<f64> {
        self.jobs[job].iter().try_fold(0.0, |sum, &place| Some(sum + self.entries[place].seconds?))
    }

    /// A chain of goals from the one that rests on this one up to its root.
    pub fn above<'a>(&'a self, entry: &'a Entry) -> Vec<&'a Fact> {
        let parent = |entry: &&Entry| entry.parents.first().map(|&place| &self.entries[place]);
        let chain = std::iter::successors(Some(entry), parent).skip(1).take(DEPTH);
        chain.map(|entry| &entry.goal).collect()
    }

    /// The goals about whole questions.
    pub fn roots(&self) -> Vec<Fact> {
        let roots = self.entries.iter().enumerate().filter(|(place, entry)| entry.root == *place);
        roots.map(|(_, entry)| entry.goal.clone()).collect()
    }

    /// Whether jobs look for a colouring, a draw or a pairing, among the cases that would rule it out.
    pub fn hunts(&self) -> bool {
        let is_hunt = |entry: &Entry| entry.goal.bounds != self.entries[entry.root].goal.bounds;
        self.entries
            .iter()
            .any(|entry| is_hunt(entry) && !matches!(entry.goal.question, Question::Game(_)))
    }

    /// Whether a question has come out against expectation, which ends all work on it.
    pub fn has_counterexample(&self, folder: &Folder) -> bool {
        self.roots().iter().any(|root| folder.has(root, Kind::Failure))
    }

    /// The index of the job that users call `number`.
    pub fn job(&self, number: usize) -> Result<usize> {
        let error = || {
            Error::input(format!("there is no job {number}: the jobs are 1 to {}", self.jobs.len()))
        };
        number.checked_sub(1).filter(|&job| job < self.jobs.len()).ok_or_else(error)
    }

    pub fn save(&self, folder: &Folder) -> Result<()> {
        let (mut questions, mut numbers) = (Vec::new(), HashMap::new());
        let store = |Entry { goal, root, parents, seconds }: Entry| {
            let question = *numbers.entry(goal.question.to_string()).or_insert_with_key(|text| {
                questions.push(text.clone());
                questions.len() - 1
            });
            let Bounds { low, high } = goal.bounds;
            StoredGoal { question, low, high, case: goal.case, root, parents, seconds }
        };
        let goals = self.entries.iter().cloned().map(store).collect();
        let files =
            self.attachments.iter().map(|file| (file.call.clone(), file.value.clone())).collect();
        let stored = Stored { files, questions, goals, jobs: self.jobs.clone() };
        sealed::write(&path(folder), |out| Ok(serde_json::to_writer(out, &stored)?))
    }

    /// The folder's plan, or `None` if it was never split.
    pub fn find(folder: &Folder, budget: &Budget) -> Result<Option<Self>> {
        if !path(folder).exists() {
            return Ok(None);
        }
        let damaged = || {
            Error::input(format!("{} is damaged", path(folder).display()))
                .note("`drawless split` makes a new plan, and keeps the finished parts")
        };
        let (content, _) = sealed::open(&path(folder)).ok_or_else(damaged)?;
        let text = std::io::read_to_string(content).map_err(|_| damaged())?;
        let Stored { files, questions, goals, jobs } =
            serde_json::from_str(&text).map_err(|_| damaged())?;
        let places = goals.iter().flat_map(|goal| goal.parents.iter().chain([&goal.root]));
        if places.chain(jobs.iter().flatten()).any(|&place| place >= goals.len()) {
            return Err(damaged());
        }
        let parse = |text: String| language::question(&Source::new("plan", text), budget);
        let questions: Vec<Question> = questions.into_iter().map(parse).collect::<Result<_>>()?;
        let entry = |StoredGoal { question, low, high, case, root, parents, seconds }| {
            let question = questions.get(question).ok_or_else(damaged)?.clone();
            Ok(Entry {
                goal: Fact { question, bounds: Bounds { low, high }, case },
                root,
                parents,
                seconds,
            })
        };
        let entries = goals.into_iter().map(entry).collect::<Result<_>>()?;
        let attachments =
            files.into_iter().map(|(call, value)| Attachment { call, value }).collect();
        Ok(Some(Self { attachments, entries, jobs }))
    }

    /// The folder's plan, which has to be there.
    pub fn load(folder: &Folder, budget: &Budget) -> Result<Self> {
        Self::find(folder, budget)?.ok_or_else(|| {
            Error::input(format!("{} has no jobs", folder.path.display()))
                .note("`drawless split` makes them")
        })
    }
}
