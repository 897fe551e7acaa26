// src/pieces.tsx
import { otherSeat, type LiveGame } from '@roshambo/core';
import type { Components, HandProps } from '@roshambo/ui';
import { avatarOf } from './avatars';

function Hearts({ game }: { game: LiveGame<string> }) {
  const { players, score, winsNeeded } = game;
  const near = game.seat ?? 'player1';
  return (
    <div aria-hidden style={{ display: 'flex', justifyContent: 'space-between' }}>
      {[near, otherSeat(near)].map((seat) => (
        <div key={seat} style={{ display: 'flex', alignItems: 'center', gap: 4 }}>
          <img src={avatarOf(players[seat].name)} alt="" width={24} height={24} />
          {winsNeeded && '❤️'.repeat(winsNeeded - score[otherSeat(seat)])}
        </div>
      ))}
    </div>
  );
}

const EMOJI: Record<string, string> = { rock: '✊', paper: '✋', scissors: '✌️' };

function Hand({ state, move }: HandProps) {
  const waiting = state === 'hidden' ? '🔒' : '💭';
  return <span style={{ fontSize: 40 }}>{move ? EMOJI[move] : waiting}</span>;
}

export const pieces: Components = { Scoreboard: Hearts, Hand };
