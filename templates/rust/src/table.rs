//! Each library's functions as a table that is filled at run time, so that a program starts on a
//! machine without the library. A function that is not there is an error value:
//!
//! ```text
//! let driver = table::Driver::load(|symbol| unsafe { dlsym(library, symbol.as_ptr()) });
//! let status = unsafe { driver.cuInit?(0) };
//! ```

use core::ffi::*;
use core::fmt::{self, Display, Formatter};
use core::mem::{transmute_copy, MaybeUninit};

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

type Find<'a> = dyn FnMut(&CStr) -> *const c_void + 'a;

/// # Safety
///
/// `F` is a function pointer.
unsafe fn entry<F>(find: &mut Find<'_>, symbol: &'static CStr) -> Result<F, MissingSymbol> {
    let address = find(symbol);
    if address.is_null() {
        return Err(MissingSymbol { symbol });
    }
    Ok(transmute_copy(&address))
}

macro_rules! table {
    ($(#[$doc:meta])* $table:ident, $files:expr, $($symbol:literal => $name:ident: $type:ty,)*) => {
        $(#[$doc])*
        #[derive(Copy)]
        pub struct $table {
            $(pub $name: Result<$type, MissingSymbol>,)*
        }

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
                // SAFETY: each field holds a function pointer.
                unsafe { Self { $($name: entry(&mut find, $symbol),)* } }
            }
        }
    };
}

/* @ITEMS@ */
