// For Roshambo's own packages only. Nothing here is public API: any release may change it.
export { Button } from './internal/button.js';
export { roundButtons } from './internal/round-buttons.js';
export type { ComponentsProps } from './internal/components.js';
export { usePause } from './internal/use-pause.js';
export { mergeRefs } from './internal/root-element.js';
export { passesForViewer, playerNames, safeName } from './messages/names.js';
export { wordsOf } from './messages/words.js';
