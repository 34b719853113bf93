//! All that a player reads, in four languages.
