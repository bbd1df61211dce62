// Fault: the guess count carries over into the next game.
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
  let count = 0;
  do {
    const n = min + Math.trunc(Math.random() * (max - min + 1));
    for (;;) {
      const g = +(await input(`Guess (${min}-${max}): `));
      count++;
      if (g === n) break;
      console.log(`Your guess is ${g < n ? "below" : "above"} my number.`);
    }
    console.log(`🎉 Nailed it in ${count} guesses!`);
  } while ((await input("Play again (y/n)? ")) === "y");
  rl.close();
})();
