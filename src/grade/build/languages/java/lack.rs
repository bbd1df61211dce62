//! Tells a missing library or an old JDK from a student's mistake.

use std::path::PathBuf;

use super::names;
use crate::grade::build::complaint::{Complaint, is_slip_for};
use crate::grade::build::error::Lack;
use crate::grade::pattern::re;

/// Libraries that Debian has: their Java packages, their Debian packages and their jars.
const PACKAGED: [(&str, &str, &str); 4] = [
    ("com.google.common", "libguava-java", "guava"),
    ("com.google.gson", "libgoogle-gson-java", "gson"),
    (
        "org.apache.commons.lang3",
        "libcommons-lang3-java",
        "commons-lang3",
    ),
    ("org.fusesource.jansi", "libjansi-java", "jansi"),
];

pub fn packaged_jars() -> impl Iterator<Item = PathBuf> {
    let jars = PACKAGED
        .iter()
        .map(|(.., jar)| format!("/usr/share/java/{jar}.jar"));
    jars.map(PathBuf::from).filter(|jar| jar.exists())
}

pub fn of(complaint: &Complaint<'_>) -> Option<Lack> {
    if complaint.output.contains("initialization of VM") {
        return Some(Lack::new("a JVM that starts".into(), None));
    }
    let has_new_main = names::is_compact(&complaint.sources.files[0])
        || re!("Main method (not found|is not static)").is_match(complaint.output)
            && re!(r"\bvoid\s+main\s*\(").is_match(&complaint.sources.all_code());
    if has_new_main && complaint.is_older("javac", "25") {
        return Some(complaint.newer("javac"));
    }
    of_package(complaint)
}

fn of_package(complaint: &Complaint<'_>) -> Option<Lack> {
    let name = complaint.find(re!(r"package ([\w.]+) does not exist\s+import "))?;
    let root: Vec<_> = name.split('.').take(2).collect();
    let code = complaint.sources.all_code();
    let mut own = re!(r"\bpackage\s+([\w.]+)").captures_iter(&code);
    let is_students = (root.len() < 2 && name != "lombok")
        || own.any(|own| own[1].split('.').zip(&root).all(|(a, b)| a == *b))
        || (!["com", "org", "edu", "net", "io"].contains(&root[0])
            && complaint.is_students(root[0], &[]))
        || (root[0] != "javax" && is_slip_for(root[0], "java"))
        || ["javax.util", "javax.swing"]
            .iter()
            .any(|known| is_slip_for(&root.join("."), known));
    if is_students {
        return None;
    }
    let packaged = PACKAGED.iter().find(|(java, ..)| name.starts_with(java));
    let (name, install) = match packaged {
        Some((java, debian, _)) => (*java, format!("apt install {debian}")),
        None => (
            name,
            "export CLASSPATH=\"$CLASSPATH:/path/to/its.jar\"".into(),
        ),
    };
    Some(Lack::new(format!("the Java package {name}"), Some(install)))
}
