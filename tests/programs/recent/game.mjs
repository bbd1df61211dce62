// readline/promises needs Node 17.
import { createInterface } from "node:readline/promises";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
const secret = Math.floor(Math.random() * 100) + 1;
for (let tries = 1; ; tries++) {
  const guess = Number(await terminal.question("Guess a number between 1 and 100: "));
  if (guess === secret) {
    console.log(`Correct! You took ${tries} guesses.`);
    break;
  }
  console.log(guess < secret ? "Too low." : "Too high.");
}
terminal.close();
