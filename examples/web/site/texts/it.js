// The page's own words in Italian. A model translated them from en.js.

/** @type {typeof import("./en.js").default} */
export default {
  // Loading.
  Loading: "Caricamento…",
  LoadingBots: "Caricamento dei bot…",
  DownloadFailed: "Il download non è riuscito. Controlla la connessione.",
  OldBrowser: "Questo browser è troppo vecchio per Jass. Aggiornalo.",
  Broken: "Qualcosa è andato storto.",
  TryAgain: "Riprova",

  // The menu.
  Menu: "Menu",
  Play: "Gioca",
  NewGame: "Nuova partita",
  Continue: "Continua",
  Close: "Chiudi",
  Language: "Lingua",
  Pace: "Ritmo",
  Slow: "Lento",
  Normal: "Normale",
  Fast: "Veloce",
  Instant: "Senza pause",

  // House rules.
  FromNextGame: "Le regole della casa valgono dalla prossima partita.",
  On: "Sì",
  Off: "No",
  Rows: "Righe",
  UsualSix: "I soliti sei",
  OnlySuits: "Solo semi",
  All: "Tutti",
  Always: "Sempre",
  InSlalom: "Slalom, Guschti",

  // The table.
  Hand: "Le tue carte",
  Back: "Indietro",
  Pushes: "Passo",
  Declare: "Accusare: {weis}",
  Predict: "Dichiara",
  MakeBid: "Offri",
  Less: "Meno",
  More: "Più",
  FaceUp: "Scoperte sul tavolo",
  Story: "Svolgimento della mano",
  ReviewOfTurn: "Analisi della mano {turn}",
  Thinking: "Esame delle tue carte…",
  Wait: "Un momento: non tocca a te.",
  Advice: "{action}: {reason}",
  Advised: "{action}, scelta consigliata",

  // The slate for real cards.
  ToSlate: "Carte vere? Segna sulla lavagna",
  ToTable: "Gioca contro i bot",
  NewSlate: "Nuova lavagna",
  GameNumber: "Partita {game}",
  NextGame: "Prossima partita",
  LastGame: "Torna all'ultima partita",
  Seats: "Nell'ordine di gioco.",
  SeatsOfTeams: "Nell'ordine di gioco. 1 e 3 sono compagni, come 2 e 4.",
  Done: "Fatto",
  WhoCalled: "Chi ha scelto cosa?",
  Write: "Segna",
  Correct: "Correggi",
  Remove: "Cancella",

  // Keeping games.
  Save: "Salva",
  Open: "Apri",
  Unsaved: "Il tuo browser non conserva questa partita.",
  SettingsUnsaved: "Il tuo browser non conserva le impostazioni.",
  Earlier: "Partite precedenti",
  SetAside: "La tua ultima partita è nel menu, sotto «Partite precedenti».",
  PlayingElsewhere: "La partita continua in un'altra scheda. Tocca per giocare qui.",
  PlayedElsewhere: "La partita è continuata in un'altra scheda. Ecco a che punto è.",
  KeptUnreadable: "Una partita che qui non si apre",
  KeptSetAside: "L'ultima partita qui non si apre. Puoi salvarla in un file, sotto «Partite precedenti».",

  // Files that cannot be opened.
  FileNoGame: "{file} non è una partita di jass salvata.",
  FileDamaged: "{file} è danneggiato: una parte del gioco manca o viola le regole.",
  FileTooNew: "{file} sembra venire da una versione più recente. Ricarica la pagina e riprova.",
  FileTooLarge: "{file} è troppo grande per essere una partita salvata.",
  FileIsSlate: "{file} è una lavagna per carte vere. Aprila lì.",
  FileIsGame: "{file} è una partita con carte distribuite. Aprila al tavolo dei bot.",
  FileHasSeveral: "{file} contiene più partite, e questa pagina ne apre una sola.",
  FileUnreadable: "Non è stato possibile leggere {file}.",
};
