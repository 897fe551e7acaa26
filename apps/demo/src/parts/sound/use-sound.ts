import type { LiveGame } from '@roshambo/core';
import { useEffect, useEffectEvent, useRef } from 'react';
import { usePreference } from '../../data/use-preference.js';
import { isGoodNews } from '../good-news.js';
import { playTune, TUNES, wakeSpeaker } from './speaker.js';

function resultOf(game: LiveGame<string>): keyof typeof TUNES {
  const winner = game.allRounds.at(-1)?.winner;
  if (!winner) return 'tie';
  if (isGoodNews(game, winner)) return game.winner ? 'matchWon' : 'roundWon';
  return game.winner ? 'matchLost' : 'roundLost';
}

/** Sounds the countdown and each result. It knows only what the board shows, so it tells no more. */
export function useSound(game: LiveGame<string>): void {
  const isOn = usePreference('sound')[0] === 'on';
  useEffect(() => {
    if (!isOn) return;
    const events = ['click', 'keydown'];
    for (const type of events) addEventListener(type, wakeSpeaker, true);
    return () => events.forEach((type) => removeEventListener(type, wakeSpeaker, true));
  }, [isOn]);

  const countdown = game.phase === 'revealing' && game.revealDelay;
  const soundBeats = useEffectEvent(
    (ms: number) => isOn && playTune('beats', ms / 1000 / TUNES.beats.length),
  );
  useEffect(() => {
    if (countdown) soundBeats(countdown);
  }, [countdown]);

  const played = game.allRounds.length;
  const heard = useRef(played);
  const soundResult = useEffectEvent(() => isOn && !game.resumed && playTune(resultOf(game)));
  useEffect(() => {
    if (played > heard.current) soundResult();
    heard.current = played;
  }, [played]);
}
