import ui from '@roshambo/ui/locales/ar';
import type { CompleteMessages } from './complete-messages.js';
import { inUnits } from './in-units.js';

/** With Arabic-Indic digits. */
const LOCALE = 'ar-u-nu-arab';
const plurals = new Intl.PluralRules('ar');

/** A count of wins, as it reads after a verb. */
function victories(count: number): string {
  const form = plurals.select(count);
  if (form === 'one') return 'انتصارًا واحدًا';
  if (form === 'two') return 'انتصارين';
  const noun = form === 'few' ? 'انتصارات' : form === 'many' ? 'انتصارًا' : 'انتصار';
  return `${ui.number(count)} ${noun}`;
}

/** Arabic, with the words of `@roshambo/ui`. Model-written, and not checked by a native speaker. */
const ar: CompleteMessages = {
  ...ui,
  joining: 'جارٍ الانضمام…',
  invite: 'ادعُ صديقًا',
  inviteHint: 'أول من ينضم عبر هذا الرابط يلعب معك.',
  copyLink: 'نسخ الرابط',
  copied: 'تم النسخ',
  reconnecting: 'لا يوجد اتصال. جارٍ إعادة المحاولة…',
  rematchOffered: 'صديقك يريد مباراة أخرى',
  rematchAsked: 'في انتظار مباراة أخرى…',
  roomFull: 'اكتمل عدد اللاعبين في هذه اللعبة.',
  noRoom: 'هذا الرابط منتهي الصلاحية أو غير صحيح.',
  roomFullHint: 'إن كنت أحد لاعبَيها، فاستخدم المتصفح الذي لعبت فيه.',
  roomOver: 'انتهت هذه اللعبة.',
  forbidden: 'هذه اللعبة غير متاحة لك.',
  tooMany: 'هذه اللعبة مزدحمة. حاول لاحقًا.',
  roomFailed: 'تعذّر فتح هذه اللعبة.',
  watchHint: 'يمكن لكل من لديه الرابط أن يشاهد.',
  watch: 'مشاهدة',
  copyByHand: 'انسخ الرابط المحدّد',
  nobodyYet: 'في انتظار انضمام لاعب…',
  friend: 'صديقك',
  invited: 'لديك دعوة للّعب',
  invitedBy: (name) => `دعوة للّعب من ${name}`,
  terms: (wins) => (wins ? `يفوز أول من يحقّق ${victories(wins)}.` : 'العب قدر ما تشاء.'),
  yourName: 'اسمك',
  optional: 'اختياري',
  join: 'انضمام',
  nameTooLong: 'هذا الاسم طويل جدًا.',
  seatNotKept: 'التخزين محظور. إذا أعدت تحميل هذه الصفحة أو أغلقتها، فستفقد مقعدك.',
  joined: (name) => `${name} في اللعبة الآن`,
  away: (name) => `${name} خارج اللعبة حاليًا.`,
  pickSaved: 'اختيارك محفوظ.',
  secondsLeft: (seconds) => `المتبقي: ${inUnits(LOCALE, seconds, 'second')}`,
  leave: 'مغادرة',
  leaveQuestion: 'هل تريد مغادرة هذه اللعبة؟',
  leaveInvitation: 'لن يتمكن أحد من الانضمام.',
  leaveMatch: (name) => `ستُحسم المباراة لصالح ${name}.`,
  leaveRematch: 'لن تكون هناك مباراة أخرى.',
  leaveEndless: 'ستنتهي بلا فائز.',
  leaveForGood: 'مغادرة نهائيًا',
  stay: 'البقاء',
  leaveFailed: ui.failed,
  awayTag: () => 'خارج اللعبة',
  notHereYet: 'في انتظار الحضور',
  keepOpen: 'لا يوجد اتصال. أبقِ هذه الصفحة مفتوحة.',
  pickAgain: 'لم يصل اختيارك. اختر مرة أخرى.',
  timeLeft: (count, unit) => `المتبقي: ${inUnits(LOCALE, count, unit)}`,
  hurry: 'أوشك الوقت على الانتهاء. اختر حركتك.',
  tryAgain: 'إعادة المحاولة',
  watching: 'أنت تشاهد',
  nobodyJoined: 'لم ينضم أحد',
  withdrawn: 'سُحبت الدعوة.',
};

export default ar;
