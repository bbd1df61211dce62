// Fault: a repeated wrong guess gets a plain nope instead of its message.
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::io::{self, Write};

const MIN_NUMBER: i32 = 1;
const MAX_NUMBER: i32 = 100;
const EXIT_VALUE: i32 = -1;
const MAX_GAMES: u32 = 4;
const HINT_THRESHOLD: usize = 5;

fn ask(prompt: &str) -> String {
    print!("{}", prompt);
    io::stdout().flush().unwrap();
    let mut s = String::new();
    io::stdin().read_line(&mut s).unwrap();
    s.trim().to_string()
}

fn main() {
    println!("*** You are playing the CSC100 Guessing Game ***\n");
    let (mut played, mut won) = (0, 0);
    loop {
        let secret = (RandomState::new().build_hasher().finish() % MAX_NUMBER as u64) as i32 + MIN_NUMBER;
        let mut wrong: Vec<i32> = Vec::new();
        loop {
            let p = format!("Enter a number between {} and {} ({} to give up): ", MIN_NUMBER, MAX_NUMBER, EXIT_VALUE);
            match ask(&p).parse::<i32>().expect("not a number") {
                EXIT_VALUE => {
                    println!("*** QUITTER ***");
                    break;
                }
                g if g < MIN_NUMBER => println!("{} is too small...", g),
                g if g > MAX_NUMBER => println!("{} is too big...", g),
                g if g == secret => {
                    println!("*** GOT IT *** it took you {} guesses", wrong.len() + 1);
                    won += 1;
                    break;
                }
                g if wrong.contains(&g) => println!("nope..."),
                g => {
                    wrong.push(g);
                    if wrong.len() <= HINT_THRESHOLD { println!("nope..."); }
                    else if g < secret { println!("nope...higher"); }
                    else { println!("nope...lower"); }
                }
            }
        }
        played += 1;
        if played == MAX_GAMES || ask("Do you want to play again? (y/n): ") != "y" {
            break;
        }
    }
    println!("Thanks for playing the CSC100 guessing game.");
    println!("You played {} games and won {} of them.", played, won);
    println!("Your winning percentage was {:.1}%.", won as f64 * 100.0 / played as f64);
}
