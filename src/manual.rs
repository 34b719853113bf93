//! The manual, a page for each topic. These are the files of the package's folder `docs/`, and their code is tested.

/// Makes a module of each page. A page names the others by labels, which it defines at its end as files. Of two
/// definitions the first counts, so those in `$links` lead to the modules instead.
macro_rules! pages {
    ($($name:ident $file:literal $($picture:literal)?,)*) => {
        pages!(concat!($("[", $file, "]: crate::manual::", stringify!($name), "\n",)* "\n"); $($name $file $($picture)?,)*);
    };
    ($links:expr; $($name:ident $file:literal $($picture:literal)?,)*) => {
        $(
            #[doc = concat!(
                // Documentation is built without its files, so a picture must be in the page.
                $("[picture]: data:image/webp;base64,", include_str!(concat!("../docs/", $picture, ".base64")), "\n",)?
                $links,
                include_str!(concat!("../docs/", $file, ".md")),
            )]
            pub mod $name {}
        )*
    };
}

pages! {
    architecture "architecture",
    arena "arena",
    board_games "board-games",
    bots "bots",
    bots_any_game "bots-any-game",
    coach "coach",
    dobble "dobble",
    formats "formats",
    javass "javass",
    more_games "more-games",
    names "names",
    performance "performance",
    play "play",
    python "python",
    real_cards "real-cards",
    rules "rules",
    solver "solver",
    table "table",
    web "web" "table.webp",
}
