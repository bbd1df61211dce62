// Correct: listens to raw stdin data, with arrows beside its hints and a star rating.
const lucky = Math.ceil(Math.random() * 20);
let n = 0;
process.stdout.write('Lucky number is 1-20. Type exit to leave.\nguess: ');
process.stdin.on('data', (d) => {
  const t = d.toString().trim();
  if (t === 'exit') process.exit();
  const g = Number(t);
  if (!(g >= 1 && g <= 20)) return process.stdout.write('Keep it between 1 and 20!\nguess: ');
  n++;
  if (g === lucky) {
    console.log(`JACKPOT! You guessed it on try number ${n}. Rating: ${'*'.repeat(Math.max(1, 6 - n))}`);
    process.exit();
  }
  const close = Math.abs(g - lucky) === 1 ? ' (sooo close)' : '';
  process.stdout.write((g < lucky ? '↑ higher' : '↓ lower') + close + '\nguess: ');
});
