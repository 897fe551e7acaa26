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
  'textarea,select,input:not([type=radio],[type=checkbox]),[contenteditable]:not([contenteditable=false]),[role$=box]:not([role=checkbox])';
/** What has its own use for letters, or stands in front of the page. */
const WIDGETS =
  'dialog,[popover],[role$=dialog],[role^=menu],[role^=tree],[role=grid],[role=spinbutton],[aria-haspopup=listbox],[aria-haspopup][aria-expanded=true]';

/** Whether a key press is meant for something else: a shortcut, a field, a menu or a dialog. */
function isTaken(event: KeyboardEvent, game: Element): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return true;
  // The composed path reaches into shadow roots, where `target` stops at the host.
  const path = event.composedPath() as Partial<Element>[];
  const [target] = path;
  const hidesItsInside = target?.localName?.includes('-') && !target.shadowRoot;
  // A dialog is still in the way when its focused button has gone, and keys reach the body.
  const isCovered = [...game.ownerDocument.querySelectorAll('[aria-modal=true]')].some(
    (modal) => !modal.contains(game) && modal.getClientRects().length,
  );
  return (
    isCovered ||
    hidesItsInside ||
    (!path.includes(game) && path.some((node) => node.matches?.(WIDGETS))) ||
    path.some((node) => node.matches?.(FIELDS))
  );
}

/** Calls `onMove` for each hotkey pressed, and returns the keys, or nothing if they are off. */
export function useHotkeys<M extends string>(
  anchor: RefObject<HTMLElement | null>,
  hotkeys: boolean | HotkeyOptions<M> | undefined,
  moves: readonly M[],
  locale: string | undefined,
  onMove: (move: M) => void,
): Keys | undefined {
  const options: HotkeyOptions<M> | false | undefined = hotkeys === true ? {} : hotkeys;
  const keys = options ? assignKeys(moves, options.keys, locale) : undefined;

  useEffect(() => {
    const game = anchor.current?.closest('.rps-game') ?? anchor.current?.closest('.rps-board');
    if (!options || !keys || !game) return;
    const target = (options.scope === 'page' ? game.ownerDocument : game) as HTMLElement;
    const listener = (event: KeyboardEvent): void => {
      const move = moveForKey(event, moves, keys, locale);
      if (!move || isTaken(event, game)) return;
      event.preventDefault();
      if (!event.repeat) onMove(move);
    };
    target.addEventListener('keydown', listener);
    return () => target.removeEventListener('keydown', listener);
  });

  return keys;
}
