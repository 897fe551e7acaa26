import type { LiveGame } from '@roshambo/core';
import type { ReactNode } from 'react';
import { usePreference } from '../../data/use-preference.js';
import { playTune, wakeSpeaker } from './speaker.js';
import { useSound } from './use-sound.js';
import './sound-button.css';

/** A game's sound, and its switch. It is off until switched on. */
export function SoundButton({ game }: { game: LiveGame<string> }): ReactNode {
  const [sound, setSound] = usePreference('sound');
  const isOn = sound === 'on';
  useSound(game, isOn);

  function toggle(): void {
    setSound(isOn ? '' : 'on');
    if (isOn) return;
    wakeSpeaker();
    playTune('switchedOn');
  }

  return (
    <button className="sound" title="Sound" aria-label="Sound" aria-pressed={isOn} onClick={toggle}>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d="M3 9h4l5-4v14l-5-4H3z" />
        <path d={isOn ? 'M16 9q2 3 0 6m3-9q5 6 0 12' : 'M16 9l6 6m0-6l-6 6'} />
      </svg>
    </button>
  );
}
