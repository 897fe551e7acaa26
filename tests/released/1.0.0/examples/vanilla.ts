import { Match } from '@roshambo/core/vanilla';

const match = new Match({ bestOf: 3 });
console.log(match.pick('player1', 'rock')?.winner);
