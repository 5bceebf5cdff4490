//! Goals: the facts that a search is asked for, and their names on disk.

use sha2::{Digest, Sha256};

use crate::kernel::question::Answers;
use crate::kernel::{Bounds, Fact, Focus, NONE, Question};
use crate::lemmas::Writer;
use crate::search::{Prover, games};

/// The bounds of the goal of finding an answer, whatever it is.
const ANY_VALUE: Bounds = Bounds::at_most(NONE);

/// The goal that answers a question as expected. `known` is what is known already: a game's value is
/// narrowed down one level at a time, so that every goal in a game says who is to win.
pub fn of(question: &Question, focus: Focus, known: Bounds) -> Fact {
    let bounds = match (focus, question) {
        (_, Question::CountDraws(_)) => ANY_VALUE,
        (Focus::Reaches { level, expected: true }, _) => Bounds::at_least(level),
        (Focus::Reaches { level, expected: false }, _) => Bounds::at_most(level.saturating_sub(1)),
        (Focus::Value, Question::Game(game)) => Bounds::at_least(games::next_level(game, known)),
        (Focus::Value, _) if question.answers() == Answers::Truth => Bounds::NO,
        (Focus::Value, _) => ANY_VALUE,
    };
    Fact::new(question.clone(), bounds)
}

/// The goal that holds just if this one does not. That of finding an answer has none.
pub fn opposite(goal: &Fact) -> Option<Fact> {
    let Focus::Reaches { level, expected } = focus(goal) else { return None };
    let bounds = if expected { Bounds::at_most(level - 1) } else { Bounds::at_least(level) };
    Some(Fact { bounds, ..goal.clone() })
}

/// All that the kernel has accepted about the goal's question, in its case.
pub fn known(goal: &Fact, prover: &Prover) -> Fact {
    Fact { bounds: prover.store.ledger.bounds_in_case(&goal.question, &goal.case), ..goal.clone() }
}

/// What to ask of the ordinary search for a goal that is about a whole question.
pub fn focus(goal: &Fact) -> Focus {
    match goal.bounds {
        ANY_VALUE => Focus::Value,
        Bounds { low: 0, high } => Focus::Reaches { level: high + 1, expected: false },
        Bounds { low, .. } => Focus::Reaches { level: low, expected: true },
    }
}

/// Whether the kernel has accepted the goal.
pub fn is_proved(goal: &Fact, prover: &Prover) -> bool {
    prover.store.ledger.knows(goal)
        && (goal.bounds != ANY_VALUE || known(goal, prover).bounds.value().is_some())
}

/// Whether the kernel has accepted the opposite of a goal about a whole question.
pub fn is_refuted(goal: &Fact, prover: &Prover) -> bool {
    prover.bounds(&goal.question).settles(focus(goal)) && !prover.store.ledger.knows(goal)
}

/// 32 hexadecimal digits that stand for the goal.
pub fn name(goal: &Fact) -> String {
    let mut bytes = Writer::default();
    bytes
        .text(&goal.question.to_string())
        .wide(goal.bounds.low)
        .wide(goal.bounds.high)
        .bytes(&goal.case);
    Sha256::digest(&bytes.0)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
