// Two classes in a package; 1 to 1000; replay is yes/no.
package guessing;

import java.util.Scanner;

public class Game {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        String reply;
        do {
            Secret s = new Secret(1000);
            System.out.println("I chose a number between 1 and 1000.");
            int result;
            do {
                System.out.print("Your guess: ");
                result = s.check(Integer.parseInt(scan.nextLine().trim()));
                if (result < 0) System.out.println("Aim higher!");
                if (result > 0) System.out.println("Aim lower!");
            } while (result != 0);
            System.out.println("You got it! Total guesses: " + s.getTries());
            System.out.print("Would you like another round? (yes/no) ");
            reply = scan.nextLine().trim();
        } while (reply.equalsIgnoreCase("yes"));
        System.out.println("Goodbye.");
    }
}
