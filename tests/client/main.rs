//! What an app shows: the slate, the pictures and the snapshots.

#[cfg(feature = "pictures")]
mod pictures;
mod slate;
#[cfg(feature = "serde")]
mod snapshot;

/// Makes one action of whoever must act. The generator's numbers are frozen, so the games are too.
#[cfg(any(feature = "pictures", feature = "serde"))]
fn act_at_random(table: &mut jass::Table, rng: &mut jass::Rng) {
    let player = table.next_player().unwrap();
    let actions: Vec<_> = table.view(player).actions().collect();
    let action = actions[rng.next_u64() as u32 as usize % actions.len()];
    table.apply(player, action).unwrap();
}

#[test]
fn the_api_documentation_has_the_manuals_picture() {
    use base64::prelude::*;
    let embedded = BASE64_STANDARD.decode(include_str!("../../docs/table.webp.base64"));
    assert!(embedded.unwrap() == include_bytes!("../../docs/table.webp"));
}
