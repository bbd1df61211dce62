// Uses async readline, crypto.randomInt and colour codes.
const readline = require("node:readline/promises");
const { randomInt } = require("node:crypto");
const red = s => "\x1b[31m" + s + "\x1b[0m";
const green = s => "\x1b[1;32m" + s + "\x1b[0m";

async function main() {
    const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
    const low = Number(await rl.question("Range start: "));
    const high = Number(await rl.question("Range end: "));
    const answer = randomInt(low, high + 1);
    const max = Math.ceil(Math.log2(high - low + 1));
    console.log(`Only ${green(max)} tries, so think!`);
    let used = 0, guess;
    while (used < max && guess !== answer) {
        guess = Number(await rl.question("Take a guess: "));
        used++;
        if (guess < answer) console.log(red("Too low."));
        if (guess > answer) console.log(red("Too high."));
    }
    if (guess === answer) console.log(green(`You win! Guesses used: ${used}`));
    else console.log(red(`You lose! The answer was ${answer}.`));
    rl.close();
}
main();
