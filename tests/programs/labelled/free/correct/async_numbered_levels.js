// Correct: async/await, a numbered level menu, and Enter alone plays again.
const rl = require('readline/promises').createInterface({ input: process.stdin, output: process.stdout });
(async () => {
  console.log("Welcome to the Number Guessing Game!\nI'm thinking of a number between 1 and 100.");
  for (;;) {
    console.log('\nPlease select the difficulty level:\n1. Easy (10 chances)\n2. Medium (5 chances)\n3. Hard (3 chances)');
    let chances;
    while (!chances) chances = [0, 10, 5, 3][await rl.question('Enter your choice: ')];
    console.log(`Great! You have ${chances} chances.`);
    const n = Math.floor(Math.random() * 100) + 1;
    let used = 0, g;
    while (used < chances && g !== n) {
      g = +(await rl.question('Enter your guess: '));
      used++;
      if (g !== n) console.log(`Not ${g}. Try a ${g < n ? 'higher' : 'lower'} one.`);
    }
    console.log(g === n ? `Nice one! Solved in ${used} attempts.` : `No chances left :( it was ${n}`);
    if ((await rl.question('Hit Enter to play again, or type q to quit: ')).trim() === 'q') break;
  }
  rl.close();
})();
