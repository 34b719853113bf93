//! Cards, the slate and the sheets as SVG.
