"""Stands in for the replit library, in a program that only clears the screen with it."""


def clear() -> None:
    print("\033[H\033[2J", end="", flush=True)
