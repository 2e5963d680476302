//! Calls the stand-in driver through the root's functions, and prints what each gives.

use api::*;
use std::ptr::null_mut;

fn main() {
    match table::Driver::loaded() {
        Ok(driver) => println!("{:?}", driver.cuCtxCreate.map(|_| "cuCtxCreate is there")),
        Err(missing) => println!("none of {:?}", missing.names),
    }
    let (mut version, mut context) = (0, null_mut());
    unsafe {
        println!("{} {version}", cuDriverGetVersion(&mut version));
        println!("{}", cuCtxCreate_v2(&mut context, 1, 1));
        println!("{}", cuCtxCreate(&mut context, null_mut(), 0, 0));
        println!("{}", cuCtxCreate_v4(&mut context, null_mut(), 0, 0));
    }
}
