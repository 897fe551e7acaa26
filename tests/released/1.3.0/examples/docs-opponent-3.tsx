import { classic, judge, learningStrategy, randomStrategy } from '@roshambo/core/vanilla';

const first = learningStrategy.start(classic);
const second = randomStrategy.start(classic);
const tally = { win: 0, tie: 0, lose: 0 };
for (let round = 0; round < 1000; round++) {
  const [own, other] = [first.choose(Math.random).move, second.choose(Math.random).move];
  first.observe(own, other);
  second.observe(other, own);
  tally[judge(classic, own, other)]++;
}
console.log(tally);
