// Fault: a win on the last chance also prints the losing text.
import java.util.Scanner;

class Main {
  public static void main(String[] a) {
    Scanner sc = new Scanner(System.in);
    System.out.print("Enter lower bound: ");
    int l = sc.nextInt();
    System.out.print("Enter upper bound: ");
    int u = sc.nextInt();
    int num = l + (int) (Math.random() * (u - l + 1));
    int total = 32 - Integer.numberOfLeadingZeros(u - l);
    System.out.println("You've got " + total + " chances.");
    int used = 0;
    while (used < total) {
      System.out.print("Enter guess: ");
      int g = sc.nextInt();
      used++;
      if (g == num) {
        System.out.println("Congratulations! You took " + used + " guesses.");
        break;
      }
      System.out.println("Your guess is too " + (g < num ? "low" : "high"));
    }
    if (used == total) {
      System.out.println("The number is " + num);
      System.out.println("Better luck next time!");
    }
  }
}
