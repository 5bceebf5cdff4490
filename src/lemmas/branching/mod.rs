//! Writes and describes branch trees.

mod walk;

pub use walk::walk;

use super::phrase::counted;
use super::{Description, Writer, census};
use crate::kernel::cell_set::cell;
use crate::kernel::question::DrawCount;
use crate::kernel::rules::branching::refutation::{Forest, Node, Symmetry};
use crate::kernel::rules::branching::{CENSUS, Decision, Literal, REFUTATION};
use crate::kernel::wire::Reader;
use crate::kernel::{Board, Bounds, Colouring, Fact, Lemma, Question, Result};

/// The fact that no colouring agrees with these decisions.
pub fn refuted(problem: &Colouring, case: &[Decision]) -> Fact {
    Fact {
        question: Question::Colourable(problem.clone()),
        bounds: Bounds::NO,
        case: case_bytes(case),
    }
}

fn case_bytes(case: &[Decision]) -> Vec<u8> {
    let mut bytes = Writer::default();
    write_decisions(&mut bytes, case);
    bytes.finish()
}

pub fn write_decisions(out: &mut Writer, decisions: &[Decision]) {
    for &(literal, holds) in decisions {
        out.number(2 * literal + usize::from(holds));
    }
}

/// Appends a node to a tree.
#[inline]
pub fn write_node(tree: &mut Writer, node: &Node) {
    match node {
        Node::Split(literal) => tree.number(literal + 1),
        Node::Cite { case, symmetries } => {
            tree.number(0).number(*case).list(symmetries, |tree, &s| tree.number(s))
        }
    };
}

/// A refutation of the last tree's case, given that the `assumed` cases are refuted.
pub fn refutation(
    problem: &Colouring,
    symmetries: &[Symmetry],
    assumed: &[Vec<Decision>],
    trees: &[(Vec<Decision>, Vec<u8>)],
) -> Lemma {
    let mut body = Writer::default();
    body.list(symmetries, |body, s| body.cells(s.cells.images()).cells(s.colours.images()));
    body.list(trees, |body, (case, tree)| body.bytes(&case_bytes(case)).bytes(tree));
    Lemma {
        fact: refuted(problem, trees.last().map_or(&[], |last| &last.0)),
        rule: REFUTATION,
        premises: assumed.iter().map(|case| refuted(problem, case)).collect(),
        body: body.finish(),
    }
}

/// Gives each node of one of a forest's trees.
fn nodes(forest: &Forest, tree: usize, mut visit: impl FnMut(Node)) -> Result<()> {
    let mut reader = Reader::new(forest.trees[tree]);
    while !reader.rest().is_empty() {
        visit(forest.node(tree, &mut reader)?);
    }
    Ok(())
}

pub fn describe(lemma: &Lemma) -> Result<Description> {
    if lemma.rule == CENSUS {
        return Ok(census::describe(lemma));
    }
    let forest = Forest::read(lemma, &mut Reader::new(&lemma.body))?;
    let mut splits = 0;
    for tree in 0..forest.trees.len() {
        nodes(&forest, tree, |node| splits += usize::from(matches!(node, Node::Split(_))))?;
    }
    let symmetry = if forest.symmetries.is_empty() { "" } else { ", up to symmetry" };
    let summary = match (splits, lemma.premises.len()) {
        (0, 0) => "propagation alone".to_owned(),
        (_, 0) => format!("a tree of {}{symmetry}", counted(splits, "case split")),
        (_, cases) => {
            format!("a tree that was refuted in parts, from {}{symmetry}", counted(cases, "case"))
        }
    };
    Ok(Description { summary, evidence: Vec::new() })
}

/// Such as `17 = 2` for "cell 17 has the second colour".
pub fn decision(board: &Board, colours: usize, literal: Literal, holds: bool) -> String {
    let sign = if holds { "=" } else { "!=" };
    format!("{} {sign} {}", board.name(cell(literal / colours)), literal % colours + 1)
}

pub fn dump(lemma: &Lemma, line: &mut dyn FnMut(&str)) -> Result<()> {
    if let Question::CountDraws(DrawCount { board, .. }) = &lemma.fact.question {
        return census::dump(lemma, board, line);
    }
    let forest = Forest::read(lemma, &mut Reader::new(&lemma.body))?;
    let board = forest.problem.first();
    let decision = |literal, holds| decision(board, forest.problem.colours(), literal, holds);
    for (number, Symmetry { cells, colours }) in forest.symmetries.iter().enumerate() {
        let cells: Vec<String> = cells.images().iter().map(|&cell| board.name(cell)).collect();
        let colours: Vec<String> =
            colours.images().iter().map(|colour| (colour + 1).to_string()).collect();
        line(&format!(
            "symmetry {number}: cells to {}; colours to {}",
            cells.join(" "),
            colours.join(" ")
        ));
    }
    for (number, case) in forest.cases.iter().enumerate() {
        let decisions: Vec<String> =
            case.iter().map(|&(literal, holds)| decision(literal, holds)).collect();
        line(&format!(
            "case {number}: {}",
            if case.is_empty() { "all".to_owned() } else { decisions.join(", ") }
        ));
        match number.checked_sub(lemma.premises.len()) {
            None => line("  a premise"),
            Some(tree) => nodes(&forest, tree, |node| match node {
                Node::Split(literal) => line(&format!("  split {}", decision(literal, true))),
                Node::Cite { case, symmetries } if symmetries.is_empty() => {
                    line(&format!("  case {case}"))
                }
                Node::Cite { case, symmetries } => {
                    line(&format!("  case {case} under symmetries {symmetries:?}"))
                }
            })?,
        }
    }
    Ok(())
}
