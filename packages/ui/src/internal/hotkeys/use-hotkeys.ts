import { useEffect, type RefObject } from 'react';
import { assignKeys, moveForKey, type Keys } from './keys.js';

/** Where hotkeys listen, and which keys they use. */
export interface HotkeyOptions<M extends string = string> {
  /** "game", the default, listens while the focus is in the game. "page" listens everywhere. */
  scope?: 'game' | 'page';
  /** Keys of your own for some or all moves: `{ rock: 'a' }`. */
  keys?: Readonly<Partial<Record<M, string>>>;
}

/** Where letters are typed. The last one matches a textbox, searchbox, combobox or listbox. */
const FIELDS = [
  'textarea',
  'select',
  'input:not([type=radio],[type=checkbox])',
  '[contenteditable]:not([contenteditable=false])',
  '[role$=box]:not([role=checkbox])',
].join();

/** What has its own use for letters, or stands in front of the page. */
const WIDGETS = [
  'dialog',
  '[popover]',
  '[role$=dialog]',
  '[role^=menu]',
  '[role^=tree]',
  '[role=grid]',
  '[role=spinbutton]',
  '[aria-haspopup=listbox]',
  '[aria-haspopup][aria-expanded=true]',
].join();

/** Not `instanceof Element`, which is false for an element in an iframe. */
const isElement = (target: EventTarget): target is Element => 'matches' in target;

/** A closed drawer may stay in the page, with its size. */
const isShown = (element: Element): boolean =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';

/** Whether a key press is meant for something else: a shortcut, a field, a menu or a dialog. */
function isMeantElsewhere(event: KeyboardEvent, game: Element): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return true;
  // The composed path reaches into shadow roots, where `target` stops at the host.
  const path = event.composedPath().filter(isElement);
  const [target] = path;
  // A custom element may have a field in a closed shadow root, where we cannot look.
  const mayHideField = target?.localName.includes('-') && !target.shadowRoot;
  // If a dialog's focused button is removed, keys come from the body, so the path misses the dialog.
  const isBehindModal = [...game.ownerDocument.querySelectorAll('[aria-modal=true]')].some(
    (modal) => !modal.contains(game) && isShown(modal),
  );
  return (
    isBehindModal ||
    mayHideField ||
    (!path.includes(game) && path.some((element) => element.matches(WIDGETS))) ||
    path.some((element) => element.matches(FIELDS))
  );
}

/** Whether the host has turned the game off, or the game is asking something, as Leave does. */
function isSuspended(game: Element): boolean {
  // Without a `Game` round them, an online board's bar is its sibling.
  const screen = game.closest('.rps-game') ?? game.parentNode;
  return !!(
    game.closest('fieldset:disabled,[inert]') ?? screen?.querySelector('.rps [role=alertdialog]')
  );
}

/**
 * Calls `onMove` for each hotkey pressed, with the element of `anchor`, which holds the move
 * buttons. Returns the keys, or nothing if they are off.
 */
export function useHotkeys<M extends string>(
  anchor: RefObject<HTMLElement | null>,
  hotkeys: boolean | HotkeyOptions<M> | undefined,
  moves: readonly M[],
  locale: string | undefined,
  onMove: (move: M, element: HTMLElement) => void,
): Keys | undefined {
  const options: HotkeyOptions<M> | false | undefined = hotkeys === true ? {} : hotkeys;
  const keys = options ? assignKeys(moves, options.keys, locale) : undefined;

  useEffect(() => {
    const buttons = anchor.current;
    if (!options || !keys || !buttons) return;
    const game = buttons.closest('.rps-game') ?? buttons.closest('.rps-board') ?? buttons;
    const listener = (event: KeyboardEvent): void => {
      // While a Suspense fallback hides the game, React empties its refs but leaves this effect on.
      if (!anchor.current) return;
      const move = moveForKey(event, moves, keys, locale);
      if (!move || isSuspended(game) || isMeantElsewhere(event, game)) return;
      event.preventDefault();
      if (!event.repeat) onMove(move, buttons);
    };
    const onKeyInGame = (event: Event): void => {
      if ((event.target as Element).closest('.rps')) listener(event as KeyboardEvent);
    };
    // With no board round them, the game is the parts that stand beside the buttons.
    const frame = game === buttons ? buttons.parentNode : game;
    // In the capture phase, since a host's button may keep its keys to itself.
    frame?.addEventListener('keydown', onKeyInGame, true);
    if (options.scope === 'page') game.ownerDocument.addEventListener('keydown', listener);
    return () => {
      frame?.removeEventListener('keydown', onKeyInGame, true);
      game.ownerDocument.removeEventListener('keydown', listener);
    };
  });

  return keys;
}
