//! Tells whether a library can be preloaded into an executable.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A sentence, if `program` is an executable that the preloaded library cannot reach.
pub fn preload_trouble(program: &Path) -> Option<&'static str> {
    let mut start = Vec::new();
    let file = File::open(program).ok().filter(|_| program.is_absolute())?;
    file.take(4096).read_to_end(&mut start).ok()?;
    (start.starts_with(b"\x7fELF") && names_loader(&start) != Some(true)).then_some(
        "its random numbers and clock could not be fixed, because it is a static or 32-bit \
         executable",
    )
}

/// Whether a little-endian 64-bit ELF file has a `PT_INTERP` among its program headers.
fn names_loader(elf: &[u8]) -> Option<bool> {
    const HEADER_BYTES: usize = 56;
    const PT_INTERP: [u8; 4] = 3u32.to_le_bytes();
    let offset = u64::from_le_bytes(*elf.get(32..)?.first_chunk()?);
    let count = u16::from_le_bytes(*elf.get(56..)?.first_chunk()?);
    let headers = elf.get(usize::try_from(offset).ok()?..)?;
    let mut headers = headers.chunks(HEADER_BYTES).take(count.into());
    Some(elf[4..6] == [2, 1] && headers.any(|header| header.starts_with(&PT_INTERP)))
}
