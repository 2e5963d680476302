//! A macro for each set of releases and targets: it keeps what it is given in those, and drops it
//! in all others. The release in force is the newest whose feature is on, or with none, the newest.

/// `$d` is a dollar sign, which a macro cannot write by itself.
macro_rules! condition {
    ($d:tt $name:ident, $cfg:meta) => {
        #[cfg($cfg)]
        macro_rules! $name {
            ($d($d code:tt)*) => { $d($d code)* };
        }

        #[cfg(not($cfg))]
        macro_rules! $name {
            (&$d slice:tt) => { &[] };
            ($d($d code:tt)*) => {};
        }
    };
}

/* @ITEMS@ */
