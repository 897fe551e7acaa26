// The least game that someone would write by hand in React: a score, three buttons and a list of 20.
import { useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';

const MOVES = ['Rock', 'Paper', 'Scissors'];
const RESULTS = ['Tie', 'Won', 'Lost'];

interface Round {
  number: number;
  yours: number;
  theirs: number;
}

const randomMove = (): number => Math.floor(Math.random() * 3);

const resultOf = ({ yours, theirs }: Round): string | undefined =>
  RESULTS[(yours - theirs + 3) % 3];

function Baseline(): ReactNode {
  const [rounds, setRounds] = useState<Round[]>([]);
  const count = (result: string): number =>
    rounds.filter((round) => resultOf(round) === result).length;

  function play(yours: number): void {
    setRounds([{ number: rounds.length + 1, yours, theirs: randomMove() }, ...rounds]);
  }

  return (
    <main>
      <p>{`You ${count('Won')}, Computer ${count('Lost')}`}</p>
      {MOVES.map((name, move) => (
        <button
          key={name}
          className="move"
          style={{ width: 100, height: 50 }}
          onClick={() => play(move)}
        >
          {name}
        </button>
      ))}
      <ul>
        {rounds.slice(0, 20).map((round) => (
          <li key={round.number} className="round">
            {`${round.number}. ${MOVES[round.yours]} vs ${MOVES[round.theirs]}: ${resultOf(round)}`}
          </li>
        ))}
      </ul>
    </main>
  );
}

createRoot(document.getElementById('root') as HTMLElement).render(<Baseline />);
