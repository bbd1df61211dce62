// Correct: randomness from RandomState, six tries, and y/n replay.
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::io::{self, Write};
fn input(p: &str) -> String {
    print!("{p}");
    io::stdout().flush().unwrap();
    let mut s = String::new();
    io::stdin().read_line(&mut s).unwrap();
    s.trim().to_lowercase()
}
fn main() {
    loop {
        let dial = (RandomState::new().build_hasher().finish() % 50 + 1) as i32;
        println!("Crack the safe! The dial goes from 1 to 50. The alarm rings after 6 tries.");
        let mut open = false;
        for i in 1..=6 {
            let g: i32 = input(&format!("({i}) dial: ")).parse().expect("not a number");
            if g == dial { open = true; break; }
            println!("{}", if g > dial { "Nope, that's too large." } else { "Nope, that's too small." });
        }
        if open { println!("You cracked it!"); } else { println!("ALARM! You lost. The combination was {dial}."); }
        if input("Try another safe? y/n ") != "y" { break; }
    }
}
