// Asks for bounds once, keeps a best score across games, and its hints place the guess above or below.
const rl = require("readline").createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();

async function input(msg) {
  process.stdout.write(msg);
  const r = await lines.next();
  if (r.done) process.exit();
  return r.value.trim();
}

(async () => {
  const min = +(await input("Lowest number: "));
  const max = +(await input("Highest number: "));
  let best = Infinity;
  do {
    const n = min + Math.trunc(Math.random() * (max - min + 1));
    let count = 0;
    for (;;) {
      const g = +(await input(`Guess (${min}-${max}): `));
      count++;
      if (g === n) break;
      console.log(`Your guess is ${g < n ? "below" : "above"} my number.`);
    }
    best = Math.min(best, count);
    console.log(`🎉 Nailed it in ${count} guesses! Best so far: ${best}`);
  } while ((await input("Play again (y/n)? ")) === "y");
  rl.close();
})();
