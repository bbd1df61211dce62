// Correct: the prompt shows the shrinking window of possible numbers.
const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });
rl.question('Where should the range start? ', (s) => {
  rl.question('Where should it end? ', (e) => {
    let lo = Number(s), hi = Number(e);
    const target = lo + Math.floor(Math.random() * (hi - lo + 1));
    let left = Math.max(1, Math.ceil(Math.log2(hi - lo + 1)));
    console.log(`Locked in. You have ${left} chances.`);
    function turn() {
      if (left === 0) {
        console.log(`Better luck next time! I picked ${target}.`);
        return rl.close();
      }
      rl.question(`Guess (${lo} to ${hi}): `, (t) => {
        const n = Number(t);
        left--;
        if (n === target) { console.log('Congratulations 🎉'); return rl.close(); }
        if (n < target) { console.log('Try again! You guessed too small'); lo = Math.max(lo, n + 1); }
        else { console.log('Try again! You guessed too high'); hi = Math.min(hi, n - 1); }
        turn();
      });
    }
    turn();
  });
});
