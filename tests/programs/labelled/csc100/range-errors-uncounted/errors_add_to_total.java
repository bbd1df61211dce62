// Fault: out-of-range numbers are added to the number of guesses in the win line.
package csc100.homework;

import java.util.*;

public class GuessingGame {
    static final int MIN_NUMBER = 1;
    static final int MAX_NUMBER = 100;
    static final int EXIT_VALUE = -1;
    static final int MAX_GAMES = 4;
    static final int HINT_THRESHOLD = 5;

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random rng = new Random();
        ArrayList<Integer> old = new ArrayList<>();
        int games = 0, wins = 0;
        boolean more = true;
        System.out.println("*** You are playing the CSC100 Guessing Game ***");
        while (more) {
            int target = rng.nextInt(MAX_NUMBER) + MIN_NUMBER;
            int count = 0, invalid = 0;
            old.clear();
            boolean over = false;
            while (!over) {
                System.out.print("Enter a number between " + MIN_NUMBER + " and " + MAX_NUMBER + " (" + EXIT_VALUE + " to give up): ");
                int guess = kb.nextInt();
                if (guess == EXIT_VALUE) {
                    System.out.println("*** QUITTER ***");
                    over = true;
                } else if (guess < MIN_NUMBER || guess > MAX_NUMBER) {
                    System.out.println(guess + " is too " + (guess < MIN_NUMBER ? "small..." : "big..."));
                    invalid++;
                } else if (old.contains(guess)) {
                    System.out.println("what part of nope don't you understand?");
                } else {
                    count++;
                    old.add(guess);
                    if (guess == target) {
                        System.out.println("*** GOT IT *** it took you " + (count + invalid) + " guesses");
                        wins++;
                        over = true;
                    } else if (count <= HINT_THRESHOLD) System.out.println("nope...");
                    else if (guess > target) System.out.println("nope...lower");
                    else System.out.println("nope...higher");
                }
            }
            games++;
            more = false;
            if (games < MAX_GAMES) {
                System.out.print("Do you want to play again? (y/n): ");
                more = kb.next().equalsIgnoreCase("y");
            }
        }
        System.out.println("Thanks for playing the CSC100 guessing game.");
        System.out.println("You played " + games + " games and won " + wins + " of them.");
        System.out.printf("Your winning percentage was %.1f%%.%n", 100.0 * wins / games);
    }
}
