// Breadth-first search from the click.
//
// A cell is opened the moment it is reached, so the board doubles as the record of visited cells
// and nothing is queued twice. Only blank cells are queued, since only they spread the opening.
//
// Time and space are O(rows × cols).

#include <algorithm>
#include <queue>
#include <utility>
#include <vector>

class Solution {
    using Board = std::vector<std::vector<char>>;

    // Visits the 3×3 block around a cell, clipped to the board. The cell itself does no harm: it is
    // no mine when mines are counted, and already open when its neighbours are opened.
    template <class Visit>
    static void around(const Board& board, int row, int col, Visit visit) {
        const int lastRow = std::min(row + 1, static_cast<int>(board.size()) - 1);
        const int lastCol = std::min(col + 1, static_cast<int>(board[0].size()) - 1);
        for (int r = std::max(row - 1, 0); r <= lastRow; ++r) {
            for (int c = std::max(col - 1, 0); c <= lastCol; ++c) visit(r, c);
        }
    }

public:
    Board updateBoard(Board& board, const std::vector<int>& click) {
        if (char& clicked = board[click[0]][click[1]]; clicked == 'M') {
            clicked = 'X';
            return board;
        }

        std::queue<std::pair<int, int>> blanks;
        const auto open = [&](int row, int col) {
            if (board[row][col] != 'E') return;
            int mines = 0;
            around(board, row, col, [&](int r, int c) { mines += board[r][c] == 'M'; });
            board[row][col] = mines > 0 ? static_cast<char>('0' + mines) : 'B';
            if (mines == 0) blanks.emplace(row, col);
        };

        for (open(click[0], click[1]); !blanks.empty(); blanks.pop()) {
            const auto [row, col] = blanks.front();
            around(board, row, col, open);
        }
        return board;
    }
};
