import { holdsFocus } from '../../internal/focus.js';

/** On a shared screen, neither the focus nor the scroll may tell the next friend which move was pressed. */
export function coverTracks(moves: HTMLElement): void {
  if (holdsFocus(moves)) moves.focus({ preventScroll: true });
  moves.scrollTop = 0;
  const frame = moves.closest<HTMLElement>('.rps-board') ?? moves;
  // If it all fits on the screen, nobody has had to scroll to their move.
  if (frame.offsetHeight > moves.ownerDocument.documentElement.clientHeight) {
    moves.scrollIntoView({ block: 'start', behavior: 'instant' });
  }
}
