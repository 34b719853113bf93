//! The house rules that a trick must know, because they decide which cards are legal and what they are worth.

/// What a hand of nothing but trumps may play on a plain lead that has been trumped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Overtrump {
    /// Any trump, as in Schieber.
    #[default]
    Optional,
    /// A higher trump if it has one, as in Javass.
    Required,
}

/// Who may play a lower trump on a plain lead that has been trumped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Undertrump {
    /// Only a hand of nothing but trumps, as in Schieber.
    #[default]
    OnlyTrumps,
    /// Any hand without the colour led, as in Differenzler. [`Overtrump`] then binds nobody.
    WhenVoid,
    /// Any hand: a lower trump may be played wherever a higher one may. [`Overtrump`] then binds nobody.
    Always,
}

/// The card that is worth 11 wherever Undenufe's values count. The other of the two is worth nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UndenufeEleven {
    /// The six, as is usual.
    #[default]
    Six,
    /// The ace, so that the cards are worth what they are in Obenabe.
    Ace,
}
