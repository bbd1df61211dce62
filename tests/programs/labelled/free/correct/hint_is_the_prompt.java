// 0 to 10; the hint doubles as the next prompt; sleeps briefly before the win line.
import java.util.*;

class Guess {
    public static void main(String[] args) throws Exception {
        Scanner s = new Scanner(System.in);
        int n = new Random().nextInt(11);
        System.out.print("Guess a number from 0 to 10: ");
        for (int g = s.nextInt(); g != n; g = s.nextInt()) {
            if (g > n) System.out.print("Too high, try again: ");
            else System.out.print("Too low, try again: ");
        }
        System.out.print("And...");
        Thread.sleep(200);
        System.out.println(" you guessed it!");
    }
}
