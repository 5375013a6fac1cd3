// In a package, and in a file that is not named after its public class.
package homework.three;

import java.util.*;

class Tile {
    final int row, col;
    int next;

    Tile(int row, int col) { this.row = row; this.col = col; }
}

public class MazeSolver {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        Tile mouse = new Tile(in.nextInt(), in.nextInt()), cheese = new Tile(in.nextInt(), in.nextInt());
        boolean[][] closed = new boolean[rows][cols];
        for (int walls = in.nextInt(); walls > 0; walls--) closed[in.nextInt() - 1][in.nextInt() - 1] = true;
        int[] down = {1, 0, -1, 0}, across = {0, 1, 0, -1};
        Stack<Tile> stack = new Stack<>();
        stack.push(mouse);
        closed[mouse.row - 1][mouse.col - 1] = true;
        while (!stack.isEmpty() && (stack.peek().row != cheese.row || stack.peek().col != cheese.col)) {
            Tile top = stack.peek();
            if (top.next == 4) {
                stack.pop();
                continue;
            }
            int r = top.row + down[top.next], c = top.col + across[top.next++];
            if (r >= 1 && r <= rows && c >= 1 && c <= cols && !closed[r - 1][c - 1]) {
                closed[r - 1][c - 1] = true;
                stack.push(new Tile(r, c));
            }
        }
        System.out.printf("Path from (%d, %d) to (%d, %d):%n", mouse.row, mouse.col, cheese.row, cheese.col);
        int step = 0;
        for (Tile tile : stack) System.out.printf("Step %d: (%d, %d)%n", ++step, tile.row, tile.col);
        System.out.println(stack.isEmpty() ? "无解" : "Total steps: " + (step - 1));
    }
}
