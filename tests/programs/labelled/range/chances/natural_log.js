// Fault: uses the natural logarithm, so it announces and allows too few chances (5 for 1 to 100).
const rl = require("readline").createInterface({ input: process.stdin });
let lower = null, upper = null, secret, left;

console.log("Lower bound?");
rl.on("line", line => {
  const v = parseInt(line, 10);
  if (lower === null) {
    lower = v;
    console.log("Upper bound?");
  } else if (upper === null) {
    upper = v;
    secret = lower + Math.floor(Math.random() * (upper - lower + 1));
    left = Math.ceil(Math.log(upper - lower + 1));
    console.log("You have " + left + " chances. Guess a number:");
  } else if (v === secret) {
    console.log("You got it, congratulations!");
    process.exit(0);
  } else {
    console.log(v < secret ? "My number is bigger." : "My number is smaller.");
    if (--left === 0) {
      console.log("It was " + secret + ". Better luck next time!");
      process.exit(0);
    }
    console.log("Guess a number:");
  }
});
