//! Finds and opens a shared library.

extern crate std;
use core::ffi::{c_void, CStr};
use core::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};
use std::string::String;
use std::vec::Vec;
use std::{env, fs};

/// None of a library's files could be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissingLibrary {
    /// The file names that were tried.
    pub names: &'static [&'static CStr],
    /// What the system said of the last file that it found, or else of the last name.
    pub reason: String,
}

impl Display for MissingLibrary {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "cannot open any of {:?}: {}", self.names, self.reason)
    }
}

impl std::error::Error for MissingLibrary {}

/// Gives a function that finds the library's symbols. The library is never closed.
pub fn open(
    names: &'static [&'static CStr],
) -> Result<impl Fn(&CStr) -> *const c_void, MissingLibrary> {
    let files = || names.iter().filter_map(|name| name.to_str().ok());
    // The system's own search comes first, so that a copy which is loaded already is shared.
    let elsewhere = core::iter::once_with(folders)
        .flatten()
        .flat_map(|folder| files().map(move |file| folder.join(file)))
        .filter(|path| path.is_file());
    let mut reason = String::from("its file name is not known; use `install`");
    for path in files().map(PathBuf::from).chain(elsewhere) {
        match system::open(&path) {
            Ok(library) => return Ok(move |symbol: &CStr| system::find(library, symbol)),
            Err(said) => reason = said,
        }
    }
    Err(MissingLibrary { names, reason })
}

/// Where toolkits, conda and pip keep libraries, below a toolkit, an environment or a package.
const LIBRARY_FOLDERS: &[&str] = if cfg!(windows) {
    &[
        "bin",
        "bin/x64",
        "bin/x86_64",
        "lib",
        "Library/bin",
        "Library/bin/x64",
        "extras/CUPTI/lib64",
        "nvvm/bin",
        "nvvm/bin/x64",
    ]
} else {
    &["lib64", "lib", "extras/CUPTI/lib64", "nvvm/lib64"]
};

/// A relative path is passed over: the working folder must not choose the code that runs.
fn paths_in(variables: &[&str]) -> Vec<PathBuf> {
    let values = variables.iter().filter_map(env::var_os);
    let paths = values.flat_map(|value| env::split_paths(&value).collect::<Vec<_>>());
    paths.filter(|path| path.is_absolute()).collect()
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The folders of NVIDIA's wheels: one for each component up to CUDA 12, and a shared one from 13.
fn pip_packages(environments: &[PathBuf]) -> Vec<PathBuf> {
    let mut sites = paths_in(&["PYTHONPATH"]);
    for prefix in environments {
        sites.push(prefix.join("Lib/site-packages"));
        for python in children(&prefix.join("lib")) {
            sites.extend(["site-packages", "dist-packages"].map(|name| python.join(name)));
        }
    }
    let packages = |site: &PathBuf| {
        let components = children(&site.join("nvidia")).into_iter();
        components.chain([site.join("cutensor")])
    };
    sites.iter().flat_map(packages).collect()
}

fn folders() -> Vec<PathBuf> {
    let mut environments = paths_in(&["VIRTUAL_ENV", "CONDA_PREFIX"]);
    let mut roots = paths_in(&["CUDA_HOME", "CUDA_PATH"]);
    roots.extend_from_slice(&environments);
    if cfg!(unix) {
        environments.extend(paths_in(&["HOME"]).iter().map(|home| home.join(".local")));
        environments.push("/usr/local".into());
    }
    roots.extend(pip_packages(&environments));
    if cfg!(unix) {
        roots.push("/usr/local/cuda".into());
    }
    let below = |root: PathBuf| LIBRARY_FOLDERS.iter().map(move |name| root.join(name));
    roots.into_iter().flat_map(below).collect()
}

#[cfg(unix)]
mod system {
    use super::{c_void, std, CStr, Path, String};
    use core::ffi::{c_char, c_int};
    use std::os::unix::ffi::OsStrExt;

    const RTLD_LAZY: c_int = 1;

    extern "C" {
        fn dlopen(file: *const c_char, mode: c_int) -> *mut c_void;
        fn dlsym(library: *mut c_void, symbol: *const c_char) -> *mut c_void;
        fn dlerror() -> *mut c_char;
    }

    pub fn open(path: &Path) -> Result<*mut c_void, String> {
        let file = [path.as_os_str().as_bytes(), b"\0"].concat();
        // SAFETY: the name is terminated, and after a failure dlerror gives text.
        unsafe {
            match dlopen(file.as_ptr().cast(), RTLD_LAZY) {
                library if !library.is_null() => Ok(library),
                _ => Err(CStr::from_ptr(dlerror()).to_string_lossy().into_owned()),
            }
        }
    }

    pub(super) fn find(library: *mut c_void, symbol: &CStr) -> *const c_void {
        // SAFETY: `open` gave the handle.
        unsafe { dlsym(library, symbol.as_ptr()) }
    }
}

#[cfg(windows)]
mod system {
    use super::{c_void, std, CStr, Path, PathBuf, String, Vec};
    use core::ffi::c_char;
    use std::os::windows::ffi::OsStrExt;

    /// Looks for the DLL's own dependencies beside it.
    const LOAD_WITH_ALTERED_SEARCH_PATH: u32 = 8;

    #[link(name = "kernel32")]
    extern "system" {
        fn LoadLibraryExW(file: *const u16, reserved: *mut c_void, flags: u32) -> *mut c_void;
        fn GetProcAddress(library: *mut c_void, symbol: *const c_char) -> *mut c_void;
    }

    pub fn open(path: &Path) -> Result<*mut c_void, String> {
        let with_backslashes: PathBuf = path.components().collect();
        let file = with_backslashes.as_os_str().encode_wide();
        let file: Vec<u16> = file.chain([0]).collect();
        let flags = LOAD_WITH_ALTERED_SEARCH_PATH * u32::from(path.is_absolute());
        // SAFETY: the name is terminated.
        match unsafe { LoadLibraryExW(file.as_ptr(), core::ptr::null_mut(), flags) } {
            library if !library.is_null() => Ok(library),
            _ => Err(std::format!("{}", std::io::Error::last_os_error())),
        }
    }

    pub(super) fn find(library: *mut c_void, symbol: &CStr) -> *const c_void {
        // SAFETY: `open` gave the handle.
        unsafe { GetProcAddress(library, symbol.as_ptr()) }
    }
}
