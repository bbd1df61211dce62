// Correct: Rust without crates; the clock is the only randomness.
use std::io::stdin;
use std::time::{SystemTime, UNIX_EPOCH};
fn number(msg: &str) -> i64 {
    loop {
        println!("{}", msg);
        let mut s = String::new();
        if stdin().read_line(&mut s).unwrap() == 0 { std::process::exit(0); }
        if let Ok(n) = s.trim().parse() { return n; }
        println!("Digits only please.");
    }
}
fn main() {
    let low = number("What is the minimum?");
    let high = number("What is the maximum?");
    let t = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().subsec_micros() as i64;
    let secret = low + t % (high - low + 1);
    let chances = (((high - low + 1) as f64).log2().ceil() as i64).max(1);
    println!("I will give you {} attempts.", chances);
    for _ in 0..chances {
        let g = number("Make a guess:");
        if g == secret { println!("Congratulations, that's the one!"); return; }
        if g < secret { println!("{} is below my number.", g); } else { println!("{} is above my number.", g); }
    }
    println!("That was your last one. Better luck next time! (It was {}.)", secret);
}
