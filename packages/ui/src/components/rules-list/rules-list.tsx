'use client';

import { classic, judge, type Rules } from '@roshambo/core';
import { Hand, type IconProps } from '../../internal/hand/hand.js';
import { chartMessages } from '../../messages/chart-messages.js';
import { moveLabel, whyItTies, whyItWins, wordsOf } from '../../messages/words.js';
import { part, type PartProps } from '../../internal/part.js';
import { rootClass, type RootProps, type RootRef } from '../../internal/root-element.js';

/** The props of `RulesList`. */
export interface RulesListProps extends RootProps, PartProps, IconProps {
  /** The rules to show. Defaults to `classic`. */
  rules?: Rules;
}

/** What beats what: a row for each move, with the moves that it beats or ties with. */
export const RulesList = part(
  ({ rules }) => ({ rules }),
  function RulesList(
    { rules = classic, icons, messages, className, ...rest }: RulesListProps,
    ref: RootRef,
  ) {
    const words = wordsOf(messages, chartMessages);
    const winsAndTies = (move: string): { other: string; sentence: string }[] => [
      ...Object.entries(rules.beats[move] ?? {}).map(([loser, verb]) => ({
        other: loser,
        sentence: whyItWins(words, move, verb, loser),
      })),
      ...rules.moves
        .filter((other) => other !== move && judge(rules, move, other) === 'tie')
        .map((other) => ({ other, sentence: whyItTies(words, move, other) })),
    ];
    return (
      <div
        role="list"
        aria-label={words.rules}
        {...rest}
        ref={ref}
        className={rootClass('rps-rules', className)}
      >
        {rules.moves.map((move) => (
          <div key={move} role="listitem" className="rps-rule">
            <Hand move={move} icons={icons} />
            <div className="rps-rule-wins">
              {!winsAndTies(move).length && <span>{moveLabel(words, move)}</span>}
              {winsAndTies(move).map(({ other, sentence }) => (
                <div key={other} className="rps-rule-win">
                  <span>{sentence}</span>
                  <Hand move={other} icons={icons} />
                </div>
              ))}
            </div>
          </div>
        ))}
      </div>
    );
  },
);
