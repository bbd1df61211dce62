// Fault: says "lower" when the secret is higher, and the reverse.
const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });

const MIN_NUMBER = 1;
const MAX_NUMBER = 100;
const EXIT_VALUE = -1;
const MAX_GAMES = 4;
const HINT_THRESHOLD = 5;

let played = 0, won = 0, secret, list;

function newGame() {
  secret = Math.floor(Math.random() * MAX_NUMBER) + MIN_NUMBER;
  list = [];
  played++;
  ask();
}

function ask() {
  rl.question(`Enter a number between ${MIN_NUMBER} and ${MAX_NUMBER} (${EXIT_VALUE} to give up): `, text => {
    const n = parseInt(text);
    if (n === EXIT_VALUE) {
      console.log('*** QUITTER ***');
      return gameOver();
    }
    if (n === secret) {
      console.log(`*** GOT IT *** it took you ${list.length + 1} guesses`);
      won++;
      return gameOver();
    }
    if (n < MIN_NUMBER) console.log(`${n} is too small...`);
    else if (n > MAX_NUMBER) console.log(`${n} is too big...`);
    else if (list.includes(n)) console.log("what part of nope don't you understand?");
    else {
      list.push(n);
      let help = '';
      if (list.length > HINT_THRESHOLD) help = n > secret ? 'higher' : 'lower';
      console.log('nope...' + help);
    }
    ask();
  });
}

function gameOver() {
  if (played >= MAX_GAMES) return finish();
  rl.question('Do you want to play again? (y/n): ', a => a.trim() === 'y' ? newGame() : finish());
}

function finish() {
  const pct = (won / played * 100).toFixed(1);
  console.log(`Thanks for playing the CSC100 guessing game. You played ${played} games and won ${won} of them. Your winning percentage was ${pct}%.`);
  rl.close();
}

console.log('*** You are playing the CSC100 Guessing Game ***');
newGame();
