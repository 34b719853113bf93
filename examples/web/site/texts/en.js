// The page's own words. Those of Jass are the library's. A word in {braces} is a gap, which every language must have.

export default {
  // Loading.
  Loading: "Loading …",
  LoadingBots: "Loading the bots …",
  DownloadFailed: "The download failed. Check your connection.",
  OldBrowser: "This browser is too old for Jass. Please update it.",
  Broken: "Something went wrong.",
  TryAgain: "Try again",

  // The menu.
  Menu: "Menu",
  Play: "Play",
  NewGame: "New game",
  Continue: "Continue",
  Close: "Close",
  Language: "Language",
  Pace: "Pace",
  Slow: "Slow",
  Normal: "Normal",
  Fast: "Fast",
  Instant: "No pauses",

  // House rules.
  FromNextGame: "House rules hold from the next game.",
  On: "On",
  Off: "Off",
  Rows: "Rows",
  UsualSix: "The usual six",
  OnlySuits: "Suits only",
  All: "All",
  Always: "Always",
  InSlalom: "Slalom, Guschti",

  // The table.
  Hand: "Your cards",
  Back: "Back",
  Pushes: "Push",
  Declare: "Declare: {weis}",
  Predict: "Predict",
  MakeBid: "Bid",
  Less: "Less",
  More: "More",
  FaceUp: "Face up on the table",
  Story: "This turn so far",
  ReviewOfTurn: "Review of turn {turn}",
  Thinking: "Looking at your cards …",
  Wait: "Wait a moment: it is not your move.",
  Advice: "{action}: {reason}",
  Advised: "{action}, advised",

  // The slate for real cards.
  ToSlate: "Real cards? Keep the score on the slate",
  ToTable: "Play against the bots",
  NewSlate: "New slate",
  GameNumber: "Game {game}",
  NextGame: "Next game",
  LastGame: "Back to the last game",
  Seats: "In the order of play.",
  SeatsOfTeams: "In the order of play. 1 and 3 are partners, and so are 2 and 4.",
  Done: "Done",
  WhoCalled: "Who called what?",
  Write: "Write",
  Correct: "Correct",
  Remove: "Remove",

  // Keeping games.
  Save: "Save",
  Open: "Open",
  Unsaved: "Your browser is not keeping this game.",
  SettingsUnsaved: "Your browser is not keeping your settings.",
  Earlier: "Earlier games",
  SetAside: "Your last game is in the menu, under Earlier games.",
  PlayingElsewhere: "The game is going on in another tab. Tap to play here.",
  PlayedElsewhere: "The game has gone on in another tab. This is where it stands.",
  KeptUnreadable: "A game that cannot be opened here",
  KeptSetAside: "The kept game cannot be opened here. You can save it as a file, under Earlier games.",

  // Files that cannot be opened.
  FileNoGame: "{file} is not a saved game of Jass.",
  FileDamaged: "{file} is damaged: part of the game is missing or breaks the rules.",
  FileTooNew: "{file} seems to come from a newer version. Reload this page, and try again.",
  FileTooLarge: "{file} is too large to be a saved game.",
  FileIsSlate: "{file} is a slate for real cards. Open it there.",
  FileIsGame: "{file} is a game with dealt cards. Open it at the table with the bots.",
  FileHasSeveral: "{file} holds several games, and this page opens only one.",
  FileUnreadable: "{file} could not be read.",
};
