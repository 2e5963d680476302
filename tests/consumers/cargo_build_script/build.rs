use std::{env, fs, path::PathBuf, process::Command};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let cudesc = env::split_paths(&env::var_os("PATH").unwrap())
        .map(|folder| folder.join("cudesc"))
        .find(|path| path.is_file())
        .expect("cudesc is not on PATH");
    let status = Command::new(&cudesc)
        .args(["generate", "--emit", "rust", "--api", "runtime"])
        .args(["--only", "cudaDevice*Limit", "--rust-edition", "2021"])
        .args(["-o", "cuda", "--depfile", "cuda.d"])
        .current_dir(&out)
        .status();
    assert!(status.unwrap().success(), "cudesc failed");

    // `include!` cannot take a crate's root, but it can take a module that points to one.
    let root = out.join("cuda/rust/src/lib.rs");
    fs::write(out.join("cuda.rs"), format!("#[path = {root:?}] mod cuda;")).unwrap();

    // After its first line, the depfile has a path on each, with Make's escapes.
    let depfile = fs::read_to_string(out.join("cuda.d")).unwrap();
    for line in depfile.lines().skip(1) {
        let path = line.replace('\\', "").replace("$$", "$");
        println!("cargo:rerun-if-changed={}", path.trim());
    }
    println!("cargo:rerun-if-changed={}", cudesc.display());
    println!("cargo:rerun-if-env-changed=CUDA_HOME");
    println!("cargo:rerun-if-env-changed=CUDA_PATH");
}
