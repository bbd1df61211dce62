// Correct: follows the Rust book with the rand crate, echoes the guess and adds a counter.
use rand::Rng;
use std::cmp::Ordering;
use std::io;
fn main() {
    let wanted: u32 = rand::thread_rng().gen_range(1..=100);
    let mut tally = 0;
    println!("Guess the number! (1 to 100)");
    loop {
        println!("Please input your guess.");
        let mut text = String::new();
        io::stdin().read_line(&mut text).expect("no input");
        let Ok(n) = text.trim().parse::<u32>() else { continue };
        tally += 1;
        println!("You guessed: {n}");
        match wanted.cmp(&n) {
            Ordering::Greater => println!("Too small!"),
            Ordering::Less => println!("Too big!"),
            Ordering::Equal => break,
        }
    }
    println!("You win! That took {tally} guesses.");
}
