// Reads with BufferedReader; hints describe the secret and say how many chances are left.
import java.io.*;
import java.util.concurrent.ThreadLocalRandom;

public class BufferedRange {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("What is the smallest possible number?");
        int min = Integer.parseInt(in.readLine().trim());
        System.out.println("What is the largest possible number?");
        int max = Integer.parseInt(in.readLine().trim());
        int secret = ThreadLocalRandom.current().nextInt(min, max + 1);
        int left = 0;
        while (Math.pow(2, left) < max - min + 1) left++;
        System.out.println("I picked one from " + min + " to " + max + ". You have " + left + " attempts.");
        boolean found = false;
        while (left > 0 && !found) {
            System.out.print("> ");
            int g = Integer.parseInt(in.readLine().trim());
            left--;
            if (g == secret) found = true;
            else if (secret > g) System.out.println("The number is higher than " + g + " (" + left + " left)");
            else System.out.println("The number is lower than " + g + " (" + left + " left)");
        }
        if (found) System.out.println("Congratulations, that's it!");
        else System.out.println("Game over. My number was " + secret + ".");
    }
}
