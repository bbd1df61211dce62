// Correct: a temperature remark stands beside each hint; a new Scanner is made for each guess.
import java.util.Scanner;
public class WarmAndCold {
    static int ask() {
        System.out.print("Pick a number (1-100): ");
        return new Scanner(System.in).nextInt();
    }
    public static void main(String[] args) {
        int hidden = (int) (Math.random() * 100) + 1;
        int turns = 1;
        for (int g = ask(); g != hidden; g = ask()) {
            int gap = Math.abs(g - hidden);
            String feel = gap <= 3 ? "You're on fire, very close!" : gap <= 15 ? "Warm." : "Ice cold.";
            System.out.println(feel + " Your guess is " + (g < hidden ? "less" : "greater") + " than the number.");
            turns++;
        }
        System.out.println("Bullseye! You found " + hidden + " in " + turns + (turns == 1 ? " turn." : " turns."));
    }
}
