// The address says which setup or room is open. The history entry says which of the setup's games,
// and which dialog. So a reload keeps all of them, and Back undoes each.
import { useSyncExternalStore } from 'react';

export type DialogName =
  'Menu' | 'Setup' | 'Settings' | 'Rules' | 'Your games' | 'Embed it' | 'Components';

interface Entry {
  /** The key of the local game. */
  key?: string;
  dialog?: DialogName;
  /** With a dialog, the game of the entry beneath this one. */
  beneath?: string;
}

const listeners = new Set<() => void>();
/** Going back takes a moment, and would undo any step that was taken meanwhile. */
let goingBack: Promise<unknown> | undefined;
const entry = (): Entry => history.state ?? {};
const gameOnScreen = (): string => entry().key ?? location.search;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('popstate', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('popstate', listener);
  };
}

function go(how: 'pushState' | 'replaceState', next: Entry, query: string): void {
  history[how](next, '', query);
  for (const listener of listeners) listener();
}

/** A step from a dialog takes the dialog's entry, and adds none. */
const step = (changes: Entry, query: string): void =>
  go(entry().dialog ? 'replaceState' : 'pushState', { ...entry(), ...changes }, query);

export const useQuery = (): string => useSyncExternalStore(subscribe, () => location.search);

export const useDialog = (): DialogName | undefined =>
  useSyncExternalStore(subscribe, () => entry().dialog);

/** The key of the local game that this history entry showed, if it has shown one. */
export const useGameKey = (): string | undefined =>
  useSyncExternalStore(subscribe, () => entry().key);

export const isOnScreen = (key: string): boolean => key === gameOnScreen();

/** Spells out what is already open: its full address, and its local game. */
export const settle = (query: string, key?: string): void =>
  go('replaceState', { ...entry(), key }, query);

/** Opens a room or a setup, or one game of that setup. A dialog stays open. */
export function openGame(query: string, key?: string): void {
  if (goingBack) return void goingBack.then(() => openGame(query, key));
  if (key ? !isOnScreen(key) : query !== location.search) step({ key }, query);
  scrollTo(0, 0);
}

export function openDialog(dialog: DialogName): void {
  if (goingBack) return void goingBack.then(() => openDialog(dialog));
  step({ dialog, beneath: entry().beneath ?? gameOnScreen() }, location.search);
}

export function closeDialog(): void {
  const { dialog, beneath, key } = entry();
  if (!dialog) return;
  go('replaceState', { key }, location.search);
  // If the dialog opened another game, its entry stays, and Back returns to the first.
  if (beneath !== gameOnScreen()) return;
  const arrival = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
  goingBack = arrival.then(() => (goingBack = undefined));
  history.back();
}
