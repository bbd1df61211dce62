PRICE = 50
paid = 0
while paid < PRICE:
    print("Amount Due:", PRICE - paid)
    coin = int(input("Insert Coin: "))
    if coin in (5, 10, 25):
        paid += coin
print("Change Owed:", paid - PRICE)
