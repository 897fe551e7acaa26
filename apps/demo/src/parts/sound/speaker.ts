/** Pitches in hertz, played one after another. */
export const TUNES = {
  silence: [],
  beats: [196, 196, 196],
  switchedOn: [659],
  tie: [392, 392],
  roundWon: [523, 784],
  roundLost: [330, 247],
  matchWon: [523, 659, 784, 1047],
  matchLost: [330, 294, 247, 165],
};

const VOLUME = 0.25;
const ATTACK_SECONDS = 0.01;
const NOTE_SECONDS = 0.25;
/** A tune that would start later than this no longer belongs to what is on screen. */
const LATE_MS = 500;

let audio: AudioContext | undefined;
let tunesPlaying = 0;

/** Call it during a tap or a key press: browsers let sound start at no other time. */
export function wakeSpeaker(): void {
  audio ??= new AudioContext();
  void playTune('silence');
}

/**
 * Plays a tune, once the speaker has been woken. Between tunes the audio is suspended.
 * An iPhone's silent switch mutes it.
 */
export async function playTune(tune: keyof typeof TUNES, secondsApart = 0.11): Promise<void> {
  const context = audio;
  if (!context) return;
  const deadline = performance.now() + LATE_MS;
  tunesPlaying++;
  // Safari may refuse, or be slow, while a call or another app interrupts the audio.
  await context.resume().catch(() => {});
  if (context.state === 'running' && performance.now() < deadline) {
    await Promise.all(TUNES[tune].map((pitch, i) => playNote(context, pitch, i * secondsApart)));
  }
  if (--tunesPlaying === 0) await context.suspend();
}

function playNote(context: AudioContext, frequency: number, delay: number): Promise<unknown> {
  const start = context.currentTime + delay;
  const note = new OscillatorNode(context, { type: 'triangle', frequency });
  // A note that starts or stops at full volume clicks.
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(VOLUME / 100, start + NOTE_SECONDS);
  note.connect(envelope).connect(context.destination);
  note.start(start);
  note.stop(start + NOTE_SECONDS);
  return new Promise((resolve) => note.addEventListener('ended', resolve));
}
