// The constants and the class for one round.
#pragma once
#include <set>

constexpr int MIN_NUMBER{1};
constexpr int MAX_NUMBER{100};
constexpr int EXIT_VALUE{-1};
constexpr int MAX_GAMES{4};
constexpr int HINT_THRESHOLD{5};

class Round {
    int answer;
    std::set<int> guesses;
public:
    Round(int a) : answer(a) {}
    bool play();
};
