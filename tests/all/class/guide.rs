//! The teacher's guide.

use std::fs;

use crate::common::{Scratch, repo, require, stdout};

#[test]
fn the_sample_class_is_graded_as_the_guide_shows() {
    for tool in ["cc", "c++", "python3", "javac", "node"] {
        require(tool);
    }
    let scratch = Scratch::new();
    let mut command = scratch.guess("grade --assignment csc100 --out marks --class");
    let list = stdout(command.arg(repo("docs/sample-class")));
    let guide = fs::read_to_string(repo("docs/teaching.md")).unwrap();
    assert!(
        list.contains("student-01") && guide.contains(&list),
        "{list}"
    );
}
