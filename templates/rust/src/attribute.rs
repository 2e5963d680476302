//! Attributes that know the type of their value, and the functions that read and set them.
//!
//! ```text
//! let high: u64 = cuDeviceGetGraphMemAttribute(device, CU_GRAPH_MEM_ATTR_USED_MEM_HIGH)?;
//! ```
//!
//! Each function is also a method of its function table.

use core::ffi::*;
use core::mem::MaybeUninit;

macro_rules! attributes {
    ($enum:ident: $($(#[$doc:meta])* $name:ident: $type:ty,)*) => {
        $(
            $(#[$doc])*
            pub const $name: Attribute<super::$enum, $type> = Attribute::new(super::$enum::$name);
        )*
    };
}

/* @ITEMS@ */
