// A verb would have to agree with a player's gender, so sentences about a name are built on nouns.
import type { CompleteMessages } from '../messages/messages.js';

const YOU = 'أنت';
const OUTCOMES = { win: 'الفوز', lose: 'الخسارة', tie: 'التعادل' };
const CHANGES = {
  repeat: 'كرّرت حركتك',
  up: 'انتقلت إلى الحركة التي تغلب حركتك السابقة',
  down: 'انتقلت إلى الحركة التي تخسر أمام حركتك السابقة',
};
const changed = (change: keyof typeof CHANGES, order?: string[]): string =>
  order ? `اتّبعت الترتيب ${order.join(' ثم ')}` : CHANGES[change];

const number: (value: number) => string = new Intl.NumberFormat('ar-u-nu-arab').format;
const signed = new Intl.NumberFormat('ar-u-nu-arab', { signDisplay: 'exceptZero' }).format;
const plurals = new Intl.PluralRules('ar');

/** A player may be named "أنت". A right-to-left name arrives between two invisible marks. */
const isYou = (name: string): boolean => name.replace(/\p{Bidi_Control}/gu, '') === YOU;

/** A noun and whose it is. "Your" is a suffix, and not a word of its own. */
const of = (noun: string, name: string): string => (isYou(name) ? `${noun}ك` : `${noun} ${name}`);

/** A count of rounds, as it reads after a preposition. */
function rounds(count: number): string {
  const form = plurals.select(count);
  if (form === 'one') return 'جولة واحدة';
  if (form === 'two') return 'جولتين';
  return `${number(count)} ${form === 'few' ? 'جولات' : 'جولة'}`;
}

const times = (count: number, total: number): string =>
  `في ${rounds(count)} من أصل ${number(total)}`;

const against = (score1: number, score2: number): string =>
  `${number(score1)} مقابل ${number(score2)}`;

const summarize: CompleteMessages['yourLeadSummary'] = (played, now, best, worst) =>
  `بعد ${rounds(played)} هو ${signed(now)}. ` +
  `بلغ ${signed(best)} في أفضل حالاته و${signed(worst)} في أسوئها.`;

/** Modern Standard Arabic, with Arabic-Indic digits. Model-written, and not checked by a native speaker. */
const ar: CompleteMessages = {
  locale: 'ar',
  moves: { rock: 'الحجر', paper: 'الورق', scissors: 'المقص', lizard: 'السحلية', spock: 'سبوك' },
  verbs: {
    beats: 'يغلب',
    covers: 'يغطي',
    crushes: 'يسحق',
    cuts: 'يقص',
    decapitates: 'يقطع رأس',
    disproves: 'يدحض',
    eats: 'تأكل',
    poisons: 'تسمّم',
    smashes: 'يحطّم',
    vaporizes: 'يبخّر',
  },
  names: { Player: 'اللاعب', Computer: 'الحاسوب', 'Player 2': 'اللاعب الثاني' },
  you: YOU,
  number,
  sameName: (name, seat) => `${name} (${number(seat)})`,
  score: (name1, score1, name2, score2) =>
    `النتيجة: ${name1} ${number(score1)}، ${name2} ${number(score2)}.`,
  firstTo: (wins) => `الحسم عند ${number(wins)}`,
  pick: 'اختر حركتك',
  pickBy: (name) => `${of('دور', name)} للاختيار`,
  countdown: () => ['ثلاثة', 'اثنان', 'واحد'],
  comma: '، ',
  versus: 'ضد',
  played: (name1, move1, name2, move2) => `${name1}: ${move1}، ${name2}: ${move2}.`,
  beats: (winner, verb, loser) => `${winner} ${verb} ${loser}`,
  tie: 'تعادل',
  bothPlayed: (move) => `اختار الطرفان ${move}`,
  ties: (move1, move2) => `تعادل بين ${move1} و${move2}`,
  winsRound: (name) => `الجولة ${of('لصالح', name)}`,
  winsMatch: (name, won, lost) => `المباراة ${of('لصالح', name)}، ${against(won, lost)}`,
  youWinRound: 'فزت بالجولة',
  youWinMatch: (won, lost) => `فزت بالمباراة، ${against(won, lost)}`,
  wins: (name) => `المباراة ${of('لصالح', name)}`,
  youWin: 'فزت بالمباراة',
  gameOver: 'انتهت اللعبة',
  left: (name) =>
    name === null || isYou(name) ? 'لقد غادرت اللعبة.' : `انتهت اللعبة بمغادرة ${name}.`,
  timedOut: (name) => `نفد ${of('وقت', name ?? YOU)}.`,
  endedByHost: 'أنهى المنظّم اللعبة.',
  timeUp: 'انتهى الوقت.',
  sending: 'جارٍ إرسال اختيارك',
  waitingFor: (name) => `في ${of('انتظار', name)}`,
  staysHidden: 'تبقى حركتك مخفية حتى يختار الطرفان.',
  picked: (name) => `${of('اختيار', name)} جاهز`,
  failed: 'تعذّر الإرسال. حاول مرة أخرى.',
  unsaved: 'لا يجري حفظ هذه اللعبة.',
  passTo: (name) => (isYou(name) ? 'حان دورك' : `مرّر الجهاز إلى ${name}`),
  hasPicked: (name) => `${of('اختيار', name)} جاهز، وسيبقى مخفيًا.`,
  ready: (name) => (isYou(name) ? 'أنا هنا' : `أنا ${name}`),
  rematch: 'مباراة أخرى',
  history: 'السجل',
  noRounds: 'لا جولات بعد',
  matchTitle: (match, score1, score2) => `المباراة ${number(match)}: ${against(score1, score2)}`,
  unfinished: 'غير مكتملة',
  pairing: (move1, move2) => `${move1} ضد ${move2}`,
  won: 'فوز',
  lost: 'خسارة',
  wonBy: (name) => `${of('فوز', name)}`,
  older: 'الأقدم',
  newer: 'الأحدث',

  expected: 'ما توقّعه الحاسوب',
  noForecast: 'العب جولة لترى ما ظنّ أنك ستختاره.',
  percent: (chance) => `${number(Math.round(100 * chance))}٪`,
  call: (move) => `توقّع ${move}`,
  callRight: '، وأصاب.',
  callBluff: '، لكنه راوغ.',
  callWrong: '، وأخطأ.',
  noCall: 'لجأ إلى التخمين',
  guess: 'لم يتّضح له أسلوبك.',
  hunchOverall: (move) => `حركاتك السابقة في مجملها رجّحت ${move}.`,
  favourite: (move, count, total) => `حتى ذلك الحين، كنت قد اخترت ${move} ${times(count, total)}.`,
  afterMove: (previous, move, count, total) =>
    `بعد اختيارك ${previous}، كنت قد اخترت ${move} ${times(count, total)}.`,
  afterComputerMove: (previous, move, count, total) =>
    `بعد اختياره ${previous}، كنت قد اخترت ${move} ${times(count, total)}.`,
  afterOutcome: (outcome, change, count, total, move, order) =>
    `بعد ${OUTCOMES[outcome]}، كنت قد ${changed(change, order)} ${times(count, total)}. ` +
    `وهذا ما رجّح ${move}.`,
  hunchRepeat: (move) => `اخترت ${move} مرتين متتاليتين. كثيرًا ما يختار الناس ${move} مرة أخرى.`,
  hunchTurn: (move1, move2, next) =>
    `اخترت ${move1} ثم ${move2}. كثيرًا ما ينتقل الناس بعدها إلى ${next}.`,
  hunchCounter: (previous, next) =>
    `اختار ${previous} مرتين متتاليتين. كثيرًا ما يردّ الناس باختيار ${next}.`,
  hunchRun: (moves, move, count, total) =>
    `بعد اختيارك ${moves.join(' ثم ')}، كنت قد اخترت ${move} ${times(count, total)}.`,
  hunchChange: (change, count, total, move, order) =>
    `كنت قد ${changed(change, order)} ${times(count, total)}. وهذا ما رجّح ${move}.`,

  reading: 'كيف يقرأ أسلوبك',
  rightCalls: (count, total) =>
    total
      ? `عدد توقّعاته الصائبة: ${number(count)} من أصل ${number(total)}، دون احتساب التخمينات.`
      : 'اكتفى بالتخمين.',
  yourTell: 'ما يكشفك:',
  caughtOn: 'وقد انتبه لذلك.',
  missedTell: 'ولم ينتبه لذلك.',
  tellAlways: (move) => `اخترت ${move} في كل مرة`,
  tellOrder: (moves) => `اخترت ${moves.join(' ثم ')}، بهذا الترتيب`,
  tellTwice: 'اخترت كل حركة مرتين ثم غيّرتها',
  tellCycle: (moves) => `واصلت تكرار التسلسل: ${moves.join(' ثم ')}`,
  tellFavourite: (move, count, total) => `اخترت ${move} ${times(count, total)}`,
  tellAfterMove: (previous, move, count, total) =>
    `بعد اختيارك ${previous}، اخترت ${move} ${times(count, total)}`,
  tellAfterComputerMove: (previous, move, count, total) =>
    `بعد اختياره ${previous}، اخترت ${move} ${times(count, total)}`,
  tellAfterOutcome: (outcome, change, count, total, order) =>
    `بعد ${OUTCOMES[outcome]}، ${changed(change, order)} ${times(count, total)}`,
  lately: (tell, count) => `${tell} خلال آخر ${rounds(count)}`,
  roundRow: 'الجولة',
  guessed: 'تخمين',
  expectedRow: 'المتوقَّع',
  readRound: (round, move, expected) =>
    `الجولة ${number(round)}: ${expected ? `توقّع ${expected}` : 'لجأ إلى التخمين'}، واخترت ${move}.`,

  lead: (name) => `فارق الجولات ${of('لصالح', name)}`,
  yourLead: 'فارق الجولات لصالحك',
  signed,
  ahead: signed,
  behind: (lead) => signed(-lead),
  leadNow: 'الآن',
  leadSummary: (name, ...figures) => `الفارق ${of('لصالح', name)} ${summarize(...figures)}`,
  yourLeadSummary: (...figures) => `الفارق لصالحك ${summarize(...figures)}`,
  outcomes: 'الجولات',
  movesBy: (name) => `${of('حركات', name)}`,
  longestStreak: 'أطول سلسلة انتصارات',
  rules: 'القواعد',
};

export default ar;
