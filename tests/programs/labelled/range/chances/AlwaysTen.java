// Fault: always gives ten chances, whatever the size of the range.
import java.util.*;
public class AlwaysTen {
    public static void main(String[] x) {
        Scanner s = new Scanner(System.in);
        System.out.println("Give me the low end:");
        int a = s.nextInt();
        System.out.println("Give me the high end:");
        int b = s.nextInt();
        int n = new Random().nextInt(b - a + 1) + a;
        for (int left = 10; left > 0; left--) {
            System.out.println(left + " chances left. Guess:");
            int g = s.nextInt();
            if (g == n) { System.out.println("Congratulations, genius!"); return; }
            System.out.println(g > n ? "Too big, come down." : "Too small, go up.");
        }
        System.out.println("It was " + n + ". Better luck next time!");
    }
}
