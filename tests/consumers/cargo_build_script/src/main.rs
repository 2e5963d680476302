include!(concat!(env!("OUT_DIR"), "/cuda.rs"));

fn main() {
    let limit: cuda::cudaLimit = "cudaLimitMallocHeapSize".parse().unwrap();
    println!("{limit} is {}", limit.0);
}
