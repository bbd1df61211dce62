// Fault: says "Aim higher" when the guess is already too high, and the reverse.
import java.util.*;
public class AimWrongWay {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("ARCHERY\n[1] Beginner: 1-50\n[2] Expert: 1-500");
        System.out.print("Mode: ");
        int max = in.nextInt() == 2 ? 500 : 50;
        int t = new Random().nextInt(max) + 1;
        for (int arrows = 1; ; arrows++) {
            System.out.print("Guess the target (1-" + max + "): ");
            int g = in.nextInt();
            if (g == t) { System.out.println("Direct hit, you win! Guesses: " + arrows); break; }
            System.out.println(g > t ? "Miss! Aim higher." : "Miss! Aim lower.");
        }
    }
}
