// Prints every measured figure beside its target. The argument is the folder of recorded people.
import { benchDemo } from '../apps/demo/bench/demo.ts';
import { benchPeople } from '../packages/core/bench/people.ts';
import { benchSpeed } from '../packages/core/bench/speed.ts';
import { benchStrength } from '../packages/core/bench/strength.ts';

const folder = process.argv.slice(2).find((argument) => argument !== '--');

if (folder) benchPeople(folder);
else console.log('Skipping recorded people. To include them: npm run bench -- <folder>');
benchStrength();
benchSpeed();
await benchDemo();
