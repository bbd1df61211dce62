// Fault: when the chances run out it just stops, with no losing message.
const io = require('readline/promises').createInterface(process.stdin, process.stdout);
async function main() {
  const min = parseInt(await io.question('min: '));
  const max = parseInt(await io.question('max: '));
  const n = Math.floor(Math.random() * (max - min + 1) + min);
  const tries = Math.ceil(Math.log2(max - min + 1)) || 1;
  console.log('You have ' + tries + ' tries. Good luck!');
  for (let i = 0; i < tries; i++) {
    const g = parseInt(await io.question('your guess: '));
    if (g == n) { console.log('Congratulations, you found it!'); break; }
    console.log(g < n ? 'Needs to be bigger' : 'Needs to be smaller');
  }
  io.close();
}
main();
