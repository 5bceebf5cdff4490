//! Statements and questions that would get another meaning.

use super::*;
use crate::kernel::error::Place;
use crate::kernel::language::{
    Attached, NoSearch, Scope, Statement, Subject, World, evaluate, graph6, subject,
};
use crate::kernel::rules::endless::point::Point;
use crate::kernel::rules::endless::soldiers::Jump;
use crate::kernel::{CellSet, ErrorKind, Graph, Ledger, NONE};
use crate::lemmas::{census, endless, games, witnesses};

/// A ledger that knows one answer of each type.
fn ledger() -> Ledger {
    let Ok(Question::Game(game)) = question("maker_breaker(boxes([1]))") else { unreachable!() };
    let Ok(Question::CountDraws(count)) = question("count_draws(boxes([2]))") else {
        unreachable!()
    };
    let men = [Point::new(0, -1), Point::new(0, 0)];
    let lemmas = vec![
        witnesses::draw(&count.board, &[0, 1]),
        witnesses::violator(Question::HasPairing(game.board.clone()), &[0]),
        games::leaf(&game, Bounds::YES, games::Leaf::Chain(Vec::new())),
        census::lemma(&count, &[], 2, vec![1, 0, 0]),
        endless::army(1, &men, &[Jump { from: men[0], direction: 0 }]),
        endless::golden_weight(1, 2),
        endless::golden_weight(5, NONE),
    ];
    let ledger = Ledger::default();
    for lemma in Ledger::check(lemmas, &Budget::default()).unwrap() {
        ledger.record(lemma).unwrap();
    }
    ledger
}

fn parsed(text: &str) -> Result<Statement> {
    Statement::parse_expression(&Source::new("test", text))
}

fn value(text: &str) -> Result<Option<String>> {
    let (ledger, files, budget) = (&ledger(), &Attached::default(), &Budget::default());
    Ok(evaluate(&parsed(text)?, &World { ledger, search: &NoSearch, files, budget })?.value)
}

#[track_caller]
fn holds(statements: &[&str]) {
    for text in statements {
        assert_eq!(value(text).expect(text).as_deref(), Some("true"), "{text}");
    }
}

#[track_caller]
fn meaningless(expressions: &[&str]) {
    for text in expressions {
        assert_eq!(value(text).expect_err(text).kind(), ErrorKind::Input, "{text}");
    }
}

#[test]
fn two_questions_under_one_text() {
    for text in [
        "strong(cube(3,2), gravity=1)",
        "strong(cube(3,2), within=2, layers=true)",
        "colourable(cube(3,2), 2)",
        "count_draws(cube(3,2), balanced=false, symmetry=true, swap=true)",
    ] {
        assert_eq!(question(text).unwrap().to_string(), text);
    }
}

#[test]
fn two_comprehensions_under_one_text() {
    let canonical = |text| parsed(text).unwrap().canonical();
    assert_ne!(canonical("[x for x in 1..2]"), canonical("[x for x in 1..3]"));
}

#[test]
fn a_level_read_as_another_value() {
    holds(&[
        "[has_draw(boxes([2])), has_pairing(boxes([1]))] = [true, false]",
        "[maker_breaker(boxes([1]))] = [maker]",
        "[soldiers(1)] = [2] and [soldiers(5)] = [none]",
        "soldiers(5) = none and soldiers(1) != none",
        "6 / count_draws(boxes([2])) = 3 and count_draws(boxes([2])) / 2 = 1",
    ]);
}

/// Each `if` hides the type from the checker, which leaves the refusal to the evaluator.
#[test]
fn order_or_arithmetic_on_an_answer_that_is_no_number() {
    meaningless(&[
        "soldiers(5) + 1 = if(true, none, 1)",
        "soldiers(5) < if(true, none, 1)",
        "count_draws(boxes([2])) < if(true, none, 1)",
        "if(true, has_draw(boxes([2])), 1) < if(true, true, 1)",
        "if(true, maker_breaker(boxes([1])), 1) < if(true, maker, 1)",
        "if(true, true, 1) = 1",
    ]);
}

#[test]
fn different_values_as_equal_ones() {
    holds(&[
        "(1..2) != (1..3) and [1,2] != [1,3] and [1,2] = [1,2]",
        r#"if(true, "1", 1) = 1 and if(true, "2", 1) != 1"#,
    ]);
}

#[test]
fn a_bound_from_another_statement() {
    let about = |text| subject(&parsed(text).unwrap(), &Attached::default(), &Budget::default());
    assert!(matches!(about("R(3,3)"), Ok(Subject::Question(_))));
    assert!(matches!(about("not (R(3,3) <= 5)"), Ok(Subject::Bound(_, Bounds { low: 6, .. }))));
}

#[test]
fn a_wrong_measure_of_a_board_or_graph() {
    holds(&[
        "max_degree(star(3)) = 3 and min_degree(cycle(5)) = 2",
        "weight(boxes([1,2,2,2]), 2) = 5/4",
        "binom(4, 4) = 1 and len(subsets(1..6, 2)) = 15",
    ]);
}

#[test]
fn a_columns_condition_met_by_the_wrong_block() {
    holds(&[
        "columns_condition([[1,-1,0,0], [2,0,1,-1]])",
        "columns_condition([[3,1,-1,0], [1,0,0,-1]])",
        "columns_condition([[0,1,-1], [1,0,0]]) = false",
        "columns_condition([[1,-1,0], [0,0,1]]) = false",
        "columns_condition([[0,1,0], [1,0,-1]]) = false",
    ]);
}

#[test]
fn a_floor_on_the_wrong_side_of_a_near_integer() {
    holds(&["floor(1 + (sqrt(3) - sqrt(2)) / 2^200) = 1", "floor(1 - sqrt(2) / 2^200) = 0"]);
}

#[test]
fn a_logarithm_that_adds_its_denominator() {
    holds(&["ln(1 / (1 + sqrt(2))) < 0"]);
}

#[test]
fn a_value_for_a_meaningless_expression() {
    meaningless(&[
        "[1,2,3][3/2]",
        "(1/2)..3",
        "0^(-1/2)",
        "sqrt(2)",
        "weight(boxes([2]), 2, root=-1)",
        "weight(boxes([2]), -2)",
        "some(x in [0,1], 1/x = 1)",
    ]);
}

#[test]
fn a_claim_with_a_word_too_many_or_too_few() {
    meaningless(&[
        "1 < 2) and (2 < 1",
        "all(x 1..2, true)",
        "[x for x 1..2]",
        "if true, 1, 2)",
        "let x 1; x",
        "all(true in [false], true)",
        "let len(x) = 1; 1",
    ]);
}

#[test]
fn a_long_graph6_header_read_as_a_smaller_order() {
    let line = format!("~?@A{}", "?".repeat((66 * 65 / 2usize).div_ceil(6)));
    assert_eq!(graph6::decode(&line).unwrap().order(), 66);
}

#[test]
fn a_loop_or_a_stray_end_as_an_edge() {
    assert!(Graph::new(2, [[1, 1]]).is_err());
    assert!(Graph::new(2, [[0, 2]]).is_err());
}

#[test]
fn a_subset_or_a_disjoint_set_that_is_none() {
    let set = |cells: &[Cell]| CellSet::of(100, cells.iter().copied());
    assert!(set(&[70]).is_subset(&set(&[1, 70])) && !set(&[1, 70]).is_subset(&set(&[1])));
    assert!(set(&[70]).is_disjoint(&set(&[1])) && !set(&[1, 70]).is_disjoint(&set(&[70])));
}

#[test]
fn a_value_from_work_that_passed_a_limit() {
    for text in [
        "len(subsets(1..22, 11))",
        "let x = 2^500000 * 2^500000 * 2^48575; columns_condition([[x, x]])",
        "let x = 2^300000 * 2^300000; columns_condition([[1, -1, x], [x, -x, 1]])",
    ] {
        assert_eq!(value(text).expect_err(text).kind(), ErrorKind::Limit, "{text}");
    }
    holds(&["2^500000 * 2^500000 * 2^48575 > 0"]);
}

#[test]
fn a_malformed_call_or_definition() {
    for text in ["grid(width=3, 3, 3)", "let f(x) = 1; f", "true false", "* k = 3; 1"] {
        assert!(parsed(text).is_err(), "{text}");
    }
    let place = |text: &str| Place { source: Source::new("test", text), span: 0..text.len() };
    assert!(Scope::new(&[(place("f(x)"), place("x"))]).is_ok());
    assert!(Scope::new(&[(place("f(x) y"), place("x"))]).is_err());
}
