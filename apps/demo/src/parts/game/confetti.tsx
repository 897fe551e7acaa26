import type { CSSProperties, ReactNode } from 'react';
import './confetti.css';

const COLOURS = ['#ff8a6b', '#7cc4ff', '#ffd24a', '#86dd8f', '#c9a8ff'];
const GOLDEN_ANGLE = 137.5;

// Like a sunflower's seeds, they spread evenly and look scattered.
const PIECES = Array.from({ length: 40 }, (_, index) => ({
  '--angle': `${index * GOLDEN_ANGLE}deg`,
  '--reach': Math.sqrt((index + 4) / 44),
  background: COLOURS[index % COLOURS.length],
}));

/** One burst over the board. */
export function Confetti(): ReactNode {
  return (
    <div className="confetti" aria-hidden>
      {PIECES.map((style, index) => (
        <i key={index} style={style as CSSProperties} />
      ))}
    </div>
  );
}
