// Fault: the answer is compared with ==, so "yes" never starts another game.
import java.util.Scanner;
public class StringEquals {
    public static void main(String[] args) {
        Scanner key = new Scanner(System.in);
        String again;
        do {
            int num = (int) (Math.random() * 20 + 1), g;
            System.out.println("I have a number from 1 to 20 in my head.");
            do {
                System.out.print("Which one? ");
                g = key.nextInt();
                System.out.println(g == num ? "That's correct!" : g < num ? "Guess higher next time." : "Guess lower next time.");
            } while (g != num);
            System.out.print("Shall we go again? Type yes or no: ");
            again = key.next();
        } while (again == "yes");
        System.out.println("Thanks, that was fun.");
    }
}
