//! Fixed text, and the sink that it is written to.

/// Fixed text, made by [`text!`](crate::text).
///
/// An AVR copies ordinary string literals to RAM at start-up, and the games'
/// text would take most of it. A `Text` stays in flash there.
#[derive(Clone, Copy)]
pub struct Text {
    start: *const u8,
    len: usize,
}

/// Makes a [`Text`] of a string literal.
#[macro_export]
macro_rules! text {
    ($literal:expr) => {{
        #[cfg_attr(target_arch = "avr", unsafe(link_section = ".progmem.data"))]
        static STORED: [u8; $literal.len()] = *$literal.as_bytes().first_chunk().unwrap();
        // SAFETY: a static copy of a `str`, placed in flash on an AVR.
        unsafe { $crate::game::Text::stored_at(&raw const STORED) }
    }};
}

impl Text {
    /// # Safety
    /// `bytes` must point to static UTF-8, which on an AVR must be in flash.
    pub const unsafe fn stored_at<const N: usize>(bytes: *const [u8; N]) -> Self {
        Self {
            start: bytes.cast(),
            len: N,
        }
    }

    #[cfg(not(target_arch = "avr"))]
    pub fn as_str(self) -> &'static str {
        // SAFETY: `stored_at` was given static UTF-8 of this length.
        unsafe { str::from_utf8_unchecked(core::slice::from_raw_parts(self.start, self.len)) }
    }

    #[cfg(not(target_arch = "avr"))]
    pub fn bytes(self) -> impl Iterator<Item = u8> {
        self.as_str().bytes()
    }

    #[cfg(target_arch = "avr")]
    pub fn bytes(self) -> impl Iterator<Item = u8> {
        (0..self.len).map(move |offset| {
            let byte;
            // SAFETY: the address lies within a static in flash, which `lpm` only reads.
            unsafe {
                core::arch::asm!(
                    "lpm {byte}, Z",
                    byte = out(reg) byte,
                    in("Z") self.start.wrapping_add(offset),
                    options(nostack, preserves_flags, pure, readonly),
                );
            }
            byte
        })
    }

    /// Whether `word` is this lower-case text, typed in any case.
    #[inline(never)]
    pub fn matches(self, word: &[u8]) -> bool {
        self.bytes().eq(word.iter().map(u8::to_ascii_lowercase))
    }
}

#[cfg(not(target_arch = "avr"))]
impl core::fmt::Display for Text {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(self.as_str())
    }
}

/// What kind of news the next text brings, for a sink that has colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Hint,
    Bad,
}

/// Where text goes. Numbers are written without `core::fmt`, which costs the
/// Uno 4 KB of flash and 200 bytes of RAM.
pub trait Out {
    fn byte(&mut self, byte: u8);

    fn tone(&mut self, _tone: Tone) {}

    fn bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.byte(byte));
    }

    #[cfg(not(target_arch = "avr"))]
    fn text(&mut self, text: Text) {
        self.bytes(text.as_str().as_bytes());
    }

    #[cfg(target_arch = "avr")]
    #[inline(never)]
    fn text(&mut self, text: Text) {
        text.bytes().for_each(|byte| self.byte(byte));
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    fn unsigned(&mut self, mut value: u64) {
        let mut digits = [0; 20];
        let mut start = digits.len();
        loop {
            start -= 1;
            digits[start] = b'0' + (value % 10) as u8;
            value /= 10;
            if value == 0 {
                return self.bytes(&digits[start..]);
            }
        }
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    fn signed(&mut self, value: i64) {
        if value.is_negative() {
            self.byte(b'-');
        }
        self.unsigned(value.unsigned_abs());
    }
}
