//! The one validator of play options, for flags, transcripts and the board.

use super::options::Rules;
use super::{
    Bounds, Key, Layout, Mode, Named, Number, Options, Out, Pin, Rank, SecretList, Text, csc100,
    write_printable,
};
use crate::text;

/// Play options as they are given, one at a time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings<'a> {
    /// A bit for each [`Key`].
    given: u16,
    mode: Option<Mode>,
    pin: Option<Pin<'a>>,
    echo: bool,
    layout: Option<Layout>,
    min: Option<i64>,
    max: Option<i64>,
    max_games: Option<u32>,
    hint_threshold: Option<u32>,
    chances: Option<u32>,
    rank: Option<Rank>,
}

impl<'a> Settings<'a> {
    /// Takes a `key=value` word.
    pub fn set_pair(&mut self, pair: &'a [u8]) -> Result<(), OptionError<'a>> {
        let mut parts = pair.splitn(2, |&byte| byte == b'=');
        let name = parts.next().unwrap_or_default();
        let key = Key::named(name).ok_or(OptionError::UnknownKey(name))?;
        self.set(key, parts.next().unwrap_or_default())
    }

    pub fn set(&mut self, key: Key, value: &'a [u8]) -> Result<(), OptionError<'a>> {
        if self.has(key) {
            return Err(OptionError::GivenTwice(key));
        }
        self.given |= 1 << key as u8;
        self.store(key, value)
            .ok_or(OptionError::BadValue(key, value))
    }

    fn has(&self, key: Key) -> bool {
        self.given & (1 << key as u8) != 0
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    fn store(&mut self, key: Key, value: &'a [u8]) -> Option<()> {
        let number = Number::parse(value);
        let count = number.and_then(|number| u32::try_from(number.to_u64()?).ok());
        let positive = count.filter(|&count| count != 0);
        match key {
            Key::Mode => self.mode = Some(Mode::named(value)?),
            Key::Seed => self.pin = Some(Pin::Seed(number?.to_u64()?)),
            Key::Secret => self.pin = Some(Pin::Secrets(SecretList::parse(value)?)),
            Key::Echo if text!("true").matches(value) => self.echo = true,
            Key::Echo => text!("false").matches(value).then_some(())?,
            Key::Layout => self.layout = Some(Layout::named(value)?),
            Key::Min => self.min = Some(number?.to_i64()?),
            Key::Max => self.max = Some(number?.to_i64()?),
            Key::MaxGames => self.max_games = Some(positive?),
            Key::HintThreshold => self.hint_threshold = Some(count?),
            Key::Chances => self.chances = Some(positive?),
            Key::Rank => self.rank = Some(Rank::named(value)?),
        }
        Some(())
    }

    /// Checks the options against each other, and fills in the defaults.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn validate(&self) -> Result<Options<'a>, OptionError<'a>> {
        let mode = self.mode.unwrap_or(Mode::Csc100);
        for key in Key::all().filter(|&key| self.has(key)) {
            if let Some(owner) = key.mode().filter(|&owner| owner != mode) {
                return Err(OptionError::WrongMode(key, owner));
            }
        }
        if self.has(Key::Seed) && self.has(Key::Secret) {
            return Err(OptionError::SeedAndSecret);
        }
        let bounds = self.bounds(mode)?;
        let rules = match mode {
            Mode::Csc100 if !csc100::allows(bounds) => return Err(OptionError::Csc100Bounds),
            Mode::Csc100 => Rules::Csc100 {
                bounds,
                max_games: self.max_games.unwrap_or(csc100::MAX_GAMES),
                hint_threshold: self.hint_threshold.unwrap_or(csc100::HINT_THRESHOLD),
            },
            Mode::Range => Rules::Range {
                min: self.min,
                max: self.max,
                chances: self.chances,
            },
            Mode::Classic => Rules::Classic(bounds),
            Mode::Leaderboard => Rules::Leaderboard(bounds, self.rank.unwrap_or(Rank::Recent)),
        };
        let layout = match mode {
            Mode::Csc100 => self.layout.unwrap_or(Layout::Spaced),
            _ => Layout::Compact,
        };
        Ok(Options {
            pin: self.pin,
            echo: self.echo || layout == Layout::Handout,
            layout,
            rules,
        })
    }

    /// The bounds, or the widest that the player of a range game could choose.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn bounds(&self, mode: Mode) -> Result<Bounds, OptionError<'a>> {
        let (min, max) = match mode {
            Mode::Range => (i64::MIN, i64::MAX),
            _ => (Bounds::USUAL.min(), Bounds::USUAL.max()),
        };
        let (min, max) = (self.min.unwrap_or(min), self.max.unwrap_or(max));
        let bounds = Bounds::new(min, max).ok_or(OptionError::BoundsReversed { min, max })?;
        if let Some(Pin::Secrets(list)) = self.pin
            && let Some(secret) = list.iter().find(|&secret| !bounds.contains(secret))
        {
            return Err(OptionError::SecretOutOfRange { secret, bounds });
        }
        Ok(bounds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionError<'a> {
    UnknownKey(&'a [u8]),
    GivenTwice(Key),
    BadValue(Key, &'a [u8]),
    /// The option, and the mode that it belongs to.
    WrongMode(Key, Mode),
    SeedAndSecret,
    BoundsReversed {
        min: i64,
        max: i64,
    },
    Csc100Bounds,
    SecretOutOfRange {
        secret: i64,
        bounds: Bounds,
    },
}

impl OptionError<'_> {
    /// Says what is wrong. `dashes` goes before the name of each option.
    pub fn write<O: Out>(&self, dashes: Text, out: &mut O) {
        let about = |key: Key, text: Text, out: &mut O| {
            out.text(dashes);
            out.text(key.name());
            out.text(text);
        };
        match *self {
            Self::UnknownKey(name) => {
                out.text(text!("unknown option '"));
                write_printable(name, out);
                out.text(text!("'; expected "));
                write_names::<Key>(out);
            }
            Self::GivenTwice(key) => about(key, text!(" is given twice"), out),
            Self::BadValue(key, value) => {
                about(key, text!(" cannot be '"), out);
                write_printable(value, out);
                out.text(text!("'; expected "));
                write_expected(key, out);
            }
            Self::WrongMode(key, owner) => {
                about(key, text!(" applies only to "), out);
                about(Key::Mode, text!(" "), out);
                out.text(owner.name());
            }
            Self::SeedAndSecret => {
                about(Key::Seed, text!(" and "), out);
                about(Key::Secret, text!(" cannot both be given"), out);
            }
            Self::BoundsReversed { min, max } => {
                about(Key::Min, text!(" "), out);
                out.signed(min);
                out.text(text!(" is above "));
                about(Key::Max, text!(" "), out);
                out.signed(max);
            }
            Self::Csc100Bounds => {
                out.text(text!("csc100 takes at most "));
                out.unsigned(csc100::MAX_NUMBERS as u64);
                out.text(text!(" numbers, none negative; for other ranges use "));
                about(Key::Mode, text!(" classic"), out);
            }
            Self::SecretOutOfRange { secret, bounds } => {
                about(Key::Secret, text!(" "), out);
                out.signed(secret);
                out.text(text!(" is outside the range "));
                out.signed(bounds.min());
                out.text(text!(" to "));
                out.signed(bounds.max());
            }
        }
    }
}

fn write_expected(key: Key, out: &mut impl Out) {
    match key {
        Key::Mode => write_names::<Mode>(out),
        Key::Layout => write_names::<Layout>(out),
        Key::Rank => write_names::<Rank>(out),
        Key::Echo => out.text(text!("true or false")),
        Key::Seed => out.text(text!("a whole number from 0 to 2^64-1")),
        Key::Secret => out.text(text!("whole numbers with commas between, as in 34,42,99")),
        Key::Min | Key::Max => out.text(text!("a whole number that fits in 64 bits")),
        Key::MaxGames | Key::Chances => out.text(text!("a whole number from 1 to 2^32-1")),
        Key::HintThreshold => out.text(text!("a whole number from 0 to 2^32-1")),
    }
}

fn write_names<T: Named>(out: &mut impl Out) {
    out.text(text!("one of:"));
    for value in T::all() {
        out.byte(b' ');
        out.text(value.name());
    }
}
