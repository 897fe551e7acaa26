import type { CompleteMessages } from '../messages/messages.js';

const YOU = 'Du';
const OUTCOMES = { win: 'einem Sieg', lose: 'einer Niederlage', tie: 'einem Remis' };
const CHANGES = {
  repeat: 'deinen Zug wiederholt',
  up: 'den Zug gewählt, der deinen letzten schlägt',
  down: 'den Zug gewählt, der gegen deinen letzten verliert',
};
const changed = (change: keyof typeof CHANGES, order?: string[]): string =>
  order ? `die Reihenfolge ${order.join(', ')} eingehalten` : CHANGES[change];

const signed = (lead: number): string => (lead > 0 ? `+${lead}` : lead < 0 ? `−${-lead}` : '0');

// A player may be named "Du", and the words around the name must then agree with it.
const isYou = (name: string): boolean => name.toLowerCase() === YOU.toLowerCase();
const has = (name: string): string => (isYou(name) ? 'Du hast' : `${name} hat`);
const wins = (name: string): string => (isYou(name) ? 'Du gewinnst' : `${name} gewinnt`);
const accusative = (name: string): string => (isYou(name) ? 'dich' : name);

const played = (name: string, move: string): string => `${has(name)} ${move} gewählt.`;

const times = (count: number, total: number): string =>
  `in ${count} von ${total} ${total === 1 ? 'Fall' : 'Fällen'}`;

const summarize: CompleteMessages['yourLeadSummary'] = (rounds, now, best, worst) =>
  `nach ${rounds} ${rounds === 1 ? 'Runde' : 'Runden'} beträgt ${signed(now)}. ` +
  `Der beste Stand war ${signed(best)}, der schlechteste ${signed(worst)}.`;

/** German. Model-written, and not checked by a native speaker. */
const de: CompleteMessages = {
  locale: 'de',
  moves: { rock: 'Stein', paper: 'Papier', scissors: 'Schere', lizard: 'Echse', spock: 'Spock' },
  verbs: {
    beats: 'schlägt',
    covers: 'bedeckt',
    crushes: 'zermalmt',
    cuts: 'schneidet',
    decapitates: 'köpft',
    disproves: 'widerlegt',
    eats: 'frisst',
    poisons: 'vergiftet',
    smashes: 'zertrümmert',
    vaporizes: 'verdampft',
  },
  names: { Player: 'Spieler', Computer: 'Computer', 'Player 2': 'Spieler 2' },
  you: YOU,
  number: String,
  sameName: (name, seat) => `${name} (${seat})`,
  score: (name1, score1, name2, score2) => `Spielstand: ${name1} ${score1}, ${name2} ${score2}.`,
  firstTo: (count) => `Bis ${count} ${count === 1 ? 'Sieg' : 'Siege'}`,
  pick: 'Wähle deinen Zug',
  pickBy: (name) => `${name}, wähle deinen Zug`,
  countdown: () => ['schnick', 'schnack', 'schnuck'],
  comma: ', ',
  versus: 'gegen',
  played: (name1, move1, name2, move2) => `${played(name1, move1)} ${played(name2, move2)}`,
  beats: (winner, verb, loser) => `${winner} ${verb} ${loser}`,
  tie: 'Remis',
  bothPlayed: (move) => `Beide haben ${move} gewählt`,
  ties: (move1, move2) => `${move1} und ${move2} sind gleich stark`,
  winsRound: (name) => `${wins(name)} die Runde`,
  winsMatch: (name, won, lost) => `${wins(name)} die Partie mit ${won}:${lost}`,
  youWinRound: 'Du gewinnst die Runde',
  youWinMatch: (won, lost) => `Du gewinnst die Partie mit ${won}:${lost}`,
  wins: (name) => `${wins(name)} die Partie`,
  youWin: 'Du gewinnst die Partie',
  gameOver: 'Das Spiel ist vorbei',
  left: (name) => `${has(name ?? YOU)} das Spiel verlassen.`,
  timedOut: (name) => `${has(name ?? YOU)} nicht rechtzeitig gewählt.`,
  endedByHost: 'Die Spielleitung hat das Spiel beendet.',
  timeUp: 'Die Zeit ist abgelaufen.',
  sending: 'Dein Zug wird gesendet',
  waitingFor: (name) => `Warten auf ${accusative(name)}`,
  staysHidden: 'Dein Zug bleibt verdeckt, bis beide gewählt haben.',
  picked: (name) => `${has(name)} gewählt`,
  failed: 'Das hat nicht geklappt. Versuch es noch einmal.',
  unsaved: 'Dieses Spiel wird nicht gespeichert.',
  passTo: (name) => (isYou(name) ? 'Du bist dran' : `Gib weiter an ${name}`),
  hasPicked: (name) => `${has(name)} gewählt. Der Zug bleibt verdeckt.`,
  ready: (name) => (isYou(name) ? 'Du bist bereit' : `${name} ist bereit`),
  rematch: 'Revanche',
  history: 'Verlauf',
  noRounds: 'Noch keine Runden',
  matchTitle: (number, score1, score2) => `Partie ${number} · ${score1}:${score2}`,
  unfinished: 'Nicht beendet',
  pairing: (move1, move2) => `${move1} gegen ${move2}`,
  won: 'Gewonnen',
  lost: 'Verloren',
  wonBy: (name) => `Sieg für ${accusative(name)}`,
  older: 'Ältere',
  newer: 'Neuere',

  expected: 'Was der Computer erwartet hat',
  noForecast: 'Spiel eine Runde, um zu sehen, womit er gerechnet hat.',
  percent: (chance) => `${Math.round(100 * chance)}\u00a0%`,
  call: (move) => `Er hat ${move} erwartet`,
  callRight: ' und lag richtig.',
  callBluff: ', aber geblufft.',
  callWrong: ' und lag falsch.',
  noCall: 'Er hat geraten',
  guess: 'Er konnte dich nicht einschätzen.',
  hunchOverall: (move) => `Insgesamt sprachen deine bisherigen Züge für ${move}.`,
  favourite: (move, count, total) => `Bis dahin hattest du ${times(count, total)} ${move} gewählt.`,
  afterMove: (previous, move, count, total) =>
    `Nach ${previous} hattest du ${times(count, total)} ${move} gewählt.`,
  afterComputerMove: (previous, move, count, total) =>
    `Nach seinem Zug ${previous} hattest du ${times(count, total)} ${move} gewählt.`,
  afterOutcome: (outcome, change, count, total, move, order) =>
    `Nach ${OUTCOMES[outcome]} hattest du ${times(count, total)} ${changed(change, order)}. ` +
    `Das sprach für ${move}.`,
  hunchRepeat: (move) =>
    `Du hast zweimal hintereinander ${move} gewählt. Viele bleiben dann bei ${move}.`,
  hunchTurn: (move1, move2, next) =>
    `Du hast ${move1} gewählt, dann ${move2}. Viele machen mit ${next} weiter.`,
  hunchCounter: (previous, next) =>
    `Er hat zweimal hintereinander ${previous} gewählt. Viele antworten mit ${next}.`,
  hunchRun: (moves, move, count, total) =>
    `Nach ${moves.join(', ')} hattest du ${times(count, total)} ${move} gewählt.`,
  hunchChange: (change, count, total, move, order) =>
    `Du hattest ${times(count, total)} ${changed(change, order)}. Das sprach für ${move}.`,

  reading: 'Wie er dich einschätzt',
  rightCalls: (count, total) =>
    total
      ? `Er lag ${times(count, total)} richtig, geratene Runden nicht mitgezählt.`
      : 'Er hat nur geraten.',
  yourTell: 'Das verrät dich:',
  caughtOn: 'Er hat es gemerkt.',
  missedTell: 'Das ist ihm entgangen.',
  tellAlways: (move) => `Du hast jedes Mal ${move} gewählt`,
  tellOrder: (moves) => `Du hast der Reihe nach ${moves.join(', ')} gewählt`,
  tellTwice: 'Du hast jeden Zug zweimal gewählt und dann gewechselt',
  tellCycle: (moves) => `Du hast immer wieder die Folge ${moves.join(', ')} gespielt`,
  tellFavourite: (move, count, total) => `Du hast ${times(count, total)} ${move} gewählt`,
  tellAfterMove: (previous, move, count, total) =>
    `Nach ${previous} hast du ${times(count, total)} ${move} gewählt`,
  tellAfterComputerMove: (previous, move, count, total) =>
    `Nach seinem Zug ${previous} hast du ${times(count, total)} ${move} gewählt`,
  tellAfterOutcome: (outcome, change, count, total, order) =>
    `Nach ${OUTCOMES[outcome]} hast du ${times(count, total)} ${changed(change, order)}`,
  lately: (tell, rounds) => `${tell} (in den letzten ${rounds} Runden)`,
  roundRow: 'Runde',
  guessed: 'rät',
  expectedRow: 'Erwartet',
  readRound: (round, move, expected) =>
    `Runde ${round}: Er hat ${expected ? `${expected} erwartet` : 'geraten'}, und du hast ${move} gewählt.`,

  lead: (name) => `${isYou(name) ? 'Dein Vorsprung' : `Vorsprung von ${name}`} in Rundensiegen`,
  yourLead: 'Dein Vorsprung in Rundensiegen',
  signed,
  ahead: signed,
  behind: (lead) => signed(-lead),
  leadNow: 'Jetzt',
  leadSummary: (name, ...figures) =>
    `${isYou(name) ? 'Dein Vorsprung' : `Der Vorsprung von ${name}`} ${summarize(...figures)}`,
  yourLeadSummary: (...figures) => `Dein Vorsprung ${summarize(...figures)}`,
  outcomes: 'Runden',
  movesBy: (name) => (isYou(name) ? 'Deine Züge' : `Züge von ${name}`),
  longestStreak: 'Längste Siegesserie',
  rules: 'Regeln',
};

export default de;
