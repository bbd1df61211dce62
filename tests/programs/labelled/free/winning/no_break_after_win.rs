// Fault: there is no break after the win, so the same game goes on.
use std::io::stdin;
use std::time::SystemTime;
fn main() {
    let n = SystemTime::UNIX_EPOCH.elapsed().unwrap().subsec_micros() % 50 + 1;
    println!("Crab says: guess from 1 to 50");
    println!("Your guess?");
    for l in stdin().lines() {
        let g: u32 = l.unwrap().trim().parse().unwrap_or(0);
        if g > n { println!("Crab says: too high"); }
        if g < n { println!("Crab says: too low"); }
        if g == n { println!("Crab says: correct, you win!"); }
        println!("Your guess?");
    }
}
