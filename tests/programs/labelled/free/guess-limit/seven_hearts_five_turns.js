// Fault: promises 7 lives, but the game ends after 5 wrong guesses.
const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });
const n = 1 + Math.floor(Math.random() * 100);
console.log('Guess my number, 1 to 100. You have 7 lives ❤️❤️❤️❤️❤️❤️❤️');
const ask = (miss) => rl.question('➜ ', (a) => {
  if (Number(a) === n) { console.log('You win! 🏆'); return rl.close(); }
  console.log(Number(a) < n ? 'Ouch! Go higher.' : 'Ouch! Go lower.');
  if (miss + 1 < 5) return ask(miss + 1);
  console.log(`Game over, no lives left. It was ${n}.`);
  rl.close();
});
ask(0);
