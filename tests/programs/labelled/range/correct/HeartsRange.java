// Correct: the chances left are drawn as hearts, and the hint names the guess.
import java.util.*;
public class HeartsRange {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("Smallest possible number: ");
        int min = kb.nextInt();
        System.out.print("Largest possible number: ");
        int max = kb.nextInt();
        int mine = min + new Random().nextInt(max - min + 1);
        int lives = 1;
        while (Math.pow(2, lives) < max - min + 1) lives++;
        System.out.println("You start with " + lives + " lives.");
        while (lives > 0) {
            System.out.println("Lives: " + "<3 ".repeat(lives));
            System.out.print("Guess> ");
            int g = kb.nextInt();
            if (g == mine) {
                System.out.println("Congratulations, you survived!");
                return;
            }
            System.out.println("My number is " + (mine < g ? "smaller" : "bigger") + " than " + g);
            lives--;
        }
        System.out.println("No hearts left. It was " + mine + ". Better Luck Next Time!");
    }
}
