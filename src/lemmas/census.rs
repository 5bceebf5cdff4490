//! Writes and describes the trees that count drawing positions.

use super::branching::{decision, write_decisions};
use super::phrase::counted;
use super::{Description, Writer};
use crate::kernel::question::DrawCount;
use crate::kernel::rules::branching::CENSUS;
use crate::kernel::rules::branching::census::Share;
use crate::kernel::wire::Reader;
use crate::kernel::{Board, Bounds, Fact, Lemma, Level, Question, Result};

/// The bytes that a fact has for a share.
pub fn case(share: &Share) -> Vec<u8> {
    let mut bytes = Writer::default();
    write_decisions(bytes.number(share.term), &share.decisions);
    bytes.finish()
}

/// The count of a case, or with no case the answer, from its trees in a row.
pub fn lemma(count: &DrawCount, case: &[u8], answer: Level, trees: Vec<u8>) -> Lemma {
    let question = Question::CountDraws(count.clone());
    let fact = Fact { question, bounds: Bounds::exactly(answer), case: case.to_vec() };
    Lemma { fact, rule: CENSUS, premises: Vec::new(), body: trees }
}

/// The same for trees that cite these shares, with every number still open.
pub fn open_sum(count: &DrawCount, own: &[u8], cited: &[Share], trees: Vec<u8>) -> Lemma {
    let question = Question::CountDraws(count.clone());
    let fact = |case| Fact { question: question.clone(), bounds: question.range(), case };
    let premises = cited.iter().map(|share| fact(case(share))).collect();
    Lemma { fact: fact(own.to_vec()), rule: CENSUS, premises, body: trees }
}

pub fn describe(lemma: &Lemma) -> Description {
    // A leaf is a zero byte, and every other number ends in a byte below 128.
    let splits = lemma.body.iter().filter(|byte| (1..0x80).contains(*byte)).count();
    let summary = match lemma.premises.len() {
        0 => format!("an exhaustive count with {}", counted(splits, "case split")),
        cases => format!("an exhaustive count in parts, from {}", counted(cases, "case")),
    };
    Description { summary, evidence: Vec::new() }
}

pub fn dump(lemma: &Lemma, board: &Board, line: &mut dyn FnMut(&str)) -> Result<()> {
    let (mut body, literals) = (Reader::new(&lemma.body), 2 * board.size()?);
    while !body.rest().is_empty() {
        match body.below(literals + 2, "literal")?.checked_sub(1) {
            None => line("count"),
            Some(literal) if literal == literals => line("the next premise"),
            Some(literal) => line(&format!("split {}", decision(board, 2, literal, true))),
        }
    }
    Ok(())
}
