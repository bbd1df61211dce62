//! What confines the programs on this system.

use itertools::Itertools;

use crate::printable;
use crate::program::Protections;

/// Says on standard error what confines the programs, and warns of what does not.
pub fn tell_protections(protections: Protections) {
    let gives = [
        (
            true,
            "limits on time, output, memory, processes and file size",
        ),
        (protections.files, "no access to other folders"),
        (protections.network, "no network"),
    ];
    let mut active = gives
        .into_iter()
        .filter_map(|(works, gives)| works.then_some(gives));
    printable::tell(format_args!(
        "Programs are confined: {}.",
        active.join("; ")
    ));
    let uncapped = "this system allows no user namespaces, so a program that starts too many processes is stopped only once that is seen";
    for warning in protections
        .gaps()
        .chain((!protections.process_cap).then_some(uncapped))
    {
        printable::complain("warning", warning);
    }
}
