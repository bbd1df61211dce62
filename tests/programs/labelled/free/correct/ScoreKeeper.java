// Correct: has a package line, points for each round, and a goodbye summary.
package task1;
import java.util.Random;
import java.util.Scanner;
public class ScoreKeeper {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rnd = new Random();
        int total = 0, rounds = 0;
        do {
            rounds++;
            int number = rnd.nextInt(100) + 1, attempt = 0;
            boolean hit = false;
            System.out.println("Round " + rounds + ": guess between 1 and 100. Maximum attempts: 10");
            while (!hit && attempt < 10) {
                System.out.printf("Attempt %d/10 - enter your guess: ", ++attempt);
                int g = sc.nextInt();
                if (g == number) hit = true;
                else if (g < number) System.out.println("Incorrect! The number is greater than " + g + ".");
                else System.out.println("Incorrect! The number is less than " + g + ".");
            }
            if (hit) {
                int pts = 110 - attempt * 10;
                total += pts;
                System.out.println("Excellent! You earned " + pts + " points for guessing it in " + attempt + " attempts.");
            } else System.out.println("You have used all 10 attempts. The correct number was " + number + ".");
            System.out.print("Would you like to continue playing? (yes/no): ");
        } while (sc.next().equalsIgnoreCase("yes"));
        System.out.println("Rounds played: " + rounds + "\nTotal score: " + total + "\nGoodbye!");
    }
}
