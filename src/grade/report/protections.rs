//! What confines the programs on this system.

use crate::printable;
use crate::program::Protections;

/// Says on standard error what confines the programs, and warns of what does not.
pub fn tell_protections(protections: Protections) {
    let mut active = vec!["limits on time, output, memory, processes and file size"];
    for (works, gives, warning) in [
        (
            protections.files,
            "no access to other folders",
            "this system has no Landlock, so a program can read and change your files and the other submissions; grade in a virtual machine or a container",
        ),
        (
            protections.network,
            "no network",
            "this system has no seccomp filters, so a program can use the network",
        ),
        (
            protections.process_cap,
            "",
            "this system allows no user namespaces, so a program that starts too many processes is stopped only once that is seen",
        ),
    ] {
        match works {
            true => active.push(gives),
            false => printable::complain("warning", warning),
        }
    }
    active.retain(|gives| !gives.is_empty());
    printable::tell(format_args!(
        "Programs are confined: {}.",
        active.join("; ")
    ));
}
