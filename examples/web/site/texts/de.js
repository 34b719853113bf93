// The page's own words in German. A model translated them from en.js.

/** @type {typeof import("./en.js").default} */
export default {
  // Loading.
  Loading: "Wird geladen …",
  LoadingBots: "Die Bots werden geladen …",
  DownloadFailed: "Das Laden ist fehlgeschlagen. Prüfe deine Verbindung.",
  OldBrowser: "Dieser Browser ist zu alt für Jass. Bitte aktualisiere ihn.",
  Broken: "Etwas ist schiefgegangen.",
  TryAgain: "Nochmals",

  // The menu.
  Menu: "Menü",
  Play: "Spielen",
  NewGame: "Neues Spiel",
  Continue: "Weiter",
  Close: "Schliessen",
  Language: "Sprache",
  Pace: "Tempo",
  Slow: "Gemütlich",
  Normal: "Normal",
  Fast: "Zügig",
  Instant: "Ohne Pausen",

  // House rules.
  FromNextGame: "Hausregeln gelten ab dem nächsten Spiel.",
  On: "Ein",
  Off: "Aus",
  Rows: "Zeilen",
  UsualSix: "Übliche sechs",
  OnlySuits: "Nur Farben",
  All: "Alle",
  Always: "Immer",
  InSlalom: "Slalom, Guschti",

  // The table.
  Hand: "Deine Karten",
  Back: "Zurück",
  Pushes: "Gschobe",
  Declare: "Weisen: {weis}",
  Predict: "Ansagen",
  MakeBid: "Bieten",
  Less: "Weniger",
  More: "Mehr",
  FaceUp: "Offen auf dem Tisch",
  Story: "Verlauf der Runde",
  ReviewOfTurn: "Rückblick auf Runde {turn}",
  Thinking: "Deine Karten werden geprüft …",
  Wait: "Einen Moment: Du bist nicht an der Reihe.",
  Advice: "{action}: {reason}",
  Advised: "{action}, empfohlen",

  // The slate for real cards.
  ToSlate: "Echte Karten? Schreibe auf der Tafel",
  ToTable: "Gegen die Bots spielen",
  NewSlate: "Neue Tafel",
  GameNumber: "Spiel {game}",
  NextGame: "Nächstes Spiel",
  LastGame: "Zurück zum letzten Spiel",
  Seats: "In der Reihenfolge des Spiels.",
  SeatsOfTeams: "In der Reihenfolge des Spiels. 1 und 3 sind Partner, ebenso 2 und 4.",
  Done: "Fertig",
  WhoCalled: "Wer hat was angesagt?",
  Write: "Schreiben",
  Correct: "Korrigieren",
  Remove: "Löschen",

  // Keeping games.
  Save: "Speichern",
  Open: "Öffnen",
  Unsaved: "Dein Browser speichert dieses Spiel nicht.",
  SettingsUnsaved: "Dein Browser speichert die Einstellungen nicht.",
  Earlier: "Frühere Spiele",
  SetAside: "Dein letztes Spiel ist im Menü unter «Frühere Spiele».",
  PlayingElsewhere: "Das Spiel läuft in einem anderen Tab. Tippe, um hier zu spielen.",
  PlayedElsewhere: "Das Spiel ging in einem anderen Tab weiter. So steht es jetzt.",
  KeptUnreadable: "Ein Spiel, das sich hier nicht öffnen lässt",
  KeptSetAside:
    "Das letzte Spiel lässt sich hier nicht öffnen. Unter «Frühere Spiele» kannst du es als Datei speichern.",

  // Files that cannot be opened.
  FileNoGame: "{file} ist kein gespeicherter Jass.",
  FileDamaged: "{file} ist beschädigt: Ein Teil des Spiels fehlt oder verstösst gegen die Regeln.",
  FileTooNew: "{file} stammt wohl aus einer neueren Version. Lade diese Seite neu und versuche es nochmals.",
  FileTooLarge: "{file} ist zu gross für ein gespeichertes Spiel.",
  FileIsSlate: "{file} ist eine Tafel für echte Karten. Öffne sie dort.",
  FileIsGame: "{file} ist ein Spiel mit verteilten Karten. Öffne es am Tisch mit den Bots.",
  FileHasSeveral: "{file} enthält mehrere Spiele, und diese Seite öffnet nur eines.",
  FileUnreadable: "{file} liess sich nicht lesen.",
};
