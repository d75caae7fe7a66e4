//! Every example runs.

use crate::support::{Sandbox, files};

#[test]
fn each_example_matches_its_snapshot() {
    let sandbox = Sandbox::new();
    sandbox.copy("examples");
    for path in
        [files("examples", "piles"), files("examples", "in"), files("examples", "pddl")].concat()
    {
        let name = path.file_name().unwrap().to_str().unwrap();
        // Only the contestant's program reads this.
        let run = sandbox.feed(&[name], sandbox.read("noip_sample.in"));
        insta::assert_snapshot!(name, run.exits(0).out, name);
    }
}

#[test]
fn the_contestants_program_passes_a_stress_test() {
    let sandbox = Sandbox::new();
    sandbox.copy("examples");
    let stress = ["stress", "balls", "--runs", "12", "--max-n", "7", "--max-m", "12", "--"];
    sandbox
        .run(&[&stress[..], &[env!("CARGO_BIN_EXE_piles"), "contestant.piles"]].concat())
        .exits(0);
}
