/** Pitches in hertz, played one after another. */
export const TUNES = {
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

/** Call it during a tap or a key press: browsers let sound start at no other time. */
export function wakeSpeaker(): void {
  audio ??= new AudioContext();
  void resume(audio);
}

/** Whether the audio came back. Safari may refuse while a call or another app interrupts it. */
const resume = (context: AudioContext): Promise<boolean> =>
  context.resume().then(
    () => true,
    () => false,
  );

/** Lets go of the device's audio. */
export function restSpeaker(): void {
  void audio?.close();
  audio = undefined;
}

/** Plays a tune if the speaker is awake, and returns a function that cuts it short. */
export function playTune(tune: keyof typeof TUNES, secondsApart = 0.11): (() => void) | undefined {
  const context = audio;
  if (!context) return;
  let notes: OscillatorNode[] = [];
  let deadline = performance.now() + LATE_MS;
  const start = (): void => {
    if (performance.now() < deadline) notes = startNotes(context, TUNES[tune], secondsApart);
  };
  // The audio's clock stands still unless it runs, so notes set meanwhile would all sound at once.
  if (context.state === 'running') start();
  else void resume(context).then((isBack) => isBack && start());
  return () => {
    deadline = 0;
    for (const note of notes) note.stop();
  };
}

function startNotes(
  context: AudioContext,
  pitches: number[],
  secondsApart: number,
): OscillatorNode[] {
  return pitches.map((frequency, index) => {
    const start = context.currentTime + index * secondsApart;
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
    return note;
  });
}
