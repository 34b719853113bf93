//! The page's module. It leaves out the bots, so that it loads quickly.
#![no_main]

#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    jass_web::message::reply(jass_web::page::answer)
}
