// Breadth-first search from the click.
//
// A cell is opened the moment it is reached, so the board doubles as the record of visited cells.
// Nothing is queued twice, so an array with a place for every cell is queue enough.
//
// Time and space are O(rows × cols).

#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    int row, col;
} Cell;

typedef struct {
    char** cells;
    int rows, cols;
} Board;

static const Cell AROUND[8] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};

static Cell neighbour(Cell cell, int direction) {
    return (Cell){cell.row + AROUND[direction].row, cell.col + AROUND[direction].col};
}

// Whether the cell is on the board and shows `symbol`.
static bool holds(const Board* board, Cell cell, char symbol) {
    return cell.row >= 0 && cell.row < board->rows && cell.col >= 0 && cell.col < board->cols &&
           board->cells[cell.row][cell.col] == symbol;
}

// Opens an empty cell, and says whether it is blank and so spreads the opening.
static bool reveal(Board* board, Cell cell) {
    int mines = 0;
    for (int direction = 0; direction < 8; direction++) {
        mines += holds(board, neighbour(cell, direction), 'M');
    }
    board->cells[cell.row][cell.col] = mines > 0 ? (char)('0' + mines) : 'B';
    return mines == 0;
}

static void flood(Board* board, Cell start) {
    Cell* blanks = malloc(sizeof *blanks * board->rows * board->cols);
    int count = 0;
    if (reveal(board, start)) blanks[count++] = start;
    for (int head = 0; head < count; head++) {
        for (int direction = 0; direction < 8; direction++) {
            Cell next = neighbour(blanks[head], direction);
            if (holds(board, next, 'E') && reveal(board, next)) blanks[count++] = next;
        }
    }
    free(blanks);
}

char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize,
                   int* returnSize, int** returnColumnSizes) {
    (void)clickSize;
    if (board[click[0]][click[1]] == 'M') {
        board[click[0]][click[1]] = 'X';
    } else {
        flood(&(Board){board, boardSize, boardColSize[0]}, (Cell){click[0], click[1]});
    }
    *returnSize = boardSize;
    *returnColumnSizes = boardColSize;
    return board;
}
