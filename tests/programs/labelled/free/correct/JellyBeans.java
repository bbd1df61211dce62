// Correct: a jar of jelly beans, with hints "more" and "fewer", and a time taken.
import java.util.Scanner;
public class JellyBeans {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int beans = 1 + (int) (Math.random() * 1000);
        long start = System.currentTimeMillis();
        System.out.println("The jar has between 1 and 1,000 jelly beans.");
        int guess, count = 0;
        do {
            System.out.print("How many do you think there are? ");
            guess = in.nextInt();
            count++;
            if (guess < beans) System.out.println("There are more than that.");
            if (guess > beans) System.out.println("There are fewer than that.");
        } while (guess != beans);
        System.out.println("Exactly right, the jar is yours! It took " + (System.currentTimeMillis() - start) / 1000 + " seconds and " + count + " guesses.");
    }
}
