// The prompt shows the range still possible; eight guesses for 1 to 200; the prompt is on its own line.
use std::io::BufRead;

fn main() {
    let t = std::time::UNIX_EPOCH.elapsed().unwrap().as_micros();
    let secret = (t % 200) as i32 + 1;
    let (mut lo, mut hi) = (1, 200);
    let mut lines = std::io::stdin().lock().lines();
    println!("You have 8 guesses to find my number.");
    for turn in 1..=8 {
        println!("Enter a number between {lo} and {hi}:");
        let g: i32 = lines.next().unwrap().unwrap().trim().parse().unwrap();
        if g < secret {
            println!("{g} is too low");
            lo = lo.max(g + 1);
        } else if g > secret {
            println!("{g} is too high");
            hi = hi.min(g - 1);
        } else {
            println!("Correct, on guess {turn}!");
            return;
        }
    }
    println!("No more guesses. The number was {secret}.");
}
