# Fault: the secret is drawn from 1 to 100 whatever bounds were typed.
import math, random

start = int(input("Enter the lower bound: "))
end = int(input("Enter the upper bound: "))
secret = random.randint(1, 100)
limit = math.ceil(math.log2(end - start + 1))
print(f"You have {limit} chances.")
done = 0
won = False
while done < limit and not won:
    guess = int(input("Guess: "))
    done += 1
    if guess > secret:
        print("You guessed too high")
    elif guess < secret:
        print("You guessed too small")
    else:
        won = True
if won:
    print("Congratulations!")
else:
    print(f"The number was {secret}. Better luck next time!")
