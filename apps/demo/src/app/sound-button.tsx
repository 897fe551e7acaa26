import type { ReactNode } from 'react';
import { usePreference } from '../data/use-preference.js';
import { playTune, wakeSpeaker } from '../parts/sound/speaker.js';

/** The sound's switch. Sound is off until switched on. */
export function SoundButton(): ReactNode {
  const [sound, setSound] = usePreference('sound');
  const isOn = sound === 'on';

  function toggle(): void {
    setSound(isOn ? '' : 'on');
    if (isOn) return;
    wakeSpeaker();
    void playTune('switchedOn');
  }

  return (
    <button
      className="link sound"
      title="Sound"
      aria-label="Sound"
      aria-pressed={isOn}
      onClick={toggle}
    >
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d="M3 9h4l5-4v14l-5-4H3z" />
        <path d={isOn ? 'M16 9q2 3 0 6m3-9q5 6 0 12' : 'M16 9l6 6m0-6l-6 6'} />
      </svg>
    </button>
  );
}
