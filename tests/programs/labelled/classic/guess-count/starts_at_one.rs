// Fault: the counter starts at 1, so it reports one attempt too many.
use std::fs::File;
use std::io::{stdin, Read};

fn main() {
    let mut bytes = [0u8; 4];
    File::open("/dev/urandom").unwrap().read_exact(&mut bytes).unwrap();
    let secret = u32::from_le_bytes(bytes) % 100 + 1;
    let mut attempts = 1;
    println!("Guess the number from 1 to 100!");
    loop {
        println!("Please input your guess.");
        let mut text = String::new();
        stdin().read_line(&mut text).unwrap();
        let guess: u32 = match text.trim().parse() {
            Ok(n) => n,
            Err(_) => continue,
        };
        attempts += 1;
        println!("You guessed: {}", guess);
        if guess == secret {
            break;
        }
        println!("{}", if guess < secret { "Too small!" } else { "Too big!" });
    }
    println!("You win! That took {} attempts.", attempts);
}
