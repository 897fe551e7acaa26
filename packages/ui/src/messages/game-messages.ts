/** The words of `Game` and its parts. Functions get names and moves ready to show. */
export interface GameMessages {
  /** Each move's name as it reads in mid-sentence. A label or sentence gets its capital for free. */
  moves: Readonly<Partial<Record<string, string>>>;
  /** Each verb of the rules: `{ covers: 'envuelve' }`. */
  verbs: Readonly<Partial<Record<string, string>>>;
  /** The names that players get when they are given none. */
  names: Readonly<Partial<Record<'Player' | 'Computer' | 'Player 2', string>>>;
  /** A number that stands alone, such as a score. */
  number: (value: number) => string;
  /** Tells two players with one name apart. */
  sameName: (name: string, seat: 1 | 2) => string;
  /** The score, for screen readers. */
  score: (name1: string, score1: number, name2: string, score2: number) => string;
  /** What it takes to win the match. */
  firstTo: (wins: number) => string;
  /** Asks for a move, and names the group of move buttons. */
  pick: string;
  /** Asks one of two people for a move. */
  pickBy: (name: string) => string;
  /** Stands between the two hands. */
  versus: string;
  /** Both moves of a round, for screen readers. */
  played: (name1: string, move1: string, name2: string, move2: string) => string;
  /** Why a round was won. */
  beats: (winner: string, verb: string, loser: string) => string;
  /** A round that nobody won. */
  tie: string;
  /** Why a round was a tie. */
  bothPlayed: (move: string) => string;
  /** Who won the round. */
  winsRound: (name: string) => string;
  /** Who won the match, with the winner's score first. */
  winsMatch: (name: string, winnerScore: number, loserScore: number) => string;
  /** Asks for the device to be handed over. */
  passTo: (name: string) => string;
  /** Says that a pick is waiting. */
  hasPicked: (name: string) => string;
  /** The button that ends the hand-over. */
  ready: (name: string) => string;
  /** The button that starts the next match. */
  rematch: string;
  /** The title and accessible name of the history. */
  history: string;
  /** Shown until the first round is played. */
  noRounds: string;
  /** Both moves of a round, in the history. */
  pairing: (move1: string, move2: string) => string;
  /** A round won against the computer. */
  won: string;
  /** A round lost to the computer. */
  lost: string;
  /** A round won by one of two people. */
  wonBy: (name: string) => string;
  /** The button that pages back through the history. */
  older: string;
  /** The button that pages forward through the history. */
  newer: string;
}

export const gameMessages: GameMessages = {
  moves: {},
  verbs: {},
  names: {},
  number: String,
  sameName: (name, seat) => `${name} (${seat})`,
  score: (name1, score1, name2, score2) => `Score: ${name1} ${score1}, ${name2} ${score2}.`,
  firstTo: (wins) => `First to ${wins}`,
  pick: 'Pick your move',
  pickBy: (name) => `${name}, pick your move`,
  versus: 'vs',
  played: (name1, move1, name2, move2) => `${name1} played ${move1}, ${name2} played ${move2}.`,
  beats: (winner, verb, loser) => `${winner} ${verb} ${loser}`,
  tie: 'Tie',
  bothPlayed: (move) => `Both played ${move}`,
  winsRound: (name) => `${name} wins the round`,
  winsMatch: (name, won, lost) => `${name} wins the match, ${won}–${lost}`,
  passTo: (name) => `Pass it to ${name}`,
  hasPicked: (name) => `${name} has picked. The move stays hidden.`,
  ready: (name) => `${name} is ready`,
  rematch: 'Rematch',
  history: 'History',
  noRounds: 'No rounds yet',
  pairing: (move1, move2) => `${move1} vs ${move2}`,
  won: 'Won',
  lost: 'Lost',
  wonBy: (name) => `${name} won`,
  older: 'Older',
  newer: 'Newer',
};
