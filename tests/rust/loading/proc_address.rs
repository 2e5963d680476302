//! Compares the crate's table with a real driver's cuGetProcAddress, and prints how often.

use api::*;
use std::ffi::{c_char, c_int, c_void, CString};
use std::ptr::null_mut;

const RTLD_NOW: c_int = 2;
extern "C" {
    fn dlopen(file: *const c_char, mode: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, symbol: *const c_char) -> *mut c_void;
}

unsafe fn compare(family: &str, version: u32, per_thread: bool) {
    let library = dlopen(table::Driver::LIBRARIES[0].as_ptr(), RTLD_NOW);
    let symbol = proc_address::symbol(family, version, per_thread);
    let expected = symbol.map_or(null_mut(), |symbol| dlsym(library, symbol.as_ptr()));
    let (name, mut given) = (CString::new(family).unwrap(), null_mut());
    let flags = 1 << u32::from(per_thread);
    let _ = cuGetProcAddress(name.as_ptr(), &mut given, version as _, flags, null_mut());
    assert_eq!(
        given, expected,
        "{family} {version} {per_thread} {symbol:?}"
    );
}

fn main() {
    let mut count = 0;
    for row in proc_address::rows() {
        for per_thread in [row.per_thread, true] {
            for version in [row.version.max(7000), 13000] {
                unsafe { compare(row.family, version, per_thread) };
                count += 1;
            }
        }
    }
    assert_eq!(proc_address::symbol("cuMemAllocAsync", 11000, false), None);
    print!("{count}");
}
