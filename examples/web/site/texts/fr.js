// The page's own words in French. A model translated them from en.js.

/** @type {typeof import("./en.js").default} */
export default {
  // Loading.
  Loading: "Chargement…",
  LoadingBots: "Chargement des robots…",
  DownloadFailed: "Le téléchargement a échoué. Vérifie ta connexion.",
  OldBrowser: "Ce navigateur est trop ancien pour Jass. Mets-le à jour.",
  Broken: "Une erreur s'est produite.",
  TryAgain: "Réessayer",

  // The menu.
  Menu: "Menu",
  Play: "Jouer",
  NewGame: "Nouvelle partie",
  Continue: "Continuer",
  Close: "Fermer",
  Language: "Langue",
  Pace: "Rythme",
  Slow: "Lent",
  Normal: "Normal",
  Fast: "Rapide",
  Instant: "Sans pauses",

  // House rules.
  FromNextGame: "Les règles de la maison valent dès la prochaine partie.",
  On: "Oui",
  Off: "Non",
  Rows: "Lignes",
  UsualSix: "Les six habituels",
  OnlySuits: "Couleurs seules",
  All: "Tous",
  Always: "Toujours",
  InSlalom: "Slalom, Guschti",

  // The table.
  Hand: "Tes cartes",
  Back: "Retour",
  Pushes: "Je chibre",
  Declare: "Annoncer\u00a0: {weis}",
  Predict: "Annoncer",
  MakeBid: "Enchérir",
  Less: "Moins",
  More: "Plus",
  FaceUp: "Cartes visibles sur la table",
  Story: "Déroulement de la donne",
  ReviewOfTurn: "Analyse de la donne {turn}",
  Thinking: "Examen de tes cartes…",
  Wait: "Un instant\u00a0: ce n'est pas à toi.",
  Advice: "{action}\u00a0: {reason}",
  Advised: "{action}, choix conseillé",

  // The slate for real cards.
  ToSlate: "De vraies cartes\u00a0? Marque sur l'ardoise",
  ToTable: "Jouer contre les robots",
  NewSlate: "Nouvelle ardoise",
  GameNumber: "Partie {game}",
  NextGame: "Partie suivante",
  LastGame: "Revenir à la dernière partie",
  Seats: "Dans l'ordre du jeu.",
  SeatsOfTeams: "Dans l'ordre du jeu. 1 et 3 sont partenaires, tout comme 2 et 4.",
  Done: "Terminé",
  WhoCalled: "Qui a choisi quoi\u00a0?",
  Write: "Marquer",
  Correct: "Corriger",
  Remove: "Effacer",

  // Keeping games.
  Save: "Enregistrer",
  Open: "Ouvrir",
  Unsaved: "Ton navigateur ne garde pas cette partie.",
  SettingsUnsaved: "Ton navigateur ne garde pas tes réglages.",
  Earlier: "Parties précédentes",
  SetAside: "Ta dernière partie est dans le menu, sous «Parties précédentes».",
  PlayingElsewhere: "La partie continue dans un autre onglet. Touche l'écran pour jouer ici.",
  PlayedElsewhere: "La partie a continué dans un autre onglet. Voici où elle en est.",
  KeptUnreadable: "Une partie qui ne s'ouvre pas ici",
  KeptSetAside:
    "La dernière partie ne s'ouvre pas ici. Tu peux l'enregistrer dans un fichier, sous «Parties précédentes».",

  // Files that cannot be opened.
  FileNoGame: "{file} n'est pas une partie de jass enregistrée.",
  FileDamaged: "{file} est endommagé\u00a0: un passage du jeu manque ou enfreint les règles.",
  FileTooNew: "{file} semble venir d'une version plus récente. Recharge cette page et réessaie.",
  FileTooLarge: "{file} est trop gros pour être une partie enregistrée.",
  FileIsSlate: "{file} est une ardoise pour de vraies cartes. Ouvre-la là-bas.",
  FileIsGame: "{file} est une partie aux cartes distribuées. Ouvre-la à la table des robots.",
  FileHasSeveral: "{file} contient plusieurs parties, et cette page n'en ouvre qu'une.",
  FileUnreadable: "{file} n'a pas pu être lu.",
};
