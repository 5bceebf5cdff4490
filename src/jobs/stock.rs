//! Counts the parts in a folder, which is all that can be said of one without a plan.

use std::collections::HashSet;
use std::fs;

use super::folder::{self, Folder, Kind, NOTES};
use super::{goal, sealed};
use crate::kernel::{Budget, Result};

#[derive(Clone, Copy, Debug, Default)]
pub struct Stock {
    /// The number of undamaged parts that prove or refute a goal, and their size.
    pub finished: usize,
    pub bytes: u64,
    /// The number of goals that a cut rests on and that have no part yet.
    pub open: usize,
    /// The number of positions whose search has left notes.
    pub noted: usize,
}

pub fn stock(folder: &Folder, budget: &Budget) -> Result<Stock> {
    let (mut stock, mut open) = (Stock::default(), HashSet::new());
    let is_begun = |goal: &_| folder.has(goal, Kind::Proof) || folder.has(goal, Kind::Cut);
    for entry in fs::read_dir(folder.parts()).into_iter().flatten().flatten() {
        budget.check()?;
        let path = entry.path();
        match Kind::of(&path) {
            Some(Kind::Cut) => {
                let (lemmas, _) = folder::load(&path, budget)?.unwrap_or_default();
                let premises = lemmas.iter().flat_map(|cut| &cut.premises);
                if !premises.clone().any(|goal| folder.has(goal, Kind::Failure)) {
                    open.extend(premises.filter(|goal| !is_begun(goal)).map(goal::name));
                }
            }
            Some(_) => {
                if let Some((content, _)) = sealed::open(&path) {
                    stock.finished += 1;
                    stock.bytes += content.limit();
                }
            }
            None => stock.noted += usize::from(path.extension().is_some_and(|end| end == NOTES)),
        }
    }
    Ok(Stock { open: open.len(), ..stock })
}
