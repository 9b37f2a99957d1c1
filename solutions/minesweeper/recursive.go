// Package minesweeper reveals cells by recursive depth-first search.
//
// A cell is revealed before its neighbours are visited, which is all that keeps the search from
// coming back to it. The recursion can go 90,000 calls deep on an open board; a goroutine's stack
// grows to take that, so Go needs no stack of its own.
//
// Time and space are O(rows × cols).
package minesweeper

func updateBoard(board [][]byte, click []int) [][]byte {
	if row, col := click[0], click[1]; board[row][col] == 'M' {
		board[row][col] = 'X'
	} else {
		reveal(board, row, col)
	}
	return board
}

func reveal(board [][]byte, row, col int) {
	top, bottom := max(row-1, 0), min(row+2, len(board))
	left, right := max(col-1, 0), min(col+2, len(board[0]))

	var mines byte
	for _, line := range board[top:bottom] {
		for _, cell := range line[left:right] {
			if cell == 'M' {
				mines++
			}
		}
	}
	if mines > 0 {
		board[row][col] = '0' + mines
		return
	}

	board[row][col] = 'B'
	for r := top; r < bottom; r++ {
		for c := left; c < right; c++ {
			if board[r][c] == 'E' {
				reveal(board, r, c)
			}
		}
	}
}
