//! `processors JOB COUNT` runs a job of the library, and prints its digest and its nanoseconds for each of COUNT.

use jass_processors as jobs;
use std::error::Error;
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [job, count] = &arguments[..] else {
        return Err("give a job and a count".into());
    };
    let job = match job.as_str() {
        "single" => jobs::single,
        "batch" => jobs::batch,
        "engines" => jobs::engines,
        #[cfg(feature = "bots")]
        "hard" => jobs::hard,
        #[cfg(feature = "bots")]
        "games" => jobs::games,
        _ => return Err("the jobs are single, batch, engines, hard and games".into()),
    };
    let (count, start) = (count.parse()?, Instant::now());
    let digest = job(count);
    let nanoseconds = start.elapsed().as_secs_f64() * 1e9 / f64::from(count);
    println!("{digest} {nanoseconds:.1}");
    Ok(())
}
