//! Each library's functions, as a table that is filled at run time.
//!
//! A program that uses one starts on a machine without the library. A field has the name that C
//! programs call, and holds the function or, if it is not there, an error:
//!
//! ```text
//! let driver = table::Driver::load(|symbol| unsafe { dlsym(library, symbol.as_ptr()) });
//! let status = unsafe { driver.cuInit?(0) };
//! ```

use core::ffi::*;
use core::fmt::{self, Display, Formatter};
use core::mem::{size_of, transmute, MaybeUninit};

/// The library lacks a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingSymbol {
    /// What was looked for: `cuMemAlloc_v2` for `cuMemAlloc`.
    pub symbol: &'static CStr,
}

impl Display for MissingSymbol {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "the library has no symbol {:?}", self.symbol)
    }
}

#[cfg(feature = "std")]
const _: () = {
    extern crate std;
    impl std::error::Error for MissingSymbol {}
};

/// Any field of a table.
type Entry = Result<unsafe extern "C" fn(), MissingSymbol>;

fn entry(symbol: &'static CStr, address: *const c_void) -> Entry {
    // SAFETY: null is None, and the function is not called here.
    let function: Option<unsafe extern "C" fn()> = unsafe { transmute(address) };
    function.ok_or(MissingSymbol { symbol })
}

macro_rules! table {
    ($(#[$doc:meta])* $table:ident, $files:expr, $($symbol:literal => $name:ident: $type:ty,)*) => {
        $(#[$doc])*
        #[repr(C)]
        pub struct $table {
            $(pub $name: Result<$type, MissingSymbol>,)*
        }

        impl Copy for $table {}

        impl Clone for $table {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl $table {
            /// The file names to try with `dlopen` or `LoadLibrary`, best first, as far as they
            /// are known.
            pub const LIBRARIES: &'static [&'static CStr] = &$files;

            /// Asks `find` for the address of each symbol; null means that it is missing. The
            /// library must stay loaded for as long as its functions are called.
            pub fn load(mut find: impl FnMut(&CStr) -> *const c_void) -> Self {
                let entries = [$($symbol,)*].map(|symbol| entry(symbol, find(symbol)));
                // SAFETY: the fields are in this order, and differ from `Entry` only in the
                // pointer's signature. Naming each would take rustc twice as long.
                unsafe { transmute::<[Entry; size_of::<$table>() / size_of::<Entry>()], Self>(entries) }
            }
        }
    };
}

/* @ITEMS@ */
