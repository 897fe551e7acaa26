import ui from '@roshambo/ui/locales/de';
import type { CompleteMessages } from './complete-messages.js';
import { inUnits } from './in-units.js';

/** German, with the words of `@roshambo/ui`. Model-written, and not checked by a native speaker. */
const de: CompleteMessages = {
  ...ui,
  joining: 'Verbinden…',
  invite: 'Lade jemanden ein',
  inviteHint: 'Wer zuerst über diesen Link beitritt, spielt gegen dich.',
  copyLink: 'Link kopieren',
  copied: 'Kopiert',
  reconnecting: 'Keine Verbindung. Neuer Versuch…',
  rematchOffered: 'Dein Gegenüber will eine Revanche',
  rematchAsked: 'Warten auf die Revanche…',
  roomFull: 'Dieses Spiel ist voll.',
  noRoom: 'Dieser Link ist abgelaufen oder falsch geschrieben.',
  roomFullHint: 'Wenn du mitspielst, nimm den Browser, in dem du gespielt hast.',
  roomOver: 'Dieses Spiel ist vorbei.',
  forbidden: 'Du hast keinen Zugang zu diesem Spiel.',
  tooMany: 'Dieses Spiel ist überlastet. Versuch es später noch einmal.',
  roomFailed: 'Dieses Spiel lässt sich nicht öffnen.',
  watchHint: 'Wer den Link hat, kann zuschauen.',
  watch: 'Zuschauen',
  copyByHand: 'Markierten Link kopieren',
  nobodyYet: 'Noch ist niemand beigetreten…',
  friend: 'Dein Gegenüber',
  invited: 'Du bist zum Spielen eingeladen',
  invitedBy: (name) => `${name} lädt dich zum Spielen ein`,
  terms: (wins) =>
    wins
      ? `Wer zuerst ${wins === 1 ? 'eine Runde' : `${wins} Runden`} gewinnt, siegt.`
      : 'Spielt, so lange ihr wollt.',
  yourName: 'Dein Name',
  optional: 'Freiwillig',
  join: 'Beitreten',
  nameTooLong: 'Dieser Name ist zu lang.',
  seatNotKept:
    'Der Speicher ist gesperrt. Wenn du diese Seite neu lädst oder schließt, verlierst du deinen Platz.',
  joined: (name) => `${name} ist beigetreten`,
  away: (name) => `${name} ist abwesend.`,
  pickSaved: 'Dein Zug ist gespeichert.',
  secondsLeft: (seconds) => `Noch ${seconds} s`,
  leave: 'Verlassen',
  leaveQuestion: 'Dieses Spiel verlassen?',
  leaveInvitation: 'Dann kann niemand mehr beitreten.',
  leaveMatch: (name) => `${name} gewinnt dann die Partie.`,
  leaveRematch: 'Dann gibt es keine Revanche.',
  leaveEndless: 'Es endet dann ohne Sieger.',
  leaveForGood: 'Ja, verlassen',
  stay: 'Bleiben',
  leaveFailed: ui.failed,
  awayTag: () => 'Abwesend',
  notHereYet: 'Noch nicht da',
  keepOpen: 'Keine Verbindung. Lass diese Seite offen.',
  pickAgain: 'Dein Zug kam nicht an. Wähle noch einmal.',
  timeLeft: (count, unit) => `Noch ${inUnits('de', count, unit)}`,
  hurry: 'Die Zeit ist fast um. Wähle deinen Zug.',
  tryAgain: 'Erneut versuchen',
  watching: 'Du schaust zu',
  nobodyJoined: 'Niemand ist beigetreten',
  withdrawn: 'Die Einladung wurde zurückgezogen.',
};

export default de;
