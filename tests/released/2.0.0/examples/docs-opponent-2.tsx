import { judge, type Strategy } from '@roshambo/core';
import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

const easy: Strategy = {
  name: 'easy',
  start(rules) {
    let losers = rules.moves;
    return {
      choose(random) {
        const moves = random() < 0.5 && losers.length ? losers : rules.moves;
        return { move: moves[Math.floor(random() * moves.length)]! };
      },
      observe(_own, theirs) {
        losers = rules.moves.filter((move) => judge(rules, move, theirs) === 'lose');
      },
    };
  },
};

export default function App() {
  return <Game player2={{ strategy: easy }} bestOf={5} />;
}
