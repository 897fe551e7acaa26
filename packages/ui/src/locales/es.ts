import type { CompleteMessages } from '../messages/messages.js';

const YOU = 'Tú';
const OUTCOMES = { win: 'ganar', lose: 'perder', tie: 'empatar' };
const CHANGES = {
  repeat: 'repetido tu jugada',
  up: 'cambiado a la jugada que gana a tu anterior',
  down: 'cambiado a la jugada que pierde contra tu anterior',
};
const changed = (change: keyof typeof CHANGES, order?: string[]): string =>
  order ? `seguido el orden ${order.join(', ')}` : CHANGES[change];

const signed = (lead: number): string => (lead > 0 ? `+${lead}` : lead < 0 ? `−${-lead}` : '0');

// A player may be named "Tú", and the words around the name must then agree with it.
const isYou = (name: string): boolean => name.toLowerCase() === YOU.toLowerCase();
const wins = (name: string): string => (isYou(name) ? 'Ganas' : `${name} gana`);
const picked = (name: string): string => (isYou(name) ? 'Ya elegiste' : `${name} ya eligió`);

const played = (name: string, move: string): string =>
  `${name} ${isYou(name) ? 'sacaste' : 'sacó'} ${move}.`;

const times = (count: number, total: number): string =>
  `${count} ${count === 1 ? 'vez' : 'veces'} de ${total}`;

const summarize: CompleteMessages['yourLeadSummary'] = (rounds, now, best, worst) =>
  `tras ${rounds} ${rounds === 1 ? 'ronda' : 'rondas'} es de ${signed(now)}. ` +
  `Fue de ${signed(best)} en el mejor momento y de ${signed(worst)} en el peor.`;

/** Spanish. Model-written, and not checked by a native speaker. */
const es: CompleteMessages = {
  locale: 'es',
  moves: { rock: 'piedra', paper: 'papel', scissors: 'tijera', lizard: 'lagarto', spock: 'Spock' },
  verbs: {
    beats: 'gana',
    covers: 'envuelve',
    crushes: 'aplasta',
    cuts: 'corta',
    decapitates: 'decapita',
    disproves: 'desautoriza',
    eats: 'devora',
    poisons: 'envenena',
    smashes: 'rompe',
    vaporizes: 'vaporiza',
  },
  names: { Player: 'Jugador', Computer: 'Máquina', 'Player 2': 'Jugador 2' },
  you: YOU,
  number: String,
  sameName: (name, seat) => `${name} (${seat})`,
  score: (name1, score1, name2, score2) => `Marcador: ${name1} ${score1}, ${name2} ${score2}.`,
  firstTo: (count) => `A ${count} ${count === 1 ? 'victoria' : 'victorias'}`,
  pick: 'Elige tu jugada',
  pickBy: (name) => `${name}, elige tu jugada`,
  countdown: (moves) => (moves.length === 3 ? moves : ['tres', 'dos', 'uno']),
  comma: ', ',
  versus: 'contra',
  played: (name1, move1, name2, move2) => `${played(name1, move1)} ${played(name2, move2)}`,
  beats: (winner, verb, loser) => `${winner} ${verb} a ${loser}`,
  tie: 'Empate',
  bothPlayed: (move) => `Ambos sacaron ${move}`,
  ties: (move1, move2) => `${move1} empata con ${move2}`,
  winsRound: (name) => `${wins(name)} la ronda`,
  winsMatch: (name, won, lost) => `${wins(name)} la partida, ${won}–${lost}`,
  youWinRound: 'Ganas la ronda',
  youWinMatch: (won, lost) => `Ganas la partida, ${won}–${lost}`,
  wins: (name) => `${wins(name)} la partida`,
  youWin: 'Ganas la partida',
  gameOver: 'El juego ha terminado',
  left: (name) =>
    name === null || isYou(name) ? 'Saliste del juego.' : `${name} salió del juego.`,
  timedOut: (name) =>
    name === null || isYou(name) ? 'Te quedaste sin tiempo.' : `${name} se quedó sin tiempo.`,
  endedByHost: 'El organizador terminó el juego.',
  timeUp: 'Se acabó el tiempo.',
  sending: 'Enviando tu jugada',
  waitingFor: (name) => (isYou(name) ? 'Esperándote' : `Esperando a ${name}`),
  staysHidden: 'Tu jugada sigue oculta hasta que ambos elijan.',
  picked,
  failed: 'No se pudo enviar. Inténtalo de nuevo.',
  unsaved: 'Este juego no se está guardando.',
  passTo: (name) => (isYou(name) ? 'Te toca' : `Pásaselo a ${name}`),
  hasPicked: (name) => `${picked(name)}. ${isYou(name) ? 'Tu' : 'Su'} jugada sigue oculta.`,
  ready: (name) => `Soy ${isYou(name) ? 'yo' : name}`,
  rematch: 'Revancha',
  history: 'Historial',
  noRounds: 'Aún no hay rondas',
  matchTitle: (number, score1, score2) => `Partida ${number} · ${score1}–${score2}`,
  unfinished: 'Sin terminar',
  pairing: (move1, move2) => `${move1} contra ${move2}`,
  won: 'Ganada',
  lost: 'Perdida',
  wonBy: (name) => (isYou(name) ? 'Ganaste' : `Ganó ${name}`),
  older: 'Anteriores',
  newer: 'Siguientes',

  expected: 'Lo que esperaba la máquina',
  noForecast: 'Juega una ronda para ver qué creía que ibas a sacar.',
  percent: (chance) => `${Math.round(100 * chance)}\u00a0%`,
  call: (move) => `Esperaba ${move}`,
  callRight: ', y acertó.',
  callBluff: ', pero fue de farol.',
  callWrong: ', y falló.',
  noCall: 'Probó suerte',
  guess: 'No tenía claro qué ibas a sacar.',
  hunchOverall: (move) => `En conjunto, tus jugadas anteriores apuntaban a ${move}.`,
  favourite: (move, count, total) =>
    `Hasta entonces, habías sacado ${move} ${times(count, total)}.`,
  afterMove: (previous, move, count, total) =>
    `Después de sacar ${previous}, habías sacado ${move} ${times(count, total)}.`,
  afterComputerMove: (previous, move, count, total) =>
    `Después de que ella sacara ${previous}, habías sacado ${move} ${times(count, total)}.`,
  afterOutcome: (outcome, change, count, total, move, order) =>
    `Después de ${OUTCOMES[outcome]}, habías ${changed(change, order)} ${times(count, total)}. ` +
    `Eso apuntaba a ${move}.`,
  hunchRepeat: (move) =>
    `Sacaste ${move} dos veces seguidas. La gente suele volver a sacar ${move}.`,
  hunchTurn: (move1, move2, next) =>
    `Sacaste ${move1} y luego ${move2}. La gente suele seguir con ${next}.`,
  hunchCounter: (previous, next) =>
    `Ella sacó ${previous} dos veces seguidas. La gente suele responder con ${next}.`,
  hunchRun: (moves, move, count, total) =>
    `Después de sacar ${moves.join(', ')}, habías sacado ${move} ${times(count, total)}.`,
  hunchChange: (change, count, total, move, order) =>
    `Habías ${changed(change, order)} ${times(count, total)}. Eso apuntaba a ${move}.`,

  reading: 'Cómo te lee',
  rightCalls: (count, total) =>
    total
      ? `Acertó ${times(count, total)}, sin contar cuando probó suerte.`
      : 'Solo ha probado suerte.',
  yourTell: 'Lo que te delata:',
  caughtOn: 'Se dio cuenta.',
  missedTell: 'No se dio cuenta.',
  tellAlways: (move) => `sacaste ${move} todas las veces`,
  tellOrder: (moves) => `sacaste ${moves.join(', ')}, en ese orden`,
  tellTwice: 'sacaste cada jugada dos veces y luego cambiaste',
  tellCycle: (moves) => `repetiste una y otra vez ${moves.join(', ')}`,
  tellFavourite: (move, count, total) => `sacaste ${move} ${times(count, total)}`,
  tellAfterMove: (previous, move, count, total) =>
    `después de sacar ${previous}, sacaste ${move} ${times(count, total)}`,
  tellAfterComputerMove: (previous, move, count, total) =>
    `después de que ella sacara ${previous}, sacaste ${move} ${times(count, total)}`,
  tellAfterOutcome: (outcome, change, count, total, order) =>
    `después de ${OUTCOMES[outcome]}, has ${changed(change, order)} ${times(count, total)}`,
  lately: (tell, rounds) => `${tell} en las últimas ${rounds} rondas`,
  roundRow: 'Ronda',
  guessed: 'al azar',
  expectedRow: 'Esperaba',
  readRound: (round, move, expected) =>
    `Ronda ${round}: ${expected ? `esperaba ${expected}` : 'probó suerte'}, y sacaste ${move}.`,

  lead: (name) => `${isYou(name) ? 'Tu ventaja' : `Ventaja de ${name}`} en rondas ganadas`,
  yourLead: 'Tu ventaja en rondas ganadas',
  signed,
  ahead: signed,
  behind: (lead) => signed(-lead),
  leadNow: 'Ahora',
  leadSummary: (name, ...figures) =>
    `${isYou(name) ? 'Tu ventaja' : `La ventaja de ${name}`} ${summarize(...figures)}`,
  yourLeadSummary: (...figures) => `Tu ventaja ${summarize(...figures)}`,
  outcomes: 'Rondas',
  movesBy: (name) => (isYou(name) ? 'Tus jugadas' : `Jugadas de ${name}`),
  longestStreak: 'Mejor racha de victorias',
  rules: 'Reglas',
};

export default es;
