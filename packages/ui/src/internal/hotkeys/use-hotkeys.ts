import { useEffect, type RefObject } from 'react';
import { assignKeys, moveForKey, type Keys } from './keys.js';

/** Where hotkeys listen, and which keys they use. */
export interface HotkeyOptions<M extends string = string> {
  /** "game", the default, listens while the focus is in the game. "page" listens everywhere. */
  scope?: 'game' | 'page';
  /** Keys of your own for some or all moves: `{ rock: 'a' }`. */
  keys?: Readonly<Partial<Record<M, string>>>;
}

const FIELDS =
  'textarea,select,input:not([type=radio],[type=checkbox]),[contenteditable]:not([contenteditable=false]),[role=textbox]';

/** Whether a key press is meant for something else: a shortcut, a field or a dialog. */
function isTaken(event: KeyboardEvent, game: Element): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return true;
  // The composed path reaches into shadow roots, where `target` stops at the host.
  const path = event.composedPath() as Partial<Element>[];
  const [target] = path;
  const hidesItsInside = target?.localName?.includes('-') && !target.shadowRoot;
  return (
    hidesItsInside ||
    (!path.includes(game) && path.some((node) => node.matches?.('dialog,[role=dialog]'))) ||
    path.some((node) => node.matches?.(FIELDS))
  );
}

/** Calls `onMove` for each hotkey pressed, and returns the keys, or nothing if they are off. */
export function useHotkeys<M extends string>(
  anchor: RefObject<HTMLElement | null>,
  hotkeys: boolean | HotkeyOptions<M> | undefined,
  moves: readonly M[],
  onMove: (move: M) => void,
): Keys | undefined {
  const options: HotkeyOptions<M> | false | undefined = hotkeys === true ? {} : hotkeys;
  const keys = options ? assignKeys(moves, options.keys) : undefined;

  useEffect(() => {
    const game = anchor.current?.closest('.rps-game') ?? anchor.current?.closest('.rps-board');
    if (!options || !keys || !game) return;
    const target = (options.scope === 'page' ? game.ownerDocument : game) as HTMLElement;
    const listener = (event: KeyboardEvent): void => {
      const move = moveForKey(event, moves, keys);
      if (!move || isTaken(event, game)) return;
      event.preventDefault();
      if (!event.repeat) onMove(move);
    };
    target.addEventListener('keydown', listener);
    return () => target.removeEventListener('keydown', listener);
  });

  return keys;
}
