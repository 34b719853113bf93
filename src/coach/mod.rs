//! Hints with their reasons, and reviews of finished turns.
