// Fault: guesses that are too high are not counted.
import java.util.Scanner;
public class CountsOnlyLow {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int r = new java.util.Random().nextInt(100) + 1, tries = 1;
        System.out.println("A number from 1 to 100 has been generated.");
        while (true) {
            System.out.print("Input: ");
            int u = scan.nextInt();
            if (u < r) { System.out.println(u + " is too low."); tries++; }
            else if (u > r) System.out.println(u + " is too high.");
            else break;
        }
        System.out.println("Success! Total tries = " + tries);
    }
}
