//! Branch trees, through the command line.

use crate::support::Sandbox;

#[test]
fn trees_and_counts_are_certified() {
    let sandbox = Sandbox::new();
    sandbox.certify("w(4,5) = 55 and W(3,3) = 27");
    sandbox.certify("count_draws(cube(4,2), symmetry=true, swap=true) = 374");
    assert!(sandbox.run(&["dump", "s.cert"]).exits(0).contains("split "));
}

#[test]
fn one_thread_gives_the_same_tree_twice() {
    let sandbox = Sandbox::new();
    for name in ["a", "b"] {
        sandbox.run(&["prove", "w(4,5) <= 55", "--threads", "1", "-o", name]).exits(0);
    }
    assert_eq!(sandbox.read("a"), sandbox.read("b"));
}
