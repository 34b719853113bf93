//! The worker's module, with the bots and their networks.
#![no_main]

#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    jass_web::message::reply(jass_web::bots::answer)
}
