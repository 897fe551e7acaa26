/**
 * How much each tendency adds to the log-odds of a move, for each unit of evidence. They are fitted
 * on recorded people, and rounded, by bench/fit.ts.
 */
export const WEIGHTS = {
  // What people tend to do. They were recorded playing three moves, so other games get none of it.
  openWithPaper: 0.28,
  playRockLater: -0.15,
  repeatFirstMove: -0.43,
  keepTurning: 0.18,
  playNeglectedMove: 0.15,
  counterComputersRepeat: 0.34,
  // How far people go on as they have themselves begun. These hold under any rules.
  ownFavourite: 0.78,
  ownMoveAfterTwo: 0.43,
  ownMoveAfterThree: 0.93,
  ownRecentSteps: 0.61,
  ownStepAfterOutcome: 0.81,
  ownStepAfterStepAndOutcome: 0.47,
};

export type Tendency = keyof typeof WEIGHTS;
export type Weights = Record<Tendency, number>;

export const TENDENCIES = Object.keys(WEIGHTS) as Tendency[];
