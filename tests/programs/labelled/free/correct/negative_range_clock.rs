// Correct: the range is -20 to 20 and the clock supplies the number.
use std::io::BufRead;
fn main() {
    let ms = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis();
    let value = (ms % 41) as i32 - 20;
    println!("I chose an integer between -20 and 20. What is it?");
    let mut misses = 0;
    for line in std::io::stdin().lock().lines() {
        match line.unwrap().trim().parse::<i32>() {
            Ok(n) if n == value => {
                println!("That's right! You got it after {} wrong guesses.", misses);
                break;
            }
            Ok(n) => {
                misses += 1;
                println!("No, it's {} than {}.", if value > n { "more" } else { "less" }, n);
            }
            Err(_) => println!("I need an integer."),
        }
    }
}
