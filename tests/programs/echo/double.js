const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const ask = () => rl.question("n? ", (n) => {
  process.stdout.write("twice: ");
  console.log(String(2 * n));
  ask();
});
ask();
