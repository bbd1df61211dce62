// Fault: calls a low guess too high and a high guess too low.
import java.util.Scanner;

public class NumberGame
{
    static int getGuess()
    {
        Scanner input = new Scanner(System.in);
        System.out.print("Pick a number from 1-100: ");
        return input.nextInt();
    }

    public static void main(String[] args)
    {
        int answer = (int) (Math.random() * 100) + 1;
        int attempts = 1;
        int guess = getGuess();
        while (guess != answer)
        {
            if (guess > answer)
                System.out.println("Your number is too low.");
            else
                System.out.println("Your number is too high.");
            guess = getGuess();
            attempts++;
        }
        System.out.println("Correct! The number was " + answer + " and you took " + attempts + " attempts.");
    }
}
