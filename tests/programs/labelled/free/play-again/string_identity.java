// Fault: compares the answer with == instead of equals, so "y" never starts another game.
import java.util.Random;
import java.util.Scanner;

public class HiLo {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        String choice;
        do {
            int pick = new Random().nextInt(100) + 1;
            int guess = 0;
            while (guess != pick) {
                System.out.println("Guess a number between 1 and 100:");
                guess = keyboard.nextInt();
                if (guess < pick) System.out.println("Too low.");
                else if (guess > pick) System.out.println("Too high.");
            }
            System.out.println("You win!");
            System.out.println("Play again (y/n)?");
            choice = keyboard.next();
        } while (choice == "y");
        System.out.println("Thanks for playing!");
    }
}
