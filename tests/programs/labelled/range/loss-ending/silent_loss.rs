// Fault: when the chances run out it just ends, with no losing message.
use std::cmp::Ordering;
use std::time::{SystemTime, UNIX_EPOCH};

fn number(msg: &str) -> i64 {
    println!("{msg}");
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).expect("Failed to read line");
    line.trim().parse().expect("Please type a number!")
}

fn main() {
    let low = number("Enter the lower bound:");
    let high = number("Enter the upper bound:");
    let size = high - low + 1;
    let secret = low + SystemTime::now().duration_since(UNIX_EPOCH).unwrap().subsec_micros() as i64 % size;
    let chances = (size as f64).log2().ceil() as u32;
    println!("You have {chances} chances.");
    for _ in 0..chances {
        match number("Please input your guess.").cmp(&secret) {
            Ordering::Less => println!("Too small!"),
            Ordering::Greater => println!("Too big!"),
            Ordering::Equal => {
                println!("You win!");
                return;
            }
        }
    }
}
