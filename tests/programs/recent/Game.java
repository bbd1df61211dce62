// A compact source file needs Java 25.
void main() {
    int secret = new Random().nextInt(1, 101);
    for (int tries = 1; ; tries++) {
        int guess = Integer.parseInt(IO.readln("Guess a number between 1 and 100: "));
        if (guess == secret) {
            IO.println("Correct! You took " + tries + " guesses.");
            return;
        }
        IO.println(guess < secret ? "Too low." : "Too high.");
    }
}
