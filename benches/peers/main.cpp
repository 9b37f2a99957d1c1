// What the peers need around a C++ solution: a main that reads one case and prints its answer.

#include <bits/stdc++.h>

#include "solution.cpp"

int main() {
    int rows = 0;
    std::vector<int> click(2);
    std::cin >> rows >> click[0] >> click[1];
    std::vector<std::vector<char>> board;
    for (std::string row; rows-- > 0 && std::cin >> row;) board.emplace_back(row.begin(), row.end());
    for (const auto& row : Solution().updateBoard(board, click)) {
        std::cout << std::string(row.begin(), row.end()) << '\n';
    }
}
