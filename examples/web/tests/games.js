// Records for the tests to open.

/** Player 1 is to lead. They and their partner hold three runs each, and beat the runs of the others. */
export const MANY_WEIS = `jass record 2
dealing seeded 7
hand 1: S6 S7 S8 H6 H7 H8 D6 D7 D8
hand 2: S9 S10 H9 H10 DJ C6 C7 C8 CJ
hand 3: SQ SK SA HQ HK HA DQ DK DA
hand 4: SJ HJ D9 D10 C9 C10 CQ CK CA
forehand 1
call S
end
`;

/** Player 1 is to lead. Their run of three is beaten by a higher one of player 2. */
export const BEATEN_WEIS = `jass record 2
dealing seeded 7
hand 1: H6 H7 H8 S6 S10 D7 DJ C8 CQ
hand 2: DQ DK DA S7 SJ H9 HK C6 C10
hand 3: S8 SQ H10 HQ D6 D9 C7 CJ CA
hand 4: S9 SK SA HJ HA D8 D10 C9 CK
forehand 1
call S
end
`;

export const ALL_CONTRACTS = "contracts S H D C O U slalom-top slalom-bottom guschti-top guschti-bottom misere";

/** What to choose in the menu, by the start of the preset's name. */
export const MENU = {
  schieber: { game: "schieber" },
  coiffeur: { game: "coiffeur", players: "4" },
  "coiffeur-three": { game: "coiffeur", players: "3" },
  differenzler: { game: "differenzler", players: "4" },
  "differenzler-three": { game: "differenzler", players: "3" },
  bieter: { game: "bieter" },
  "sidi-barrani": { game: "sidi-barrani" },
  molotow: { game: "molotow", players: "4" },
  "molotow-three": { game: "molotow", players: "3" },
};

/** A game that has not begun, under a preset and further rule lines. */
export const newGame = (rules) => `jass record 3\nrules ${rules}\ndealing seeded 2019\nend\n`;

/** The same for real cards. */
export const newSlate = (rules) => `jass record 3\nrules ${rules}\ncards real\nend\n`;
