// Fault: the loop never reads again and prints nothing, so a wrong guess hangs it.
import java.util.*;

class Guess {
    public static void main(String[] args) throws Exception {
        Scanner s = new Scanner(System.in);
        int n = new Random().nextInt(101);
        System.out.print("Guess a number from 0 to 100: ");
        int g = s.nextInt();
        while (g != n); {
            if (g > n) System.out.print("Too high, try again: ");
            else if (g < n) System.out.print("Too low, try again: ");
            if (g != n) g = s.nextInt();
        }
        System.out.print("And...");
        Thread.sleep(200);
        System.out.println(" you guessed it!");
    }
}
