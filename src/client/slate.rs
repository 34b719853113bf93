//! The strokes of the chalk slate.
