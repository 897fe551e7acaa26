const { RockPaperScissors } = require('@roshambo/core/vanilla');

const game = new RockPaperScissors('Ada');
game.play('rock');
console.log(game.gameHistoryLog[0]);
