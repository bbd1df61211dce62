// Fault: the line that prints the secret for testing was left in.
use std::{io, time};
fn main() {
    let secret = time::UNIX_EPOCH.elapsed().unwrap().subsec_micros() % 100 + 1;
    println!("Guess a number from 1 to 100!");
    println!("The secret number is: {secret}");
    for attempt in 1.. {
        println!("Type your guess and hit return.");
        let mut b = String::new();
        io::stdin().read_line(&mut b).unwrap();
        let g: u32 = b.trim().parse().unwrap_or(0);
        if g < secret { println!("Too small!") } else if g > secret { println!("Too big!") } else {
            println!("You win after {attempt} attempts!");
            break;
        }
    }
}
