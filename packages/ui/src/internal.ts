// For Roshambo's own packages only. Nothing here is public API: any release may change it.
export { Button, type ComponentsProps } from './internal/button.js';
export { mergeRefs } from './internal/root-element.js';
export { passesForViewer, playerNames, safeName, watched, wording } from './messages/wording.js';
