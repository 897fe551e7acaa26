import { withVerb } from './english.js';

/** The words of `Game` and its parts. Functions get names and moves ready to show. */
export interface GameMessages {
  /** The language whose capitals to use, such as "tr". Left out: the page's, once mounted. */
  locale?: string;
  /** Each move's name as it reads in mid-sentence. It is capitalized to start a label or sentence. */
  moves: Readonly<Partial<Record<string, string>>>;
  /** Each verb of the rules: `{ covers: 'envuelve' }`. */
  verbs: Readonly<Partial<Record<string, string>>>;
  /** The names that players get when they are given none. */
  names: Readonly<Partial<Record<'Player' | 'Computer' | 'Player 2', string>>>;
  /** What the player in `seat` is called, if they gave no name. */
  you: string;
  /** A score, a count or a round's number that stands alone. */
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
  /** The words of the countdown, one for each beat. It is given every move's name. */
  countdown: (moves: string[]) => string[];
  /** Stands between the words of the countdown. */
  comma: string;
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
  /** Why two different moves tie. */
  ties: (move1: string, move2: string) => string;
  /** Who won the round. */
  winsRound: (name: string) => string;
  /** Who won the match, with the winner's score first. */
  winsMatch: (name: string, winnerScore: number, loserScore: number) => string;
  /** The viewer won the round. */
  youWinRound: string;
  /** The viewer won the match. */
  youWinMatch: (winnerScore: number, loserScore: number) => string;
  /** Who won a match that was closed before its last round. */
  wins: (name: string) => string;
  /** The viewer won a match that was closed before its last round. */
  youWin: string;
  /** A game was closed, and nobody won. */
  gameOver: string;
  /** Why a game was closed: a player left. `name` is null for the viewer. */
  left: (name: string | null) => string;
  /** Why a game was closed: a player did not pick in time. `name` is null for the viewer. */
  timedOut: (name: string | null) => string;
  /** Why a game was closed: its host ended it. */
  endedByHost: string;
  /** Why a game was closed: its time ran out, through neither player's fault. */
  timeUp: string;
  /** The viewer's pick is on its way, and slow to arrive. */
  sending: string;
  /** The viewer has picked, and the other side has not. */
  waitingFor: (name: string) => string;
  /** Stands under `waitingFor`. */
  staysHidden: string;
  /** The other side has picked, and the viewer has not. */
  picked: (name: string) => string;
  /** A pick or a rematch failed. */
  failed: string;
  /** Storage is blocked or full. It has one short line. */
  unsaved: string;
  /** Asks for the device to be handed over. */
  passTo: (name: string) => string;
  /** Stands under `passTo`, and names the player who has just picked. */
  hasPicked: (name: string) => string;
  /** The button that ends the hand-over. */
  ready: (name: string) => string;
  /** The button that starts the next match. */
  rematch: string;
  /** The title and accessible name of the history. */
  history: string;
  /** Shown until the first round is played. */
  noRounds: string;
  /** Heads each match in a history of several, with its score. */
  matchTitle: (number: number, score1: number, score2: number) => string;
  /** Follows the title of a match that was given up. */
  unfinished: string;
  /** Both moves of a round, in the history. */
  pairing: (move1: string, move2: string) => string;
  /** A round that the viewer won. */
  won: string;
  /** A round that the viewer lost. */
  lost: string;
  /** A round won on a shared screen. */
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
  you: 'You',
  number: String,
  sameName: (name, seat) => `${name} (${seat})`,
  score: (name1, score1, name2, score2) => `Score: ${name1} ${score1}, ${name2} ${score2}.`,
  firstTo: (wins) => `First to ${wins}`,
  pick: 'Pick your move',
  pickBy: (name) => `${name}, pick your move`,
  countdown: (moves) => (moves.length === 3 ? moves : ['three', 'two', 'one']),
  comma: ', ',
  versus: 'vs',
  played: (name1, move1, name2, move2) => `${name1} played ${move1}, ${name2} played ${move2}.`,
  beats: (winner, verb, loser) => `${winner} ${verb} ${loser}`,
  tie: 'Tie',
  bothPlayed: (move) => `Both played ${move}`,
  ties: (move1, move2) => `${move1} ties with ${move2}`,
  winsRound: (name) => `${withVerb(name, 'wins', 'win')} the round`,
  winsMatch: (name, won, lost) => `${withVerb(name, 'wins', 'win')} the match, ${won}–${lost}`,
  youWinRound: 'You win the round',
  youWinMatch: (won, lost) => `You win the match, ${won}–${lost}`,
  wins: (name) => `${withVerb(name, 'wins', 'win')} the match`,
  youWin: 'You win the match',
  gameOver: 'The game is over',
  left: (name) => `${name ?? 'You'} left the game.`,
  timedOut: (name) => `${name ?? 'You'} ran out of time.`,
  endedByHost: 'The host ended the game.',
  timeUp: 'Time ran out.',
  sending: 'Sending your pick',
  waitingFor: (name) => `Waiting for ${name}`,
  staysHidden: 'Your move stays hidden until both have picked.',
  picked: (name) => `${withVerb(name, 'has', 'have')} picked`,
  failed: 'That did not go through. Try again.',
  unsaved: 'This game is not being saved.',
  passTo: (name) => `Pass it to ${name}`,
  hasPicked: (name) => `${withVerb(name, 'has', 'have')} picked. The move stays hidden.`,
  ready: (name) => `${withVerb(name, 'is', 'are')} ready`,
  rematch: 'Rematch',
  history: 'History',
  noRounds: 'No rounds yet',
  matchTitle: (number, score1, score2) => `Match ${number} · ${score1}–${score2}`,
  unfinished: 'Unfinished',
  pairing: (move1, move2) => `${move1} vs ${move2}`,
  won: 'Won',
  lost: 'Lost',
  wonBy: (name) => `${name} won`,
  older: 'Older',
  newer: 'Newer',
};
