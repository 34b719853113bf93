//! What a search remembers of the positions that it has met.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

const MOST_BYTES: usize = 32 << 20;

/// A map that forgets everything when it is full. It keeps whole positions, so no collision can falsify a proof.
pub(super) struct Table<K, V>(HashMap<K, V, BuildHasherDefault<Folding>>);

impl<K: Eq + Hash, V> Table<K, V> {
    pub(super) fn new() -> Self {
        Self(HashMap::default())
    }

    #[inline]
    pub(super) fn get(&self, key: &K) -> Option<&V> {
        self.0.get(key)
    }

    pub(super) fn insert(&mut self, key: K, value: V) {
        if self.0.len() * size_of::<(K, V)>() >= MOST_BYTES {
            self.0.clear();
        }
        self.0.insert(key, value);
    }
}

/// One wide multiplication a word. The standard hasher would cost more than a move does.
#[derive(Default)]
struct Folding(u64);

impl Hasher for Folding {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.0 ^ u64::from_le_bytes(word)) * 0x9e37_79b9_7f4a_7c15;
            self.0 = (product >> 64) as u64 ^ product as u64;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
