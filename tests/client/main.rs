//! What an app shows: the slate, the pictures and the snapshots.

mod slate;
