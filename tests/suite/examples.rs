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
        insta::assert_snapshot!(name, sandbox.run(&[name]).exits(0).out, name);
    }
}
