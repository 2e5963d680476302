//! Enums as text, and the errors of making one from text or from a number.
//!
//! A value prints as `NAME`, as `FLAG_A|FLAG_B`, or, unknown, as `type(7)`. Each parses back, and
//! so do aliases and numbers.

use core::ffi::*;
use core::fmt::{self, Debug, Display, Formatter};
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};
use core::str::FromStr;

/// The text is not a value of the enum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    type_name: &'static str,
}

impl Display for ParseError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "not a value of {}", self.type_name)
    }
}

/// A closed enum has no variant for the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownValue<T>(pub T);

impl<T: Display> Display for UnknownValue<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "the headers have no name for {}", self.0)
    }
}

#[cfg(feature = "std")]
const _: () = {
    extern crate std;
    impl std::error::Error for ParseError {}
    impl<T: Debug + Display> std::error::Error for UnknownValue<T> {}
};

/// One enum's names. All enums share the code, which keeps the crate quick to compile.
struct Names {
    type_name: &'static str,
    /// The preferred name of each value, in ascending order.
    values: &'static [(i128, &'static str)],
    aliases: &'static [(i128, &'static str)],
    /// For a flag enum, the values that can be a part of another, in ascending order.
    flags: Option<&'static [i128]>,
}

impl Names {
    fn name(&self, value: i128) -> Option<&'static str> {
        let found = self.values.binary_search_by_key(&value, |entry| entry.0);
        found.ok().map(|index| self.values[index].1)
    }

    fn write(&self, value: i128, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name(value) {
            return f.pad(name);
        }
        match self.write_flags(self.flags.unwrap_or(&[]), value, f)? {
            0 if value != 0 => Ok(()),
            rest if rest != value && rest > 0 => write!(f, "|{rest:#x}"),
            rest if rest != value => write!(f, "|{rest}"),
            _ => write!(f, "{}({value})", self.type_name),
        }
    }

    /// Takes the greatest flag first, so a small field's 3 is not mistaken for its 1 and 2, and
    /// writes it last. Gives the bits that no flag covers.
    fn write_flags(
        &self,
        flags: &[i128],
        value: i128,
        f: &mut Formatter<'_>,
    ) -> Result<i128, fmt::Error> {
        let Some(index) = flags.iter().rposition(|&flag| value & flag == flag) else {
            return Ok(value);
        };
        let others = value & !flags[index];
        let rest = self.write_flags(&flags[..index], others, f)?;
        f.write_str(if rest == others { "" } else { "|" })?;
        f.write_str(self.name(flags[index]).unwrap_or_default())?;
        Ok(rest)
    }

    fn parse_part(&self, text: &str) -> Option<i128> {
        let mut entries = self.values.iter().chain(self.aliases);
        if let Some(entry) = entries.find(|entry| entry.1 == text) {
            return Some(entry.0);
        }
        let inside = text.strip_prefix(self.type_name);
        let inside = inside.and_then(|rest| rest.strip_prefix('(')?.strip_suffix(')'));
        let number = inside.unwrap_or(text);
        match number.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16).ok().map(i128::from),
            None => number.parse().ok(),
        }
    }

    fn parse<T: TryFrom<i128>, E>(&self, text: &str, wrap: fn(T) -> E) -> Result<E, ParseError> {
        let mut parts = text.split(|c| c == '|' && self.flags.is_some());
        let bits = parts.try_fold(0, |bits, part| Some(bits | self.parse_part(part.trim())?));
        let value = bits.and_then(|bits| T::try_from(bits).ok());
        value.map(wrap).ok_or(self.error())
    }

    fn error(&self) -> ParseError {
        let type_name = self.type_name;
        ParseError { type_name }
    }
}

trait Named {
    const NAMES: &'static Names;
}

macro_rules! open_enum {
    ($open:ident, fn $name:ident, $names:expr) => {
        impl Named for super::$open {
            const NAMES: &'static Names = &$names;
        }

        impl super::$open {
            /// The preferred name of this value, if the headers give it one.
            #[inline]
            pub fn $name(self) -> Option<&'static str> {
                Names::name(<Self as Named>::NAMES, self.0 as i128)
            }
        }

        impl Display for super::$open {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Names::write(<Self as Named>::NAMES, self.0 as i128, f)
            }
        }

        impl Debug for super::$open {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Display::fmt(self, f)
            }
        }

        impl FromStr for super::$open {
            type Err = ParseError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, ParseError> {
                Names::parse(<Self as Named>::NAMES, text, Self)
            }
        }
    };
}

macro_rules! closed_enum {
    ($closed:ident: $integer:ty, fn $name:ident, $open:ident) => {
        impl super::$closed {
            /// The preferred name of this value. As for an open enum, it is an `Option`.
            #[inline]
            pub fn $name(self) -> Option<&'static str> {
                super::$open(self as $integer).$name()
            }
        }

        impl From<super::$closed> for super::$open {
            #[inline]
            fn from(value: super::$closed) -> Self {
                Self(value as $integer)
            }
        }

        impl TryFrom<super::$open> for super::$closed {
            type Error = UnknownValue<super::$open>;

            #[inline]
            fn try_from(value: super::$open) -> Result<Self, UnknownValue<super::$open>> {
                value.$name().ok_or(UnknownValue(value))?;
                // SAFETY: each value that has a name is a variant.
                Ok(unsafe { core::mem::transmute::<super::$open, Self>(value) })
            }
        }

        impl TryFrom<$integer> for super::$closed {
            type Error = UnknownValue<$integer>;

            #[inline]
            fn try_from(value: $integer) -> Result<Self, UnknownValue<$integer>> {
                super::$open(value).try_into().or(Err(UnknownValue(value)))
            }
        }

        impl Display for super::$closed {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Display::fmt(&super::$open(*self as $integer), f)
            }
        }

        impl Debug for super::$closed {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Display::fmt(self, f)
            }
        }

        impl FromStr for super::$closed {
            type Err = ParseError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, ParseError> {
                let error = <super::$open as Named>::NAMES.error();
                text.parse::<super::$open>()?.try_into().or(Err(error))
            }
        }
    };
}

macro_rules! bit_operator {
    ($flags:ident, $op:tt, $trait:ident::$method:ident, $assign_trait:ident::$assign:ident) => {
        impl $trait for super::$flags {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0 $op other.0)
            }
        }

        impl $assign_trait for super::$flags {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.0 = self.0 $op other.0
            }
        }
    };
}

macro_rules! flag_enum {
    ($flags:ident) => {
        bit_operator!($flags, |, BitOr::bitor, BitOrAssign::bitor_assign);
        bit_operator!($flags, &, BitAnd::bitand, BitAndAssign::bitand_assign);
        bit_operator!($flags, ^, BitXor::bitxor, BitXorAssign::bitxor_assign);

        impl Not for super::$flags {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self(!self.0)
            }
        }
    };
}

/* @ITEMS@ */
