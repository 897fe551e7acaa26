import { classic, defineRules, judge, lizardSpock, parseMove } from '@roshambo/core';

classic.moves; // ['rock', 'paper', 'scissors']
lizardSpock.beats.lizard?.spock; // 'poisons'
judge(classic, 'rock', 'scissors'); // 'win', 'lose' or 'tie', for the first move
parseMove(classic, ' ROCK '); // 'rock'

const elements = defineRules({
  fire: { wood: 'burns' },
  water: { fire: 'puts out' },
  wood: { water: 'soaks up' },
});
