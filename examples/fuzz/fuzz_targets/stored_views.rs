//! Any bytes as a view or an event, in JSON and in postcard. A view that is read must be safe to use.
#![no_main]

use jass::{Event, Rng, Sampler, Turn, View, bots::RuleBot, choose_action};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let events: [Option<Event>; 2] = [
        serde_json::from_slice(bytes).ok(),
        postcard::from_bytes(bytes).ok(),
    ];
    for event in events.into_iter().flatten() {
        assert_eq!(
            postcard::from_bytes(&postcard::to_allocvec(&event).unwrap()),
            Ok(event)
        );
    }
    let views: [Option<View>; 2] = [
        serde_json::from_slice(bytes).ok(),
        postcard::from_bytes(bytes).ok(),
    ];
    for view in views.into_iter().flatten() {
        assert!(postcard::from_bytes(&postcard::to_allocvec(&view).unwrap()).as_ref() == Ok(&view));
        if let Ok(action) = choose_action(&mut RuleBot::new(), &view) {
            assert!(view.check(action).is_ok() || view.actions().next().is_none());
        }
        let Ok(sampler) = Sampler::new(&view) else {
            continue;
        };
        let mut turn = Turn::of_view(&view, sampler.hands(&mut Rng::new(1))).unwrap();
        while let Some(action) = turn.legal_actions().next() {
            turn.apply(action).unwrap();
        }
    }
});
