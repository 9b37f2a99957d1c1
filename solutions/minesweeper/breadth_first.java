import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Breadth-first search from the click.
 *
 * <p>A cell is revealed when it is first seen, not when it leaves the queue, so no cell is queued
 * twice. Only blank cells are queued, since a digit spreads no further.
 *
 * <p>Time and space are O(rows × cols).
 */
class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }

        Queue<int[]> blanks = new ArrayDeque<>();
        reveal(board, click[0], click[1], blanks);
        while (!blanks.isEmpty()) {
            int[] cell = blanks.remove();
            for (int row = cell[0] - 1; row <= cell[0] + 1; row++) {
                for (int col = cell[1] - 1; col <= cell[1] + 1; col++) {
                    if (holds(board, row, col, 'E')) {
                        reveal(board, row, col, blanks);
                    }
                }
            }
        }
        return board;
    }

    private static void reveal(char[][] board, int row, int col, Queue<int[]> blanks) {
        int mines = 0;
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = col - 1; c <= col + 1; c++) {
                if (holds(board, r, c, 'M')) {
                    mines++;
                }
            }
        }
        if (mines > 0) {
            board[row][col] = Character.forDigit(mines, 10);
        } else {
            board[row][col] = 'B';
            blanks.add(new int[] {row, col});
        }
    }

    /** Whether the cell is on the board and shows {@code symbol}. */
    private static boolean holds(char[][] board, int row, int col, char symbol) {
        return row >= 0 && row < board.length && col >= 0 && col < board[row].length && board[row][col] == symbol;
    }
}
