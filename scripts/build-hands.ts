// Writes the five hands into @roshambo/ui, so that no app installs an icon set for them. Rounding
// them to whole units, each 1/512 of a hand, halves their weight.
import { writeFileSync } from 'node:fs';
import { optimize } from 'svgo';
import { HANDS } from '../packages/ui/src/internal/hand/hands.ts';

const CREDIT =
  'Hands: Font Awesome Free, by Fonticons, Inc., with rounded coordinates. ' +
  'CC BY 4.0: https://fontawesome.com/license/free';

const rounded = Object.entries(HANDS).map(([move, [viewBox, path]]) => {
  const { data } = optimize(`<svg><path d="${path}"/></svg>`, { floatPrecision: 0 });
  return [move, [viewBox, /d="([^"]+)"/.exec(data)?.[1]]];
});

writeFileSync(
  'packages/ui/dist/internal/hand/hands.js',
  `/*! ${CREDIT} */\nexport const HANDS = ${JSON.stringify(Object.fromEntries(rounded), null, 2)};\n`,
);
