use std::io::{self, Write};

fn main() {
    loop {
        print!("n? ");
        io::stdout().flush().unwrap();
        let Some(line) = io::stdin().lines().next() else { return };
        println!("twice: {}", 2 * line.unwrap().parse::<i64>().unwrap());
    }
}
