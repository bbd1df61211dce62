// Fault: compares the guess and the secret as strings, so 9 is "too high" for 42 and 100 is "too low".
const readline = require('readline');
const io = readline.createInterface(process.stdin, process.stdout);
const secret = (Math.random() * 99 + 1).toFixed(0);
let attempts = 0;

io.setPrompt('Guess a number between 1 and 100: ');
io.prompt();
io.on('line', function (guess) {
    attempts++;
    if (guess == secret) {
        console.log('Correct! Attempts: ' + attempts);
        io.close();
        return;
    }
    if (guess < secret) console.log('Too low!');
    else console.log('Too high!');
    io.prompt();
});
