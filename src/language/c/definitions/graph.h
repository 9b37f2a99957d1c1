struct Node {
    int val;
    int numNeighbors;
    struct Node** neighbors;
};
