// Fault: says 1 to 100 but draws 0 to 99.
const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout, prompt: 'Your pick (1-100): ' });
const mystery = Math.floor(Math.random() * 100);
let goes = 0;
rl.prompt();
rl.on('line', (l) => {
  goes++;
  if (+l === mystery) { console.log(`Hooray, correct! Attempts: ${goes}`); return rl.close(); }
  console.log(+l > mystery ? 'Oops, too high!' : 'Oops, too low!');
  rl.prompt();
});
