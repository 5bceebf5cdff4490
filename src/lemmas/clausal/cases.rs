//! Facts about cases that carry an order, and the lemma that joins two of them.

use super::write_derivation;
use crate::kernel::rules::branching::Literal;
use crate::kernel::rules::clausal::{Case, ClauseId, Problem, REFUTATION};
use crate::kernel::{Bounds, Fact, Lemma, Question, Result};
use crate::lemmas::{Writer, branching};

/// The fact that no solution is in this case. Without decisions it is about the whole question.
pub fn refuted(question: &Question, case: &Case) -> Result<Fact> {
    let mut bytes = Writer::default();
    if !case.order.is_empty() && !case.decisions.is_empty() {
        bytes.number(Problem::new(question)?.decision_codes()).cells(&case.order);
    }
    branching::write_decisions(&mut bytes, &case.decisions);
    Ok(Fact { question: question.clone(), bounds: Bounds::NO, case: bytes.finish() })
}

/// Refutes a case from its two halves: the one in which the literal holds, and the other.
pub fn split(question: &Question, case: &Case, literal: Literal) -> Result<Lemma> {
    let half = |holds| {
        let decisions = [&case.decisions[..], &[(literal, holds)]].concat();
        refuted(question, &Case { order: case.order.clone(), decisions })
    };
    let (mut body, units) = (Writer::default(), case.decisions.len() as ClauseId);
    write_derivation(body.cells(&case.order), units + 2, &[], &[units, units + 1]);
    Ok(Lemma {
        fact: refuted(question, case)?,
        rule: REFUTATION,
        premises: vec![half(true)?, half(false)?],
        body: body.finish(),
    })
}
