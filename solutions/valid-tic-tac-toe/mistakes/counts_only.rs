//! Wrong: checks the turns, but not the end of the game.

impl Solution {
    pub fn valid_tic_tac_toe(board: Vec<String>) -> bool {
        let cells = board.concat().into_bytes();
        let count = |mark: u8| cells.iter().filter(|&&cell| cell == mark).count() as i32;
        let lead = count(b'X') - count(b'O');
        // Mistake: somebody may have moved after a win.
        lead == 0 || lead == 1
    }
}
