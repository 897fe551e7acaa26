import type { MatchState } from '@roshambo/core';
import { holdsFocus } from '../../internal/focus.js';

/** Whether the moves take several rows and so much of the screen that one may have to scroll to a move. */
function areTall(moves: HTMLElement): boolean {
  const row = moves.firstElementChild?.clientHeight ?? 0;
  const screen = moves.ownerDocument.documentElement.clientHeight;
  return moves.clientHeight > Math.max(row * 1.5, screen / 3);
}

/** On a shared screen, neither the focus nor the scroll may tell the next friend which move was pressed. */
export function coverTracks(moves: HTMLElement, picked: MatchState['picked']): void {
  if (holdsFocus(moves)) moves.focus({ preventScroll: true });
  // The second pick is no secret, and a scroll could bring Rematch under the finger.
  if (picked.player1 || picked.player2) return;
  moves.scrollTop = 0;
  // The hand-over is above the moves, and so comes into view.
  if (areTall(moves)) moves.scrollIntoView({ block: 'end', behavior: 'instant' });
}
