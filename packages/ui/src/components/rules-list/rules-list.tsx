'use client';

import { classic, type Rules } from '@roshambo/core';
import { Hand, type IconProps } from '../../internal/hand/hand.js';
import { chartMessages } from '../../messages/chart-messages.js';
import { whyItWins, wording } from '../../messages/wording.js';
import { rootClass, withRef, type RootProps, type RootRef } from '../../internal/root-element.js';

/** The props of `RulesList`. */
export interface RulesListProps extends RootProps, IconProps {
  /** The rules to show. Defaults to `classic`. */
  rules?: Rules;
}

/** What beats what: a row for each move, with the moves that it beats. */
export const RulesList = withRef(function RulesList(
  { rules = classic, icons, messages, className, ...rest }: RulesListProps,
  ref: RootRef,
) {
  const words = wording(messages, chartMessages);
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
          <div>
            {Object.entries(rules.beats[move] ?? {}).map(([loser, verb]) => (
              <div key={loser} className="rps-rule-win">
                {whyItWins(words, move, verb, loser)}
                <Hand move={loser} icons={icons} />
              </div>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
});
