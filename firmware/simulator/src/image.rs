//! A program for the chip, from an ELF file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{Architecture, LittleEndian, Object, ObjectSymbol, elf};

use crate::FLASH_SIZE;

/// Far more than a program of 32 KiB with its debugging information.
const MAX_FILE: u64 = 64 << 20;

/// avr-gcc gives RAM, and above it EEPROM and fuses, addresses of their own.
const RAM: std::ops::Range<usize> = 0x80_0000..0x81_0000;

pub struct Image {
    pub(crate) flash: Box<[u8; FLASH_SIZE]>,
    /// The lowest address that it fills, where it starts. Only a bootloader's is not 0.
    pub(crate) start: u16,
    pub flash_used: usize,
    pub static_ram: usize,
    symbols: Vec<(String, u16)>,
}

impl Image {
    pub fn load(path: &Path) -> Result<Self> {
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?
                .take(MAX_FILE + 1)
                .read_to_end(&mut bytes)?;
            ensure!(
                bytes.len() as u64 <= MAX_FILE,
                "it is over {} MiB",
                MAX_FILE >> 20
            );
            Self::parse(&bytes)
        };
        read().with_context(|| format!("cannot load the image {}", path.display()))
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let file = ElfFile32::<LittleEndian>::parse(bytes)
            .ok()
            .filter(|file| file.architecture() == Architecture::Avr)
            .context("it is not an ELF file for the AVR; pass the .elf that the build made")?;
        let symbols = file.symbols().filter_map(|symbol| {
            Some((
                symbol.name().ok()?.to_owned(),
                symbol.address().try_into().ok()?,
            ))
        });
        let mut image = Self {
            flash: Box::new([0xff; _]),
            start: u16::MAX,
            flash_used: 0,
            static_ram: 0,
            symbols: symbols.collect(),
        };
        let segments = file.elf_program_headers().iter();
        for segment in segments.filter(|segment| segment.p_type(LittleEndian) == elf::PT_LOAD) {
            if RAM.contains(&(segment.p_vaddr(LittleEndian) as usize)) {
                image.static_ram += segment.p_memsz(LittleEndian) as usize;
            }
            let start = segment.p_paddr(LittleEndian) as usize;
            if start < RAM.start {
                let data = segment
                    .data(LittleEndian, bytes)
                    .ok()
                    .context("it is cut short")?;
                let end = start + data.len();
                let place = image.flash.get_mut(start..end);
                place
                    .context("it does not fit the Uno's 32 KiB of flash")?
                    .copy_from_slice(data);
                image.start = image.start.min(start as u16);
                image.flash_used = image.flash_used.max(end);
            }
        }
        ensure!(image.flash_used != 0, "it holds no program; link it first");
        Ok(image)
    }

    /// The address of a function, by its mangled name.
    pub fn function(&self, name: &str) -> Option<u16> {
        let symbol = self.symbols.iter().find(|(held, _)| held == name);
        symbol.map(|&(_, address)| address)
    }
}
