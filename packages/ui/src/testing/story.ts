import { classic, lizardSpock } from '@roshambo/core';

/** Spread into a story to show it in the dark theme. */
export const dark = { globals: { theme: 'dark' } };

/** Offers the built-in rules by name, since rules edited as JSON would skip their checks. */
export const rulesControl = {
  control: 'inline-radio',
  options: ['classic', 'lizardSpock'],
  mapping: { classic, lizardSpock },
} as const;

/** Stands for `lizardSpock` in a story's args, by way of `rulesControl`. */
export const fiveMoves = { rules: 'lizardSpock' as never };
