// The classes of nodes that the judge provides to JavaScript and TypeScript, for the type checker.

declare class ListNode {
  val: number;
  next: ListNode | null;
  constructor(val?: number, next?: ListNode | null);
}

declare class TreeNode {
  val: number;
  left: TreeNode | null;
  right: TreeNode | null;
  constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
}

// All programs are checked together, so this stands for a graph's node and for a random list's.
declare class _Node {
  val: number;
  neighbors: _Node[];
  next: _Node | null;
  random: _Node | null;
  constructor(val?: number, neighbors?: _Node[]);
  constructor(val?: number, next?: _Node | null, random?: _Node | null);
}
