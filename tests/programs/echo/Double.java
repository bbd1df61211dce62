import java.util.Scanner;

class Double {
    public static void main(String[] args) {
        while (true) {
            System.out.print("n? ");
            Scanner in = new Scanner(System.in);
            if (!in.hasNextLong()) return;
            System.out.print("twice: ");
            System.out.println(2 * in.nextLong());
        }
    }
}
