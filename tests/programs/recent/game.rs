// `if let` with `&&` needs Rust 1.88.
use rand::Rng;

fn main() {
    let secret: u32 = rand::rng().random_range(1..=100);
    println!("Guess a number between 1 and 100.");
    for (line, tries) in std::io::stdin().lines().zip(1..) {
        if let Ok(line) = line
            && let Ok(guess) = line.trim().parse::<u32>()
        {
            if guess == secret {
                println!("Correct! You took {tries} guesses.");
                return;
            }
            println!("Too {}.", if guess < secret { "low" } else { "high" });
        }
    }
}
