// Correct: prints the list of earlier guesses after every hint.
const readline = require('node:readline');
const secret = require('node:crypto').randomInt(1, 101);
const history = [];
const rl = readline.createInterface({ input: process.stdin });
console.log('Find my number. It lives somewhere in 1..100');
rl.on('line', (line) => {
  const n = parseInt(line, 10);
  if (Number.isNaN(n)) return console.log('numbers only');
  history.push(n);
  if (n === secret) {
    console.log(`Correct! Number of attempts: ${history.length}`);
    console.log(`Your path: ${history.join(' -> ')}`);
    process.exit(0);
  }
  console.log(n < secret ? "That's under it." : "That's over it.");
  console.log(`So far: [${history.join(', ')}]`);
});
