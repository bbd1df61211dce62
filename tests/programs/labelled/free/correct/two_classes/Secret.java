// Holds the number and counts the tries.
package guessing;

public class Secret {
    private final int value;
    private int tries;

    public Secret(int top) {
        value = new java.security.SecureRandom().nextInt(top) + 1;
    }

    public int check(int guess) {
        tries++;
        return Integer.compare(guess, value);
    }

    public int getTries() {
        return tries;
    }
}
