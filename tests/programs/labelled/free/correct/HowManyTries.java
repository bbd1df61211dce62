// Correct: the player says how many tries to have; replay is 1 or 0.
import java.io.*;
import java.util.concurrent.ThreadLocalRandom;
public class HowManyTries {
    public static void main(String[] a) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String go = "1";
        while (go.equals("1")) {
            System.out.println("How many tries would you like?");
            int tries = Integer.parseInt(br.readLine().trim());
            int n = ThreadLocalRandom.current().nextInt(1, 51);
            System.out.println("You have " + tries + " tries to find a number from 1 to 50.");
            String result = "You lose, it was " + n;
            for (int i = 0; i < tries; i++) {
                System.out.println("Enter guess:");
                int g = Integer.parseInt(br.readLine().trim());
                if (g == n) { result = "You won"; break; }
                System.out.println(g < n ? "Your number is smaller than mine" : "Your number is larger than mine");
            }
            System.out.println(result);
            System.out.println("Enter 1 to restart or 0 to stop");
            go = br.readLine().trim();
        }
    }
}
