// The address says which game is open, and the history entry says which dialog. So Back undoes both.
import { useSyncExternalStore } from 'react';

export type DialogName =
  'Menu' | 'Setup' | 'Settings' | 'Rules' | 'Your games' | 'Embed it' | 'Components';

interface Entry {
  dialog: DialogName;
  /** The query of the entry beneath this one. */
  beneath: string;
}

const listeners = new Set<() => void>();
/** Going back takes a moment, and would undo any step that was taken meanwhile. */
let goingBack: Promise<unknown> | undefined;
const entry = (): Entry | null => history.state;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('popstate', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('popstate', listener);
  };
}

function go(how: 'pushState' | 'replaceState', next: Entry | null, query: string): void {
  history[how](next, '', query);
  for (const listener of listeners) listener();
}

export const useQuery = (): string => useSyncExternalStore(subscribe, () => location.search);

export const useDialog = (): DialogName | undefined =>
  useSyncExternalStore(subscribe, () => entry()?.dialog);

/** Spells out the address of the game that is already open. */
export const settleQuery = (query: string): void => go('replaceState', entry(), query);

/** Opens a game. From a dialog, which stays open, it takes the dialog's entry and adds none. */
export function openGame(query: string): void {
  if (goingBack) return void goingBack.then(() => openGame(query));
  if (query !== location.search) go(entry() ? 'replaceState' : 'pushState', entry(), query);
  scrollTo(0, 0);
}

export function openDialog(dialog: DialogName): void {
  if (goingBack) return void goingBack.then(() => openDialog(dialog));
  const beneath = entry()?.beneath ?? location.search;
  go(entry() ? 'replaceState' : 'pushState', { dialog, beneath }, location.search);
}

export function closeDialog(): void {
  const closing = entry();
  if (!closing) return;
  go('replaceState', null, location.search);
  // If the dialog opened another game, its entry stays, and Back returns to the first.
  if (closing.beneath !== location.search) return;
  const arrival = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
  goingBack = arrival.then(() => (goingBack = undefined));
  history.back();
}
