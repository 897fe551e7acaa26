import { RockPaperScissors } from '@roshambo/core';

const game = new RockPaperScissors('Ada'); // the name defaults to 'Player'
game.username; // 'Ada'
game.generateCPUResponse(); // a random move; replace this method to decide the CPU's play
game.determineWinner('rock', 'scissors'); // 'win'
game.play('scissors'); // calls the two above, and returns the outcome
game.score; // { user: 1, cpu: 0 }
game.gameHistoryLog; // ['Ada selected Scissors, CPU selected Paper: Ada wins']
game.match; // the Match beneath
